from functools import partial

import pytest

from campaign.core.journal.models import Entry
from tests.table import Table, refused


def change(table, target=None, path="standing/changes/", **body):
    body = {"characters": [table.mara], "target": target or table.ferrymen, **body}
    return table.gm.api.post(path, **body)


def test_every_affiliation_and_lone_individual_starts_at_neutral(table):
    rows = table.gm.api.rows("standing/", character=table.mara)
    assert [row["target"] for row in rows] == [table.ferrymen, table.barges, table.pike]
    assert {(row["tier"], row["score"], row["cap"]) for row in rows} == {("neutral", 0, 6_500)}


def test_a_favor_answers_with_its_entry_and_its_working(table):
    response = change(table, level="considerable", note="Returned an oar")
    assert response.status_code == 201
    told = response.json()
    assert told["summary"] == "Mara with Ferrymen, Considerable +650 — Returned an oar"
    assert told["outcomes"][0]["headline"] == "Mara with Ferrymen: Neutral 0 → Neutral 650"
    assert table.gm.api.rows("journal/")[0]["id"] == told["entry"]
    assert table.standing(table.mara, table.ferrymen) == "Neutral 650"
    assert table.standing(table.dov, table.ferrymen) == "Neutral 0"


def test_an_act_toward_a_member_lands_on_the_affiliation_and_says_so(table):
    told = change(table, table.oda, points=900).json()
    assert table.standing(table.mara, table.ferrymen) == "Neutral 900"
    assert "Oda is a member of Ferrymen" in told["outcomes"][0]["steps"][0]["text"]


def test_a_party_award_moves_each_record_from_where_it_stands(table):
    table.change(table.dov, table.ferrymen, points=6_000)
    change(table, characters=[table.mara, table.dov, table.mara], points=650)
    assert table.standing(table.mara, table.ferrymen) == "Neutral 650"
    assert table.standing(table.dov, table.ferrymen) == "Liked 0"


def test_lines_that_share_a_record_apply_in_order_and_are_never_netted(table):
    table.change(table.mara, table.ferrymen, points=6_400)
    change(table, points=650, also=[{"target": table.oda, "points": -650}])
    assert table.standing(table.mara, table.ferrymen) == "Neutral 2,600"


def test_hated_needs_confirming_then_has_no_numbers_and_never_moves(table):
    assert refused(change(table, points=-99_999), 409) == "confirm_hated"
    assert table.standing(table.mara, table.ferrymen) == "Neutral 0"
    assert change(table, tier="hated", confirm_hated=True).status_code == 201
    assert change(table, tier="exalted").status_code == 201
    (row,) = table.gm.api.rows("standing/", character=table.mara, target=table.oda)
    assert (row["tier"], row["score"], row["cap"]) == ("hated", None, None)
    assert row["attitude"] == "attacks"


def test_a_preview_tells_what_would_happen_and_changes_nothing(table):
    entries = Entry.objects.count()
    response = change(table, path="standing/changes/preview/", points=-99_999)
    assert response.status_code == 200
    assert response.json()["changes"][0]["tier"] == "hated"
    assert "confirm_hated" in response.json()["confirmations"]
    assert table.standing(table.mara, table.ferrymen) == "Neutral 0"
    assert Entry.objects.count() == entries


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({}, "points"),
        ({"points": 1, "level": "token"}, "points"),
        ({"points": "plenty"}, "points"),
        ({"points": True}, "points"),
        ({"points": 1.5}, "points"),
        ({"points": 10**30}, "points"),
        ({"points": -(10**9) - 1}, "points"),
        ({"level": "Token"}, "level"),
        ({"points": 1, "score": 5}, "score"),
        ({"tier": "liked", "score": 57_500}, "score"),
        ({"tier": "exalted", "score": 10**18}, "score"),
        ({"points": 1, "characters": []}, "characters"),
        ({"points": 1, "note": "a\0b"}, "note"),
        ({"points": 1, "note": "a" * 501}, "note"),
        ({"points": 1, "also": [{"target": "nobody", "points": 1}]}, "also.0.target"),
        ({"points": 1, "pionts": 1}, "pionts"),
    ],
)
def test_bad_input_is_refused_by_name_and_changes_nothing(table, body, field):
    assert refused(change(table, **body)) == field
    assert table.standing(table.mara, table.ferrymen) == "Neutral 0"


def test_another_campaigns_ids_are_refused_by_name(table):
    elsewhere = Table()
    assert refused(change(table, elsewhere.add("affiliations", "Guild"), points=1)) == "target"
    stranger = elsewhere.add("characters", "Zed")
    assert refused(change(table, characters=[stranger], points=1)) == "characters"


def test_the_archived_take_no_part(table):
    table.edit("affiliations", table.ferrymen, archived=True)
    assert refused(change(table, points=1)) == "target"
    assert refused(change(table, table.oda, points=1)) == "target"
    assert table.ferrymen not in [row["target"] for row in table.gm.api.rows("standing/")]


def test_an_override_needs_a_reason_and_lifts_hated_only_when_confirmed(table):
    table.change(table.mara, table.ferrymen, points=-99_999, confirm_hated=True)
    body = {"character": table.mara, "target": table.ferrymen, "tier": "liked", "score": 40}
    override = partial(table.gm.api.post, "standing/overrides/", **body)
    assert refused(override(reason=" ")) == "reason"
    assert refused(override(reason="Wrong guild"), 409) == "confirm_hated"
    assert "Wrong guild" in override(reason="Wrong guild", confirm_hated=True).json()["summary"]
    assert table.standing(table.mara, table.ferrymen) == "Liked 40"


def test_new_caps_rewrite_nothing_and_apply_from_the_next_award(table):
    table.change(table.mara, table.ferrymen, points=5_000)
    assert table.gm.api.patch("house-rules/caps/", neutral=1_000).json()["neutral"] == 1_000
    assert table.standing(table.mara, table.ferrymen) == "Neutral 5,000"
    table.change(table.mara, table.ferrymen, points=1)
    assert table.standing(table.mara, table.ferrymen) == "Liked 0"


def test_a_cap_of_zero_and_a_stale_edit_of_the_caps_are_refused(table):
    assert refused(table.gm.api.patch("house-rules/caps/", liked=0)) == "liked"
    table.gm.api.patch("house-rules/caps/", liked=900, version=0)
    assert refused(table.gm.api.patch("house-rules/caps/", adored=5, version=0), 409) == "version"


def test_the_history_leaves_out_what_was_undone(table):
    table.change(table.mara, table.ferrymen, points=100)
    table.gm.api.post(f"journal/{table.change(table.mara, table.oda, points=5).key}/undo/")
    table.change(table.mara, table.ferrymen, points=-99_999, confirm_hated=True)
    rows = table.gm.api.rows("standing/history/", character=table.mara, target=table.ferrymen)
    assert [(row["tier"], row["score"]) for row in rows] == [("hated", None), ("neutral", 100)]


@pytest.mark.parametrize("limit", [1, 2, 3, 4, 6])
def test_pages_of_any_size_give_every_record_once(table, limit):
    rows, page = [], table.gm.api.get("standing/", limit=limit).json()
    while page["next"]:
        rows += page["results"]
        page = table.gm.api.client.get(page["next"]).json()
    assert rows + page["results"] == table.gm.api.rows("standing/")
    assert len(rows + page["results"]) == 6


def test_a_party_award_costs_the_same_queries_however_large_the_party(table, count_queries):
    party = [table.mara, table.dov, *(table.add("characters", f"Extra {n}") for n in range(5))]
    change(table, table.pike, points=1)  # the first call also notes that the GM has arrived
    few = count_queries(lambda: change(table, table.barges, points=1))
    assert count_queries(lambda: change(table, characters=party, points=1)) == few
