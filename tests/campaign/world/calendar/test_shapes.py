import pytest

from campaign.core.journal.services import undo
from campaign.world.calendar import services
from campaign.world.calendar.models import Era
from campaign.world.calendar.queries import today

TYPED = {
    "months": "Wet, 10+1, summer\nYule, 1, festival outside the week\nDry, 5, winter",
    "weekdays": "Sun, Moon, Star",
    "weekday": "moon",
    "every": "4",
    "moons": "Old Lantern, 8, 4",
    "eras": "AF, -9",
    **{season: season.title() for season in ("spring", "summer", "autumn", "winter")},
}


def known(table):
    date = table.player.knows()["date"]
    return date["weekday"], date["label"], [moon["phase"] for moon in date["moons"]]


def test_a_typed_calendar_gives_players_the_weekday_and_the_moon(table):
    table.gm.web.post(table.url("months"), TYPED)
    assert known(table) == ("Moon", "1 Wet, 11 AF", ["full"])
    services.advance(table.gm.actor, days=10)
    assert known(table) == (None, "Yule, 11 AF", ["last_quarter"])
    services.advance(table.gm.actor)
    assert known(table) == ("Star", "1 Dry, 11 AF", ["waning_crescent"])
    assert "Star, 1 Dry, 11 AF" in table.app(table.player)


def test_saving_the_editor_as_it_opens_changes_nothing(table):
    services.use_real_world(table.gm.actor)
    services.set_date(table.gm.actor, year=1925, month=1, day=15)
    before, url = today(table.campaign).reckoning, table.url("months")
    opened = table.gm.web.get(url).context["form"].initial
    assert table.gm.web.post(url, {k: v or "" for k, v in opened.items()}).status_code == 302
    after = today(table.campaign).reckoning
    assert (after.months, after.leap, after.first_weekday) == (before.months, before.leap, 0)
    assert after.moons == before.moons


def test_new_months_alone_leave_todays_weekday_and_moon(table):
    table.gm.web.post(table.url("months"), TYPED)
    services.advance(table.gm.actor, days=403)
    weekday, _, moons = known(table)
    table.gm.api.post("calendar/months/", months=[{"name": "All", "days": 77, "season": "winter"}])
    assert known(table)[::2] == (weekday, moons)


def test_the_api_takes_back_the_calendar_that_it_gives(table):
    table.gm.web.post(table.url("months"), TYPED)
    given = table.gm.api.get("calendar/").json()
    parts = ("months", "seasons", "leap", "weekdays", "eras", "moons")
    assert table.gm.api.post("calendar/months/", **{n: given[n] for n in parts}).status_code == 201
    assert table.gm.api.get("calendar/").json() == given | {"version": given["version"] + 1}


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ({"months": "Yule, 1, festival\nWet, 9, summer"}, "start with a month"),
        ({"every": ""}, "Say how often a leap year comes"),
        ({"weekday": "Comet"}, "No day of the week is called Comet"),
        ({"moons": "Old Lantern"}, "like this: Old Lantern, 29.5, 3"),
        ({"eras": "B, 9\nA, 1"}, "A must begin after B does"),
    ],
)
def test_the_editor_says_what_is_wrong(table, typed, error):
    page = table.gm.web.post(table.url("months"), TYPED | typed)
    assert (page.status_code, error in page.text) == (400, True)


def test_a_calendar_stored_without_the_newer_parts_gives_the_same_dates(table):
    months = [{"name": "Wet", "days": 10, "season": "summer"}]
    anchor = {"since": 5, "year": 412, "month": 1, "day": 3, "month_number": 7}
    date = Era(months=months, season_names=[*"ABCD"], **anchor).reckoning.date(13)
    assert (date.label, date.month_number, date.weekday) == ("1 Wet, year 413", 8, None)


def test_the_real_world_moves_no_timer_and_is_undone(table):
    services.advance(table.gm.actor, days=193)
    before = today(table.campaign)
    entry = services.use_real_world(table.gm.actor)
    after = today(table.campaign)
    assert (after.label, after.number, after.month_number) == ("14 July, year 1", 194, 7)
    undo(table.gm.actor, entry=entry.key)
    assert today(table.campaign) == before
