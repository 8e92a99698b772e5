import pytest

from campaign.core.jobs.tasks import sweep
from campaign.core.journal.services import undo
from campaign.world.merging.services import merge_entries
from rules.standing.tiers import Level, Tier
from standing.changes.services import override_standing
from standing.relationships.neglect.services import apply_neglect
from tests.standing.reputation.review.sheet import Sheet, event, ratings, save


def step(effect, steps=1):
    return {"effect": effect, "steps": steps}


def test_the_sheet_has_every_entry_and_each_that_the_act_implies_and_decides_none(table):
    event(table, "League")
    save(table, "Fen", "harmed", steps=2, note="Burned the weir")
    table.change(table.mara, table.oda, level=Level.LIFESAVING)
    table.change(table.mara, table.barges, level=Level.NEGLIGENT)
    undo(table.gm.actor, entry=table.change(table.dov, table.pike, points=9_999).key)
    by_hand = {"character": table.dov, "target": table.barges, "tier": Tier.ADORED}
    override_standing(table.gm.actor, **by_hand, reason="Backstory")
    before = table.player.knows()

    sheet = Sheet(table)
    items = sheet.items()
    assert {name: (item["rating"], item["proposal"]) for name, item in items.items()} == {
        "Fen": (None, [step("harmed", 2)]),
        "Ferrymen": (None, [step("helped")]),
        "League": (1, []),
        "Night Barges": (None, []),
    }
    assert {item["character"] for item in sheet.read()["items"]} == {table.mara}
    assert "Burned the weir" in items["Fen"]["evidence"][0]["text"]
    assert items["Ferrymen"]["evidence"][0]["text"].startswith("Standing Neutral 0 → Liked")
    assert {item["decision"] for item in items.values()} == {None}
    assert (ratings(table), table.player.knows()) == ({"League": "renown 1"}, before)


def test_the_commit_needs_every_line_applies_them_in_order_and_opens_the_next_act(table):
    event(table, "League")
    save(table, "League", "harmed", steps=3)
    save(table, "League", "harmed", steps=3)
    save(table, "Fen")
    save(table, "Docks")
    sheet = Sheet(table)
    sheet.decide("League", "accept")
    sheet.decide("Fen", "edit", changes=[step("harmed"), step("harmed", 2)], hidden=True)
    assert "1 line still to decide, starting at Mara with Docks" in sheet.post("commit").text
    assert table.gm.api.rows("acts/")[-1]["number"] == 1

    sheet.finish("leave")
    assert ratings(table) == {"League": "infamy 1", "Fen": "infamy 3"}
    assert table.gm.api.rows("acts/")[-1]["number"] == 2
    assert table.gm.api.rows("reputation/events/", saved="true") == []
    recap = table.player.knows()["characters"][0]["act_recap"]
    assert [line["text"] for line in recap["lines"]] == [
        "Reputation with League: Renown 1",
        "Reputation with League: Renown 1 → Infamy 1",
    ]


def test_ending_twice_and_committing_twice_are_refused_by_name(table):
    sheet = Sheet(table)
    again = table.gm.api.post("acts/current/end/")
    assert (again.status_code, again.json()["review"]) == (409, sheet.key)
    assert "Act I is already ending" in again.json()["detail"]
    sheet.finish()
    twice = sheet.post("commit")
    assert twice.status_code == 409
    assert twice.json()["detail"] == "The review of Act I is already committed."


def test_idle_acts_are_counted_and_decay_is_only_ever_the_gms_choice(table):
    for name in ("League", "League", "Ferrymen"):
        event(table, name)
    Sheet(table).finish()
    table.change(table.mara, table.ferrymen, points=1)
    second = Sheet(table)
    second.decide("League", "edit", changes=[step("decay")])
    second.finish()

    third = Sheet(table)
    assert {name: item["idle_acts"] for name, item in third.items().items()} == {
        "League": 2,
        "Ferrymen": 1,
    }
    third.finish()
    assert ratings(table) == {"League": "renown 1", "Ferrymen": "renown 1"}


def test_later_play_is_noticed_and_reopens_only_the_lines_that_it_touched(table):
    save(table, "League")
    save(table, "Fen")
    slip = save(table, "Docks")
    sheet = Sheet(table)
    sheet.post("decide-rest", decision="accept")
    table.gm.api.post("calendar/advance/")
    assert sheet.read()["out_of_date"] == 0

    event(table, "League", "harmed")
    undo(table.gm.actor, entry=slip.key)
    save(table, "Weir")
    assert sheet.read()["out_of_date"] == 3
    assert sheet.post("commit").json()["code"] == "stale"
    assert sheet.post("refresh").status_code == 202
    sweep()
    assert {name: (i["decision"], i["reopened"]) for name, i in sheet.items().items()} == {
        "Fen": ("accept", False),
        "League": (None, True),
        "Weir": (None, False),
    }
    sheet.finish()
    assert ratings(table) == {"League": "infamy 0", "Fen": "renown 1", "Weir": "renown 1"}


def test_the_commit_is_undone_whole_and_can_be_made_again(table):
    save(table, "League")
    sheet, before = Sheet(table), table.player.knows()
    undo(table.gm.actor, entry=sheet.finish())
    assert (ratings(table), table.player.knows()) == ({}, before)
    assert (sheet.read()["status"], sheet.items()["League"]["decision"]) == ("draft", "accept")
    assert len(table.gm.api.rows("acts/")) == 1
    assert sheet.post("commit").status_code == 201
    assert ratings(table) == {"League": "renown 1"}


def test_a_review_that_is_undone_or_called_off_before_its_job_runs_stays_gone(table):
    api = table.gm.api
    undo(table.gm.actor, entry=api.post("acts/current/end/").json()["entry"])
    api.post(f"reviews/{api.post('acts/current/end/').json()['review']}/call-off/")
    sweep()
    assert (api.rows("reviews/"), api.rows("jobs/")) == ([], [])
    assert Sheet(table).read()["status"] == "draft"


def test_a_sheet_whose_preparation_was_undone_offers_to_prepare_it_again(table):
    sheet = Sheet(table)
    undo(table.gm.actor, entry=table.gm.api.rows("journal/")[0]["id"])
    sweep()
    assert "Prepare it" in table.gm.web.get(table.url("review", sheet.key)).text
    sheet.post("refresh")
    sweep()
    assert sheet.read()["status"] == "draft"


def test_a_name_saved_before_it_joined_the_cast_is_one_line(table):
    save(table, "League", "harmed")
    table.change(table.mara, table.add("affiliations", "League"), points=5)
    sheet = Sheet(table)
    (item,) = sheet.read()["items"]
    assert (len(item["evidence"]), item["proposal"]) == (2, [step("harmed")])
    sheet.finish()
    assert ratings(table) == {"League": "infamy 1"}


@pytest.mark.parametrize(
    ("decision", "body", "field"),
    [
        ("edit", {}, "changes"),
        ("leave", {"changes": [step("helped")]}, "changes"),
        ("edit", {"changes": [step("helped"), step("harmed", 0)]}, "changes.1.steps"),
        ("edit", {"changes": [step("decay")]}, "changes.0.effect"),
        ("accept", {"version": 99}, "version"),
    ],
)
def test_a_bad_decision_is_refused_by_name(table, decision, body, field):
    save(table, "League")
    sheet = Sheet(table)
    assert sheet.decide("League", decision, **body).json()["errors"][0]["field"] == field
    assert sheet.items()["League"]["decision"] is None


def test_neglect_is_neither_a_deed_nor_contact(table):
    event(table, "Ferrymen")
    table.change(table.mara, table.ferrymen, level=Level.LIFESAVING)
    Sheet(table).finish()
    apply_neglect(table.gm.actor, records=[{"character": table.mara, "target": table.ferrymen}])
    item = Sheet(table).items()["Ferrymen"]
    assert (item["evidence"], item["idle_acts"]) == ([], 1)


def test_two_entries_merged_during_a_review_become_one_line(table):
    for target in (table.ferrymen, table.barges):
        table.change(table.mara, target, level=Level.LIFESAVING)
    sheet = Sheet(table)
    merge_entries(table.gm.actor, duplicate=table.barges, into=table.ferrymen)
    assert sheet.read()["out_of_date"] == 2
    sheet.post("refresh")
    sweep()
    assert len(sheet.items()["Ferrymen"]["evidence"]) == 2
    sheet.finish()
    assert ratings(table) == {"Ferrymen": "renown 1"}


def test_a_new_entry_that_the_gm_hid_stays_hidden_when_its_line_reopens(table):
    save(table, "League")
    sheet = Sheet(table)
    sheet.decide("League", "accept", hidden=True)
    save(table, "League")
    sheet.post("refresh")
    sweep()
    sheet.finish()
    assert ratings(table) == {"League": "renown 2"}
    assert "League" not in str(table.player.knows())


def test_the_record_that_a_member_leaves_with_is_no_deed_toward_them(table):
    table.change(table.mara, table.ferrymen, level=Level.LIFESAVING)
    table.edit("individuals", table.oda, affiliation=None, leaving="copy")
    sheet = Sheet(table)
    assert list(sheet.items()) == ["Ferrymen"]
    assert ">House rule<" in table.gm.web.get(table.url("review", sheet.key)).text


def test_an_event_that_a_review_has_applied_cannot_be_discarded(table):
    save(table, "The Watch")
    (saved,) = table.gm.api.rows("reputation/events/")
    Sheet(table).finish()
    assert table.gm.api.post(f"reputation/events/{saved['id']}/discard/").status_code == 409
    assert ratings(table) == {"The Watch": "renown 1"}
