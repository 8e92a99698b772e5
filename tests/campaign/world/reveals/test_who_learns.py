from dataclasses import replace

import pytest

from campaign.core.journal.actions import Actor
from campaign.core.players.wording import Wording
from campaign.core.refusals import PreviewChanged
from campaign.world.knowledge.kinds import excerpt
from campaign.world.knowledge.services import reveal
from standing.awards.services import change_standing
from tests.campaign.world.knowledge.wiki import digest, show
from tests.table import refused

NOTHING = {"summary": "Players learn nothing.", "learners": []}


def foreseen(table, path, **body):
    answer = table.gm.api.post(f"{path}preview/", **body)
    assert answer.status_code == 200, answer.text
    return answer.json()["who_learns"]


def changes(table, path, **body):
    return {each["who"]: each["changes"] for each in foreseen(table, path, **body)["learners"]}


def test_an_award_is_seen_only_as_closely_as_it_is_tracked(table):
    award = {"characters": [table.mara, table.dov], "target": table.pike, "points": 650}
    assert foreseen(table, "standing/changes/", **award) == NOTHING
    table.track(table.mara, table.pike, "score")
    table.track(table.dov, table.pike, "tier")
    told = foreseen(table, "standing/changes/", **award)
    assert told["summary"] == "Mara's player will learn something."
    ((learners),) = told["learners"]
    assert learners["characters"] == [table.mara]

    table.gm.api.post("standing/changes/", **award)
    notice = table.player.knows()["characters"][0]["feed"][0]["text"]
    standing = "Their Standing with Pike: Neutral 0 → Neutral 650"
    assert learners["changes"] == [standing, f"A notice: “{notice}”"]


def test_a_reveal_gives_each_character_their_own_lines_and_changes_nothing(table):
    aldric = table.add("individuals", "Aldric", known_as="The Stranger", description="Tall.")
    secret = table.add("secrets", subject=aldric, text="He robbed [[Pike|a witch]].")
    show(table, aldric, table.dov)
    before = digest(table.player)
    assert changes(table, "reveals/", subject=secret, characters=[table.mara, table.dov]) == {
        "The whole party": ["A secret about “The Stranger”: “He robbed a witch.”"],
        "Mara": ["The name “The Stranger”"],
    }
    named = changes(table, "reveals/", subject=aldric, characters=[table.dov], true_name=True)
    assert named == {"Dov": ["That “The Stranger” is “Aldric”"]}
    assert digest(table.player) == before


def test_an_edit_of_a_list_has_a_preview_that_quotes_what_is_new(table):
    table.edit("individuals", table.pike, description="Wet.")
    show(table, table.pike)
    path = f"individuals/{table.pike}/"
    assert foreseen(table, path, name="Perch", gm_notes="Guilty.") == NOTHING
    assert changes(table, path, description="Wet.\n\nGuilty.", name="Perch", tell=True) == {
        "Mara": ["That “Pike” is “Perch”", "The description of “Perch” now says: “Guilty.”"]
    }
    assert table.gm.api.get(path).json()["name"] == "Pike"
    assert refused(table.gm.api.post(f"{path}preview/", name="Oda")) == "name"
    assert foreseen(table, "pages/", name="The well") == NOTHING
    assert table.gm.api.rows("pages/") == []


def test_a_new_player_learns_all_that_the_character_knows(table):
    told = changes(table, f"characters/{table.mara}/", player=table.other_player.seat.key)
    assert told == {"Mara": ["Raf will play Mara, and see all that Mara knows"]}


def test_what_the_whole_table_sees_and_a_character_with_no_player(table):
    ilse = table.add("characters", "Ilse")
    assert list(changes(table, "reveals/", subject=table.pike, characters=[ilse])) == [
        "Ilse (who has no player yet)"
    ]
    told = changes(table, "calendar/advance/", days=1)
    table.gm.api.post("calendar/advance/", days=1)
    assert told == {"The whole party": [f"The date is {table.player.knows()['date']['label']}"]}


def test_the_browser_ends_its_preview_with_it(table):
    def preview(**form):
        url = table.url("reveal", table.pike)
        return table.gm.web.post(url, form, headers={"X-Preview": "1"}).text

    assert "A page about “Pike”" in preview(characters=table.mara)
    show(table, table.pike)
    assert "Players learn nothing." in preview(characters=table.mara)


def test_a_preview_that_said_nobody_would_learn_must_still_be_true(table):
    award = {"characters": [table.mara], "target": table.pike, "points": 650}
    preview = change_standing(Actor.of(table.gm.seat, preview=True), **award)
    table.track(table.mara, table.pike, "score")
    with pytest.raises(PreviewChanged):
        change_standing(replace(table.gm.actor, previewed=preview.fingerprint), **award)


def test_a_players_own_preview_never_has_it(table):
    asked = {"subject": table.pike, "characters": [table.dov]}
    anybodys = replace(reveal, for_players=True)
    assert anybodys(Actor.of(table.gm.seat, preview=True), **asked).who_learns
    assert anybodys(Actor.of(table.player.seat, preview=True), **asked).who_learns is None


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ({"coins": 5, "bars": 0}, {"coins": 1200, "bars": 0}, ["It: coins 5 → 1,200"]),
        ([], [{"id": "abcdefghjkmn", "name": "Rope", "count": 2}], ["It, new: Rope (count 2)"]),
        ([{"name": "A", "rating": 1}], [{"name": "A", "rating": 2}], ["It (A): rating 1 → 2"]),
        (["Nightshade"], [], ["It, no longer shown: Nightshade"]),
        ([{"text": "a", "date": "1"}], [{"text": "b", "date": "2"}], ["It, new: b (date 2)"]),
        ({"hub": None}, {"hub": "abc2efghjkmn"}, ["It: hub changes"]),
        ({"round": 1}, None, ["It: no longer shown"]),
    ],
)
def test_any_section_can_be_put_into_words(old, new, said):
    assert list(Wording().changes("It", old, new)) == said


def test_a_text_that_spells_out_a_hidden_true_name_gets_a_warning_first(table):
    aldric = table.add("individuals", "Aldric Vane", known_as="The Stranger")
    table.gm.api.post("reveals/", subject=aldric, characters=[table.dov], true_name=True)
    secret = table.add("secrets", subject=table.pike, text="She hid [[Aldric Vane]]'s cloak.")
    told = changes(table, "reveals/", subject=secret, characters=[table.mara, table.dov])
    warning = "Careful: a secret about “Pike” says “Aldric Vane”, the true name of “The Stranger”"
    assert told["Mara"] == [warning]
    assert "Dov" not in told
    assert changes(table, "reveals/", subject=secret, characters=[table.mara])["Mara"][0] == warning

    show(table, secret)
    assert "Careful" not in str(changes(table, f"secrets/{secret}/", text="aldric vane fled."))
    table.edit("secrets", secret, text="She hid.")
    assert warning in changes(table, f"secrets/{secret}/", text="aldric vane fled.")["Mara"]
    for harmless in ("[[Aldric Vane|A man]] fled.", "Aldric Vanessa fled."):
        assert "Careful" not in str(changes(table, f"secrets/{secret}/", text=harmless))


def test_a_reveal_of_the_true_name_itself_gets_no_warning(table):
    aldric = table.add("individuals", "Aldric", known_as="The Stranger", description="Aldric!")
    asked = {"subject": aldric, "characters": [table.mara]}
    assert "Careful" in str(changes(table, "reveals/", **asked))
    assert "Careful" not in str(changes(table, "reveals/", **asked, true_name=True))


def test_a_picture_in_a_quoted_text_is_put_into_words():
    text = "See ![](picture:k3m9x2p7q4ab) and ![the well](picture:k3m9x2p7q4ab)"
    assert excerpt(text) == "See (a picture) and (a picture: the well)"
