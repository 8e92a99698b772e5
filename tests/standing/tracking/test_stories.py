import pytest

from campaign.core.journal.models import Touch
from campaign.core.rebuilding import REBUILD
from standing.tracking.chart import BAND, LEFT, RIGHT, chart
from standing.tracking.models import Told
from tests.table import refused


def feed(person):
    return [line["text"] for line in person.knows()["characters"][0]["feed"]]


def story(table, path=None):
    answer = table.player.api.get(
        f"me/stories/{path or f'standing/{table.mara}/{table.ferrymen}'}/"
    )
    parts = ("before", "before_score", "after", "after_score", "reason")
    return [tuple(line[part] for part in parts) for line in answer.json()["lines"]]


def previewed(table, **body):
    body = {"characters": [table.mara, table.dov], "target": table.ferrymen, **body}
    outcome = table.gm.api.post("standing/changes/preview/", **body).json()["outcomes"][0]
    return [step["text"] for step in outcome["steps"]]


def wiki_page(table):
    return table.player.web.get(table.url("wiki-page", table.ferrymen)).text


def helped(table, **more):
    body = {"character": table.mara, "target": table.ferrymen, "effect": "helped", **more}
    return table.gm.api.post("reputation/events/", **body).json()["reputation"]


def as_in_an_earlier_release():
    Touch.objects.filter(model=Told._meta.label_lower).delete()
    Told.objects.all().delete()


def test_only_those_who_are_told_read_the_reason(table):
    table.track(table.mara, table.ferrymen, "score")
    table.track(table.dov, table.ferrymen, "tier")
    assert previewed(table, points=650, reason="The ferry") == ["Mara will read it."]
    assert previewed(table, points=6_500, reason="The ferry") == ["Mara and Dov will read it."]
    assert previewed(table, points=0, reason="The ferry")[0].startswith("Nobody will read it")

    both = {"characters": [table.mara, table.dov], "target": table.ferrymen}
    table.gm.api.post("standing/changes/", **both, points=650, reason="The ferry", note="Bribed")
    assert feed(table.player) == ["Ferrymen: Neutral 0 → Neutral 650 — The ferry"]
    assert feed(table.other_player) == []
    assert "The ferry" in wiki_page(table)
    assert "Bribed" not in wiki_page(table)


def test_an_overrides_reason_stays_the_gms(table):
    table.track(table.mara, table.ferrymen, "tier")
    body = {"character": table.mara, "target": table.ferrymen, "tier": "liked"}
    table.gm.api.post("standing/overrides/", **body, reason="A slip", reason_for_players="Kin")
    assert feed(table.player) == ["Ferrymen: Neutral → Liked — Kin"]


def test_the_preview_warns_of_a_true_name_and_a_link_shows_only_its_label(table):
    table.edit("individuals", table.pike, known_as="The Hag")
    table.track(table.mara, table.ferrymen, "score")
    warning = "Players would read “Pike”, the true name of “The Hag”."
    assert warning in previewed(table, points=1, reason="Pike spoke for you")
    table.change(table.mara, table.ferrymen, points=1, reason="[[Pike|A friend]] spoke for you")
    assert story(table)[0][-1] == "A friend spoke for you"


def test_a_reason_that_is_too_long_is_refused(table):
    body = {"characters": [table.mara], "target": table.ferrymen, "points": 1}
    assert "reason" in str(
        refused(table.gm.api.post("standing/changes/", **body, reason="x" * 501))
    )


def test_the_story_has_only_what_was_known_at_each_time(table):
    table.change(table.mara, table.ferrymen, points=100, reason="Before")
    table.track(table.mara, table.ferrymen, "tier")
    table.change(table.mara, table.ferrymen, points=6_400, reason="The fog")
    table.track(table.mara, table.ferrymen, "score")
    table.change(table.mara, table.ferrymen, points=325)
    table.track(table.mara, table.ferrymen, "none")
    table.change(table.mara, table.ferrymen, points=1, reason="After")
    assert story(table)[::-1] == [
        (None, None, "neutral", None, ""),
        ("neutral", None, "liked", None, "The fog"),
        ("liked", None, "liked", 0, ""),
        ("liked", 0, "liked", 325, ""),
        ("liked", 325, None, None, ""),
    ]
    path = f"me/stories/standing/{table.mara}/{table.ferrymen}/"
    assert table.other_player.api.get(path).status_code == 404
    table.track(table.mara, table.ferrymen, "none", forget=True)
    assert table.player.api.get(path).status_code == 404
    assert not Told.objects.exists()


def test_an_undone_change_leaves_no_line(table):
    table.track(table.mara, table.ferrymen, "score")
    before = story(table)
    body = {"characters": [table.mara], "target": table.ferrymen, "points": 5, "reason": "Oops"}
    entry = table.gm.api.post("standing/changes/", **body).json()["entry"]
    assert story(table) != before
    table.gm.api.post(f"journal/{entry}/undo/")
    assert story(table) == before


def test_a_change_from_before_they_tracked_it_leaves_no_trace_once_undone(table):
    earlier = table.change(table.mara, table.ferrymen, points=5)
    table.track(table.mara, table.ferrymen, "score")
    assert story(table) == [(None, None, "neutral", 5, "")]
    assert table.gm.api.post(f"journal/{earlier.key}/undo/").status_code == 201
    assert story(table) == []


def test_a_reason_is_corrected_for_all_who_read_it_and_that_can_be_undone(table):
    for who in (table.mara, table.dov):
        table.track(who, table.ferrymen, "tier")
    both = {"characters": [table.mara, table.dov], "target": table.ferrymen}
    table.gm.api.post("standing/changes/", **both, points=6_500, reason="Teh: fog → Liked")
    path = f"told/{table.gm.api.rows('told/')[-1]['id']}/reason/"

    table.gm.api.post(path, reason="The fog")
    assert feed(table.player) == feed(table.other_player) == ["Ferrymen: Neutral → Liked — The fog"]
    (line,) = table.player.api.rows("me/timeline/", kind="tier")
    assert (line["title"], line["text"]) == ("Ferrymen: Neutral → Liked", "The fog")

    removal = table.gm.api.post(path, reason="").json()["entry"]
    assert feed(table.other_player) == ["Ferrymen: Neutral → Liked"]
    table.gm.api.post(f"journal/{removal}/undo/")
    assert story(table)[0][-1] == "The fog"


def test_a_correction_too_old_for_the_feed_still_refreshes_her_page(table):
    table.track(table.mara, table.ferrymen, "score")
    for _ in range(21):
        table.change(table.mara, table.ferrymen, points=1)
    before = table.player.knows()
    table.gm.api.post(f"told/{table.gm.api.rows('told/')[1]['id']}/reason/", reason="The first")
    assert table.player.knows() != before
    assert "The whole story" in wiki_page(table)
    whole = table.player.web.get(table.url("standing-story", table.mara, table.ferrymen))
    assert "The first" in whole.text


def test_notices_from_an_earlier_release_are_in_the_story_and_the_timeline(table):
    table.track(table.mara, table.ferrymen, "score")
    table.change(table.mara, table.ferrymen, points=1_625)
    table.change(table.mara, table.ferrymen, points=6_500)
    entry = helped(table)
    as_in_an_earlier_release()
    REBUILD(table.campaign)
    table.change(table.mara, table.ferrymen, points=1, reason="New")
    assert story(table) == [
        ("liked", 0, "liked", 1, "New"),
        ("neutral", 1_625, "liked", 0, ""),
        ("neutral", 0, "neutral", 1_625, ""),
    ]
    assert story(table, f"reputation/{entry}") == [(None, None, "renown", 1, "")]
    (line,) = table.player.api.rows("me/timeline/", kind="tier")
    assert line["title"] == "Ferrymen: Neutral → Liked"
    assert '<svg class="chart"' in wiki_page(table)


def test_a_reputation_has_a_story_until_it_is_hidden(table):
    entry = helped(table, reason="A song", note="Paid the bard")
    helped(table, reason="Unheard", save_for_act_end=True)
    assert story(table, f"reputation/{entry}") == [(None, None, "renown", 1, "A song")]
    assert "A song" in wiki_page(table)
    table.gm.api.post(f"reputation/{entry}/set/", hidden=True)
    assert table.player.api.get(f"me/stories/reputation/{entry}/").status_code == 404
    table.gm.api.post(f"reputation/{entry}/set/", hidden=False)
    assert story(table, f"reputation/{entry}") == [(None, None, "renown", 1, "")]


def test_finishing_a_quest_gives_its_reason_for_standing_and_reputation(table):
    table.track(table.mara, table.ferrymen, "score")
    quest = table.add("quests", "The fog", target=table.ferrymen, points=650)
    body = {"characters": [table.mara], "reputation": 1, "reason": "You led them in"}
    done = table.gm.api.post(f"quests/{quest}/finish/", **body).json()
    assert sum(text.endswith("— You led them in") for text in feed(table.player)) == 2
    assert sum("You led them in" in each["headline"] for each in done["outcomes"]) == 1


def test_her_download_has_her_stories(table):
    table.track(table.mara, table.ferrymen, "score")
    table.change(table.mara, table.ferrymen, points=650, reason="The ferry")
    helped(table, reason="A song")
    page = table.player.web.get(table.url("what-i-know")).getvalue().decode()
    assert '<svg class="chart"' in page
    assert "<p>The ferry</p>" in page
    assert "<p>A song</p>" in page


def line(day, before, after):
    changed = "a notice" if before and after else None
    return Told(day=day, before=before, after=after, notice_id=changed)


def test_the_chart_goes_by_game_time_and_has_a_gap_where_she_lost_track():
    drawn = chart(
        [
            line(0, "", "neutral"),
            line(10, "neutral", "liked"),
            line(20, "liked", ""),
            line(90, "", "liked"),
            line(100, "liked", "neutral"),
        ]
    )
    a, b, c, d, e = (x for x, _ in drawn.dots)
    liked, neutral = 1.5 * BAND, 2.5 * BAND
    assert (a, e) == (LEFT, RIGHT)
    assert d - c > 3 * (c - b)
    assert drawn.path == (
        f"M{a} {neutral:g}H{b}M{b} {neutral:g}V{liked:g}M{b} {liked:g}H{c}"
        f"M{d} {liked:g}H{e}M{e} {liked:g}V{neutral:g}"
    )


@pytest.mark.parametrize("tier", ["hated", "exalted"])
def test_the_chart_reaches_either_end_of_the_ladder(tier):
    drawn = chart([line(0, "neutral", tier)])
    assert 0 < drawn.dots[0][1] < drawn.height
