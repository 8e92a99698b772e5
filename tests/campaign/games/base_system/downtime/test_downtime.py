import pytest

from tests.table import refused


@pytest.fixture
def earned_after(api, mara):
    def advance(days):
        assert api.post("calendar/advance/", days=days).status_code == 201
        return mara()["experience"]["earned"]

    return advance


def test_the_idle_earn_for_each_whole_month_until_they_return(table, api, earned_after):
    def become(pastime, **terms):
        api.post("xp/time-off/", characters=[table.mara], pastime=pastime, **terms)

    earned_after(20)
    become("idle")
    assert [earned_after(days) for days in (29, 1, 75)] == [0, 1, 3]
    become("idle", monthly=2, goal="Charting the fen")
    assert earned_after(15) == 5
    become("adventuring")
    assert earned_after(90) == 5


def test_a_month_too_short_for_the_day_still_counts_and_setting_the_date_pays_nothing(
    table, api, earned_after
):
    lengths = {"Long": 40, "Short": 10}
    months = [{"name": n, "days": days, "season": "winter"} for n, days in lengths.items()]
    api.post("calendar/months/", months=months)
    earned_after(34)
    api.post("xp/time-off/", characters=[table.mara], pastime="idle")
    assert [earned_after(days) for days in (14, 1, 34, 1)] == [0, 1, 1, 2]
    api.post("calendar/date/", year=50)
    assert earned_after(1) == 2


def test_the_retired_earn_by_their_races_row_and_lose_no_fraction(table, api, earned_after):
    table.add("xp-chart", "Elf", low=1, moderate=5, high=9)
    table.edit("characters", table.mara, race="elf")
    retire = {"characters": [table.mara], "pastime": "retired"}
    assert refused(api.post("xp/time-off/", ambition="low", **retire)) == "ambition"
    api.post("xp/time-off/", **retire)
    assert [earned_after(90) for _ in range(4)] == [1, 2, 3, 5]


def test_individuals_earn_unseen_by_ambition_until_they_die(table, api, mara):
    def xp():
        return [row["xp"] for row in api.rows("xp/individuals/")]

    known = mara()
    api.post("xp/individuals/", individuals=[table.oda], ambition="high", years=10)
    api.post("xp/individuals/", individuals=[table.pike], ambition="low")
    done = api.post("calendar/advance/", days=360).json()
    assert (xp(), mara()) == ([264, 6], known)
    api.post(f"journal/{done['entry']}/undo/")
    table.edit("individuals", table.oda, dead=True)
    api.post("calendar/advance/", days=60)
    assert xp() == [240, 1]
    guild = api.post("xp/individuals/", individuals=[table.ferrymen], ambition="low")
    assert refused(guild) == "individuals"
