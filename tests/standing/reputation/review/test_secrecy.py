"""Neither a review, a recap nor a new name tells a player what was kept from them."""

import pytest

from campaign.core.jobs.tasks import sweep
from campaign.core.journal.services import undo
from rules.standing.tiers import Level
from standing.reputation.review.models import Item
from tests.standing.reputation.review.sheet import Sheet, event, ratings, save


def all_she_reads(table):
    paths = ("me/", "me/story/", "me/download/")
    answers = [table.player.api.get(path) for path in paths]
    assert [answer.status_code for answer in answers] == [200] * len(paths)
    return " ".join(answer.getvalue().decode() for answer in answers)


def rumor(table, place, **telling):
    how = {"deed_type": "Arson", "scenario": "sparse", "severity": "severe", "roll": 1}
    deed = table.gm.api.post("deeds/", character=table.mara, location=place, **how).json()["id"]
    taken = table.gm.api.post(f"deeds/{deed}/consequences/", step="rumor", **telling)
    assert taken.status_code == 201


def hide(table, entry, hidden=True):
    return table.gm.api.post(f"reputation/{entry.result['reputation']}/set/", hidden=hidden)


def test_an_event_saved_as_hidden_makes_a_hidden_entry(table):
    save(table, "Red Hand", hidden=True)
    save(table, "Red Hand")
    save(table, "League")
    Sheet(table).finish()
    assert ratings(table) == {"Red Hand": "renown 2", "League": "renown 1"}
    assert "Red Hand" not in all_she_reads(table)
    assert "League" in all_she_reads(table)


def test_hiding_an_entry_takes_back_all_that_was_said_of_it_under_any_name(table):
    entry = event(table, "Ferrymen")
    table.edit("affiliations", table.ferrymen, name="Red Hand")
    for name in ("Red Hand", "Red Hand: the cook"):
        save(table, name)
    Sheet(table).finish()
    before = all_she_reads(table)

    hiding = hide(table, entry).json()["entry"]
    left = all_she_reads(table).replace("Red Hand: the cook", "cook")
    assert [name in left for name in ("Ferrymen", "Red Hand", "with cook")] == [False, False, True]
    undo(table.gm.actor, entry=hiding)
    assert all_she_reads(table) == before


@pytest.mark.parametrize(
    ("tracks", "hidden"), [(None, True), ("none", True), ("tier", False), ("score", False)]
)
def test_a_line_from_standing_is_hidden_unless_the_player_saw_the_change(table, tracks, hidden):
    table.track(table.dov, table.barges, "score")
    if tracks:
        table.track(table.mara, table.barges, "tier")
        table.track(table.mara, table.barges, tracks)
    table.change(table.mara, table.barges, level=Level.LIFESAVING)
    sheet = Sheet(table)
    assert sheet.items()["Night Barges"]["hidden"] == hidden
    sheet.finish()
    assert ratings(table) == {"Night Barges": "renown 1"}
    assert ("Reputation with Night Barges" in all_she_reads(table)) != hidden


def test_points_within_a_tier_are_untold_to_one_who_tracks_only_the_tier(table):
    table.track(table.mara, table.barges, "tier")
    for _ in range(3):
        table.change(table.mara, table.barges, points=5)
    assert Sheet(table).items()["Night Barges"]["hidden"]


@pytest.mark.parametrize(
    ("told", "message", "hidden"),
    [(None, "", True), ("dov", "", True), ("mara", "People whisper.", True), ("mara", "", False)],
)
def test_a_line_from_a_deed_is_hidden_unless_its_player_heard_where(table, told, message, hidden):
    telling = {"tell": [getattr(table, told)], "message": message} if told else {}
    rumor(table, table.add("locations", "Old Mill"), **telling)
    Sheet(table).finish()
    assert ratings(table) == {"Old Mill": "infamy 1"}
    assert ("Old Mill" in all_she_reads(table)) != hidden


def test_the_gm_can_show_a_line_that_started_hidden(table):
    save(table, "Red Hand", hidden=True)
    sheet = Sheet(table)
    sheet.decide("Red Hand", "accept", hidden=False)
    sheet.finish()
    assert "Reputation with Red Hand: Renown 1" in all_she_reads(table)


def test_a_draft_whose_lines_were_not_hidden_when_it_was_prepared_tells_nothing(table):
    table.change(table.mara, table.barges, level=Level.LIFESAVING)
    sheet = Sheet(table)
    Item.objects.update(hidden=False)
    sheet.finish()
    assert "Night Barges" not in all_she_reads(table)


def test_a_line_that_the_gm_hid_stays_hidden_when_its_target_is_merged(table):
    save(table, "Night Barges")
    sheet = Sheet(table)
    sheet.decide("Night Barges", "accept", hidden=True)
    table.gm.api.post("merges/", duplicate=table.barges, into=table.ferrymen)
    sheet.post("refresh")
    sweep()
    sheet.finish()
    assert ratings(table) == {"Ferrymen": "renown 1"}
    assert "Ferrymen" not in all_she_reads(table)


def test_a_renamed_location_keeps_its_one_hidden_entry(table):
    mill = table.add("locations", "Old Mill")
    event(table, "old mill", "harmed", hidden=True)
    Sheet(table).finish()
    renaming = table.edit("locations", mill, name="Burnt Mill")
    assert ratings(table) == {"Burnt Mill": "infamy 1"}
    undo(table.gm.actor, entry=renaming.key)
    assert ratings(table) == {"old mill": "infamy 1"}

    table.edit("locations", mill, name="Burnt Mill")
    rumor(table, mill, tell=[table.mara])
    Sheet(table).finish()
    assert ratings(table) == {"Burnt Mill": "infamy 2"}
    assert "Reputation with" not in all_she_reads(table)


def test_a_merged_location_keeps_its_one_hidden_entry(table):
    mill, weir = table.add("locations", "Old Mill"), table.add("locations", "Weir")
    event(table, "old mill", "harmed", hidden=True)
    Sheet(table).finish()
    assert table.gm.api.post("merges/", duplicate=mill, into=weir).status_code == 201
    assert ratings(table) == {"Weir": "infamy 1"}


def test_a_rename_is_not_undone_from_under_an_entry_made_since(table):
    renaming = table.edit("locations", table.add("locations", "Old Mill"), name="Burnt Mill")
    event(table, "Burnt Mill")
    assert table.gm.api.post(f"journal/{renaming.key}/undo/").json()["code"] == "blocked"


def test_a_rename_onto_a_name_that_has_its_own_entry_loses_neither(table):
    mill = table.add("locations", "Burnt Mill")
    event(table, "Old Mill", "harmed", hidden=True)
    event(table, "Burnt Mill")
    renaming = table.edit("locations", mill, name="Old Mill")
    assert ratings(table) == {"Old Mill": "infamy 1", "Burnt Mill": "renown 1"}
    assert "Mara already has an entry with Old Mill" in str(renaming.outcomes)


@pytest.mark.parametrize("how", ["renamed", "merged"])
def test_a_typed_name_that_joined_the_cast_follows_it(table, how):
    event(table, "Red Hand", hidden=True)
    hand = table.add("affiliations", "Red Hand")
    if how == "renamed":
        table.edit("affiliations", hand, name="Black Hand")
    else:
        table.gm.api.post("merges/", duplicate=hand, into=table.add("affiliations", "Black Hand"))
    event(table, "Black Hand")
    assert ratings(table) == {"Black Hand": "renown 2"}
    assert "Hand" not in all_she_reads(table)


def test_the_name_of_a_merged_duplicate_means_the_entry_that_was_kept(table):
    table.gm.api.post("merges/", duplicate=table.barges, into=table.ferrymen)
    event(table, "Night Barges")
    assert ratings(table) == {"Ferrymen": "renown 1"}


def test_an_entry_that_a_merge_leaves_behind_is_named_and_keeps_its_history(table):
    event(table, "Night Barges", "harmed", hidden=True)
    event(table, "Ferrymen")
    merged = table.gm.api.post("merges/", duplicate=table.barges, into=table.ferrymen)
    assert "Mara keeps Renown 1 with Ferrymen. Infamy 1 stays with Night Barges." in merged.text
    assert len(table.gm.api.rows("reputation/events/", target=table.barges)) == 1
    assert "Night Barges" not in all_she_reads(table)
