"""What a player calls somebody, wherever Standing and Reputation name them."""

import pytest

from campaign.core.journal.services import Blocked
from campaign.core.players.sections import SECTIONS
from campaign.core.refusals import Conflict
from campaign.world.knowledge import refreshing
from campaign.world.knowledge.models import Acquaintance
from standing.deeds.consequences import add_consequence
from standing.deeds.models import Course
from standing.reputation.services import record_event, set_reputation
from tests.campaign.world.knowledge.wiki import names, show, take_back, texts


@pytest.fixture
def aldric(table):
    return table.add("individuals", "Prince Aldric", known_as="The Stranger")


def lines(player, section):
    own = player.knows()["characters"][0][section]
    return [line.get("name") or line["text"] for line in own]


def rate(table, **whom):
    entry = record_event(table.gm.actor, character=table.mara, effect="helped", **whom)
    return entry.result["reputation"]


def test_each_player_reads_their_own_name_for_a_tracked_record(table, aldric):
    for character in (table.mara, table.dov):
        table.track(character, aldric, "score")
    tag = table.other_player.api.get("me/")["ETag"]
    show(table, aldric, table.dov, true_name=True)
    assert table.other_player.api.get("me/", {"If-None-Match": tag}).status_code == 200
    for character in (table.mara, table.dov):
        table.change(character, aldric, points=5)
    for player, name in ((table.player, "The Stranger"), (table.other_player, "Prince Aldric")):
        assert lines(player, "standing") == [name]
        assert lines(player, "feed") == [f"{name}: Neutral 0 → Neutral 5"]


def test_a_record_no_longer_tracked_takes_a_new_name_only_when_they_are_told(table, aldric):
    table.track(table.mara, aldric, "tier")
    table.track(table.mara, aldric, "none")
    table.edit("individuals", aldric, known_as="The Hooded Man")
    assert lines(table.player, "standing") == names(table, table.mara) == ["The Stranger"]
    table.edit("individuals", aldric, known_as="The Pilgrim", tell=True)
    assert lines(table.player, "standing") == ["The Pilgrim"]
    show(table, aldric, true_name=True)
    assert lines(table.player, "standing") == ["Prince Aldric"]
    show(table, aldric, true_name=True, known=False)
    assert lines(table.player, "standing") == ["The Pilgrim"]


def test_a_true_name_cannot_be_undone_from_under_a_copy_of_it(table, aldric):
    table.track(table.mara, aldric, "tier")
    told = show(table, aldric, true_name=True)
    table.track(table.mara, aldric, "none")
    with pytest.raises(Blocked):
        take_back(table, told)


def test_an_undo_never_tells_them_a_name_that_came_after_they_forgot(table):
    table.track(table.mara, table.pike, "tier")
    forgotten = table.track(table.mara, table.pike, "none", forget=True)
    renamed = table.edit("individuals", table.pike, name="Queen Ysolde")
    with pytest.raises(Conflict, match="would tell Mara the name “Queen Ysolde”"):
        take_back(table, forgotten)
    take_back(table, renamed)
    take_back(table, forgotten)
    assert lines(table.player, "standing") == ["Pike"]


def test_a_true_name_that_slipped_out_is_not_given_again_once_it_is_forgotten(table):
    table.track(table.mara, table.pike, "tier")
    table.edit("individuals", table.pike, known_as="The Stranger")
    table.track(table.mara, table.pike, "none", forget=True)
    rate(table, target=table.pike)
    assert lines(table.player, "feed") == ["Reputation with The Stranger: Renown 1"]
    assert lines(table.player, "reputation") == ["The Stranger"]


def test_a_name_that_the_last_release_froze_is_the_one_in_their_wiki(table):
    table.track(table.mara, table.pike, "tier")
    table.track(table.mara, table.pike, "none")
    table.edit("individuals", table.pike, name="Queen Ysolde")
    # That release kept nothing but the tracking row's own copy.
    Acquaintance.objects.all().delete()
    refreshing.rebuild(table.campaign)
    assert names(table, table.mara) == ["Pike"]
    table.track(table.mara, table.pike, "score")
    assert lines(table.player, "standing") == names(table, table.mara) == ["Pike"]


def test_reputation_keeps_the_name_of_a_target_that_is_renamed_while_archived(table):
    rate(table, target=table.pike)
    before = table.player.knows()
    table.edit("individuals", table.pike, archived=True)
    table.edit("individuals", table.pike, name="Queen Ysolde")
    assert table.player.knows() == before
    assert lines(table.player, "reputation") == ["Pike"]


def test_archiving_leaves_only_a_name_that_is_still_shown_elsewhere(table):
    rate(table, target=table.pike)
    table.edit("individuals", table.pike, description="Tall.")
    show(table, table.pike, table.mara, table.dov)
    show(table, table.add("secrets", subject=table.pike, text="She lied."))
    table.edit("individuals", table.pike, archived=True)
    assert (names(table, table.mara), texts(table, table.mara)) == (["Pike"], [])
    assert names(table, table.dov) == []


def test_reputation_with_a_place_goes_by_its_known_name(table):
    place = table.add("locations", "Dragon's Lair", known_as="The Old Mine")
    rate(table, target_name="dragon's lair")
    assert lines(table.player, "feed") == ["Reputation with The Old Mine: Renown 1"]
    before = table.player.knows()
    table.edit("locations", place, name="Wyrm's Lair")
    assert table.player.knows() == before
    assert lines(table.player, "reputation") == names(table, table.mara) == ["The Old Mine"]
    show(table, place, true_name=True)
    assert lines(table.player, "reputation") == ["Wyrm's Lair"]
    table.edit("locations", place, name="The Lair", tell=True)
    assert lines(table.player, "reputation") == ["The Lair"]


def test_hiding_an_entry_removes_its_lines_under_every_name_that_they_had(table, aldric):
    entry = rate(table, target=aldric)
    table.edit("individuals", aldric, known_as="The Pilgrim", tell=True)
    rate(table, target=aldric)
    assert len(lines(table.player, "feed")) == 2
    set_reputation(table.gm.actor, reputation=entry, hidden=True)
    assert lines(table.player, "feed") == names(table, table.mara) == []


def test_the_news_of_a_deed_is_worded_for_each_character(table):
    place = table.add("locations", "Dragon's Lair", known_as="The Old Mine")
    table.edit("characters", table.mara, known_as="The Masked Woman")
    done = {"character": table.mara, "location": place, "deed_type": "Theft", "scenario": "sparse"}
    deed = table.gm.api.post("deeds/", roll=1, **done).json()["id"]
    add_consequence(table.gm.actor, deed=deed, step=Course.RUMOR, tell=[table.mara, table.dov])
    for player, thief in ((table.player, "Mara"), (table.other_player, "The Masked Woman")):
        rumor = f"A rumor is going round about {thief}’s Theft at The Old Mine."
        assert lines(player, "feed") == [rumor]
    assert names(table, table.dov) == ["The Masked Woman", "The Old Mine"]


def test_a_player_has_their_own_characters_present_name(table):
    show(table, table.mara, table.mara, table.dov)
    table.edit("characters", table.mara, name="Mara Voss", known_as="The Masked Woman")
    assert (names(table, table.mara), names(table, table.dov)) == (["Mara Voss"], ["Mara"])


def test_an_edit_of_prose_or_a_name_recomputes_nobodys_standing(table, monkeypatch):
    table.track(table.mara, table.pike, "score")
    section, asked = next(each for each in SECTIONS if each.name == "standing"), []
    project = section.project
    monkeypatch.setitem(vars(section), "project", lambda *args: asked.append(1) or project(*args))
    table.edit("individuals", table.pike, description="Tall.", praise_effect="A discount.")
    table.edit("individuals", table.pike, name="Queen Ysolde")
    assert not asked
    table.edit("individuals", table.pike, affiliation=table.barges)
    assert asked
