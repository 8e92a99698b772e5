import pytest

from campaign.core.journal.models import Entry
from standing.changes import ledger


def add(table, **values):
    return table.gm.api.post("favors/", **{"name": "Theft", "target": table.pike, **values})


def do(table, favor, **more):
    return table.gm.api.post("standing/favors/", characters=[table.mara], favor=favor, **more)


@pytest.mark.parametrize("typed", [650, -650])
def test_a_wrongdoing_is_a_loss_with_or_without_its_sign(table, typed):
    row = add(table, kind="lesser", points=typed).json()
    assert row["points"] == -650
    assert do(table, row["id"]).status_code == 201
    assert table.standing(table.mara, table.pike) == "Tolerable 2,600"


@pytest.mark.parametrize(
    ("values", "field"),
    [
        ({"points": 10**30}, "points"),
        ({"kind": "greater", "points": -(10**30)}, "points"),
        ({"points": -650}, "points"),
        ({}, "points"),
        ({"points": 0, "tier": "liked"}, "points"),
        ({"points": 5, "score": 5}, "score"),
        ({"tier": "neutral", "score": 6_500}, "score"),
        ({"tier": "hated", "score": 1}, "score"),
    ],
)
def test_a_worth_that_makes_no_sense_is_refused_by_name(table, values, field):
    response = add(table, **values)
    assert (response.status_code, response.json()["errors"][0]["field"]) == (400, field)


def test_the_form_keeps_a_huge_number_and_says_what_the_limit_is(table):
    url = f"{table.url('favors-add')}?under={table.pike}"
    page = table.gm.web.post(url, {"name": "Theft", "kind": "lesser", "points": 10**30})
    assert page.status_code == 400
    assert "A loss is at most 1,000,000,000." in page.text
    assert f'value="{10**30}"' in page.text


def test_murder_is_hated_to_one_affiliation_and_only_harm_to_another(table, monkeypatch):
    hated = table.add("favors", "Murder", target=table.ferrymen, kind="greater", tier="hated")
    free = table.add("favors", "Murder", target=table.barges, kind="greater", points=0)
    effects = []
    monkeypatch.setattr(ledger, "update_praise", lambda _, moves: effects.append(moves[0].effect))

    assert do(table, hated, target=table.oda).status_code == 409
    assert do(table, hated, target=table.oda, confirm_hated=True).status_code == 201
    do(table, free)
    do(table, free, effect="helped")
    assert table.standing(table.mara, table.ferrymen) == "Hated"
    assert table.standing(table.mara, table.barges) == "Neutral 0"
    assert effects == ["harmed", "harmed", "helped"]


def test_one_entrys_list_does_not_serve_another(table):
    favor = table.add("favors", "Rescue", target=table.oda, points=5)
    for other in (table.pike, table.ferrymen):
        assert do(table, favor, target=other).json()["errors"][0]["field"] == "favor"


def test_a_direct_score_past_a_cap_that_was_lowered_since_is_refused(table):
    favor = table.add("favors", "Oath", target=table.pike, tier="liked", score=900)
    assert table.gm.api.patch("house-rules/caps/", liked=500).status_code == 200
    entries = Entry.objects.count()
    assert "below its cap of 500" in do(table, favor).json()["detail"]
    assert Entry.objects.count() == entries
