import pytest

from campaign.world.calendar.services import advance
from rules.standing.tiers import Tier
from standing.records.models import Record


def neglect(table, *targets, path="standing/neglect/", **more):
    records = [{"character": table.mara, "target": target} for target in targets]
    return table.gm.api.post(path, records=records, **more)


def offered(table):
    return [(row["target"], row["days"]) for row in table.gm.api.rows("standing/untouched/")]


def test_neglect_is_offered_for_long_untouched_records_above_their_floor(table):
    table.change(table.mara, table.ferrymen, points=1_000)
    table.change(table.mara, table.barges, points=-325)
    advance(table.gm.actor, days=179)
    table.change(table.mara, table.pike, points=1_000)
    assert offered(table) == []
    advance(table.gm.actor, days=1)
    assert offered(table) == [(table.ferrymen, 180)]
    assert "long enough for Neglect" in table.gm.web.get(table.url("table")).text
    assert table.standing(table.mara, table.ferrymen) == "Neutral 1,000"


@pytest.mark.parametrize(("points", "left"), [("325", "Neutral 675"), ("0", "Neutral 1,000")])
def test_applying_or_sparing_starts_the_wait_again(table, points, left):
    table.change(table.mara, table.ferrymen, points=1_000)
    advance(table.gm.actor, days=200)
    typed = {"records": [f"{table.mara}-{table.ferrymen}"], "points": points}
    assert table.gm.web.post(table.url("neglect"), typed).status_code == 302
    assert table.standing(table.mara, table.ferrymen) == left
    assert offered(table) == []


def test_neglect_stops_at_the_floor_that_the_first_change_stored(table):
    landing = table.add("locations", "Landing")
    folk = table.add("cultures", "Delta Folk", areas=[landing])
    table.edit("characters", table.mara, culture=folk)
    table.edit("affiliations", table.ferrymen, culture=folk, location=landing)
    table.change(table.mara, table.ferrymen, tier=Tier.ADORED)
    table.edit("characters", table.mara, culture=None)
    neglect(table, table.ferrymen, points=10**9)
    assert table.standing(table.mara, table.ferrymen) == "Liked 0"


def test_each_record_loses_once_and_an_untouched_one_stays_untouched(table):
    table.edit("affiliations", table.ferrymen, friends=[table.pike])
    table.change(table.mara, table.ferrymen, points=1_000, effect="neither")
    everyone = table.ferrymen, table.oda, table.pike
    assert neglect(table, *everyone, path="standing/neglect/preview/").status_code == 200
    answer = neglect(table, *everyone).json()
    assert table.standing(table.mara, table.ferrymen) == "Neutral 675"
    assert Record.objects.filter(campaign=table.campaign).count() == 1
    assert "Blowback" not in str(answer)


def test_neglect_that_can_take_nothing_is_refused(table):
    assert neglect(table, table.pike).status_code == 409
    assert neglect(table).status_code == 400
    table.change(table.mara, table.pike, points=1_000)
    assert "points" in neglect(table, table.pike, points=-5).text
    assert table.standing(table.mara, table.pike) == "Neutral 1,000"
