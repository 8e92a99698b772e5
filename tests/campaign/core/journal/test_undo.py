import pytest

from campaign.core.journal import services
from tests.table import refused


def undo(table, entry, **body):
    return table.gm.api.post(f"journal/{getattr(entry, 'key', entry)}/undo/", **body)


def last_entry(table):
    return table.gm.api.rows("journal/")[0]["id"]


def test_undo_restores_what_an_inverse_could_not(table):
    table.change(table.mara, table.ferrymen, points=6_400)
    assert undo(table, table.change(table.mara, table.ferrymen, points=650)).status_code == 201
    assert table.standing(table.mara, table.ferrymen) == "Neutral 6,400"


def test_hated_can_be_undone(table):
    undo(table, table.change(table.mara, table.ferrymen, points=-99_999, confirm_hated=True))
    assert table.standing(table.mara, table.ferrymen) == "Neutral 0"


def test_undo_appends_to_the_journal_and_happens_once(table):
    entry = table.change(table.mara, table.ferrymen, points=5)
    undone = undo(table, entry).json()["entry"]
    newest, original, *_ = table.gm.api.rows("journal/")
    assert (newest["id"], original["id"], original["undone_by"]) == (undone, entry.key, undone)
    assert undo(table, entry).status_code == 409
    assert undo(table, undone).status_code == 409


def test_an_older_entry_is_undone_alone_when_nothing_rests_on_it(table):
    older = table.change(table.mara, table.ferrymen, points=5)
    table.change(table.dov, table.ferrymen, points=7)
    table.edit("affiliations", table.ferrymen, gm_notes="In debt")
    table.track(table.mara, table.ferrymen, "score")
    assert undo(table, older).status_code == 201
    assert table.standing(table.mara, table.ferrymen) == "Neutral 0"
    assert table.standing(table.dov, table.ferrymen) == "Neutral 7"


def test_entries_in_the_way_are_listed_with_those_that_rest_on_them(table):
    first = table.change(table.mara, table.ferrymen, points=5)
    both = table.change(table.mara, table.oda, points=1, also=[{"target": table.pike, "points": 1}])
    third = table.change(table.mara, table.pike, points=9)
    blocked = undo(table, first)
    assert blocked.status_code == 409
    assert [each["id"] for each in blocked.json()["later"]] == [third.key, both.key]
    assert undo(table, first, later=[third.key]).status_code == 409
    assert undo(table, first, later=[third.key, both.key]).status_code == 201
    assert {table.standing(table.mara, t) for t in (table.ferrymen, table.pike)} == {"Neutral 0"}


def test_an_award_rests_on_the_caps_and_the_membership_that_it_read(table):
    caps = table.gm.api.patch("house-rules/caps/", neutral=100).json()["entry"]
    joined = table.edit("individuals", table.pike, affiliation=table.barges)
    table.change(table.mara, table.pike, points=100)
    assert [undo(table, entry).status_code for entry in (caps, joined)] == [409, 409]


def test_a_row_that_others_refer_to_is_not_taken_from_under_them(table):
    guild = table.add("affiliations", "Guild")
    made = last_entry(table)
    table.add("individuals", "Clerk", affiliation=guild)
    assert undo(table, made).json()["code"] == "blocked"


def test_undo_is_refused_when_the_old_name_has_been_taken(table):
    renamed = table.edit("individuals", table.pike, name="Perch")
    table.add("individuals", "Pike")
    assert "“Pike” is already in use" in undo(table, renamed).json()["detail"]


def test_an_edit_begun_before_an_undo_is_stale_after_it(table):
    path = f"individuals/{table.pike}/"
    edited = table.gm.api.patch(path, friends=[table.oda]).json()
    undo(table, edited["entry"])
    assert refused(table.gm.api.patch(path, name="P", version=edited["version"]), 409) == "version"


def test_a_slip_of_the_finger_on_undo_can_be_redone_until_something_else_happens(table):
    entry = table.change(table.mara, table.ferrymen, points=5)
    assert (
        table.gm.api.post(f"journal/{undo(table, entry).json()['entry']}/redo/").status_code == 201
    )
    assert table.standing(table.mara, table.ferrymen) == "Neutral 5"
    undone = undo(table, entry).json()["entry"]
    table.change(table.mara, table.ferrymen, points=1)
    assert table.gm.api.post(f"journal/{undone}/redo/").status_code == 409


def test_an_undo_that_would_take_too_much_with_it_is_refused(table, monkeypatch):
    monkeypatch.setattr(services, "MOST_AT_ONCE", 2)
    first, *later = (table.change(table.mara, table.pike, points=1).key for _ in range(4))
    assert "Over 2 later entries" in undo(table, first, later=later).json()["detail"]


def test_entries_already_undone_hide_none_that_stand_behind_them(table, monkeypatch):
    monkeypatch.setattr(services, "MOST_AT_ONCE", 2)
    first = table.change(table.mara, table.pike, points=1)
    for _ in range(3):
        undo(table, table.change(table.mara, table.pike, points=1).key)
    later = [table.change(table.mara, table.pike, points=1) for _ in range(2)]
    assert services.resting_on(first) == later[::-1]


def test_the_page_offers_to_undo_what_is_in_the_way(table):
    first = table.change(table.mara, table.ferrymen, points=5)
    second = table.change(table.mara, table.ferrymen, points=7, note="The second")
    offer = table.gm.web.post(table.url("undo", first.key), follow=True)
    assert "The second" in offer.text
    table.gm.web.post(table.url("undo-with-later", first.key), {"later": second.key})
    assert table.standing(table.mara, table.ferrymen) == "Neutral 0"


@pytest.mark.parametrize("by", ["character", "target", "q"])
def test_the_journal_can_be_narrowed(table, by):
    wanted = table.change(table.dov, table.oda, points=1, note="Eels")
    table.change(table.mara, table.pike, points=1)
    narrow = {by: {"character": table.dov, "target": table.ferrymen, "q": "eels"}[by]}
    rows = table.gm.api.rows("journal/", kind="standing.change", **narrow)
    assert [row["id"] for row in rows] == [wanted.key]
