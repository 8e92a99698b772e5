import pytest

from campaign.core.journal.services import undo
from campaign.world.calendar import services
from campaign.world.calendar.effects import CalendarEffect
from campaign.world.calendar.queries import today

TWO_MONTHS = [
    {"name": "Wet", "days": 10, "season": "summer"},
    {"name": "Dry", "days": 5, "season": "winter"},
]


@pytest.fixture
def rent_day(monkeypatch):
    def collect(work, before, after):
        if before.month_number != after.month_number:
            work.explain("The rent falls due.")

    monkeypatch.setattr(services, "CALENDAR_EFFECTS", [CalendarEffect(collect)])


def test_days_pass_by_one_by_a_number_or_to_a_date_and_players_see_it(table):
    api = table.gm.api
    assert api.get("calendar/").json()["today"]["label"] == "1 Thaw, year 1"
    assert api.post("calendar/advance/").json()["date"] == "2 Thaw, year 1"
    assert api.post("calendar/advance/", days=30).json()["date"] == "2 Seedtime, year 1"
    assert api.post("calendar/advance/", month=7, day=14).json()["day_number"] == 194
    assert table.player.knows()["date"]["label"] == "14 Harvest, year 1"


@pytest.mark.parametrize(
    ("path", "body", "field"),
    [
        ("advance", {"days": 0}, "days"),
        ("advance", {"days": 10**9}, "days"),
        ("advance", {"days": 1, "day": 5}, "days"),
        ("advance", {"day": 1}, "day"),
        ("advance", {"day": 31}, "day"),
        ("advance", {"days": 1, "minutes": -5}, "minutes"),
        ("advance", {"minutes": 0}, "minutes"),
        ("advance", {"hours": 1, "time": "13:00"}, "hours"),
        ("advance", {"day": 1, "time": "11:00"}, "day"),
        ("date", {"time": "24:00"}, "time"),
        ("date", {"month": 13}, "month"),
        ("date", {"year": 10**12}, "year"),
        ("months", {"months": []}, "months"),
        ("months", {"months": [{**TWO_MONTHS[0], "days": 0}]}, "months.0.days"),
        ("months", {"months": [TWO_MONTHS[0], {**TWO_MONTHS[1], "name": "wet"}]}, "months.1.name"),
    ],
)
def test_what_is_impossible_is_refused_by_name(table, path, body, field):
    refused = table.gm.api.post(f"calendar/{path}/", **body)
    assert (refused.status_code, refused.json()["errors"][0]["field"]) == (400, field)
    assert today(table.campaign).label == "1 Thaw, year 1"


def test_setting_the_date_lets_no_time_pass(table, rent_day):
    done = table.gm.api.post("calendar/date/", year=412, month=7, day=14).json()
    assert (done["date"], done["day_number"]) == ("14 Harvest, year 412", 1)
    assert "rent" not in str(done)


def test_the_clock_starts_when_it_is_needed_and_players_never_see_it(table):
    def after(**body):
        done = table.gm.api.post("calendar/advance/", **body).json()
        return done["day_number"], done["time"]

    assert after(hours=24) == (2, None)
    known = table.player.knows()
    assert after(hours=1, minutes=5) == (2, "13:05")
    assert table.player.knows() == known
    assert after() == (3, "13:05")
    assert after(time="6:00") == (4, "06:00")
    assert after(day=4, time="23:59") == (4, "23:59")
    assert after(minutes=1) == (5, "00:00")
    assert "5 Thaw, year 1, 00:00" in table.gm.web.get(table.url("table")).text


def test_setting_the_clock_moves_no_timer(table):
    table.gm.api.post("calendar/advance/", minutes=90)
    for time, shown in (("21:30", "21:30"), ("", None)):
        assert table.gm.api.post("calendar/date/", time=time).json()["time"] == shown
        assert today(table.campaign).moment == 90


def test_only_what_runs_by_the_minute_runs_before_midnight(table, monkeypatch):
    ran = []
    effects = [
        CalendarEffect(lambda *_: ran.append("daily")),
        CalendarEffect(lambda _, was, now: ran.append(now.moment - was.moment), None, True),
    ]
    monkeypatch.setattr(services, "CALENDAR_EFFECTS", effects)
    for hours in (11, 1):
        services.advance(table.gm.actor, hours=hours)
    assert ran == [660, "daily", 60]


def test_hours_and_minutes_are_offered_only_where_something_hangs_on_them(table):
    table.gm.api.patch(f"/campaigns/{table.campaign.id}/", games=["codex"])
    for page in ("calendar", "advance", "set-date"):
        text = table.gm.web.get(table.url(page)).text
        assert "minutes" not in text
        assert 'name="time"' not in text


def test_a_shorter_calendar_rewrites_no_history(table):
    api = table.gm.api
    api.post("calendar/advance/", days=193)
    table.track(table.mara, table.ferrymen, "score")
    table.change(table.mara, table.ferrymen, points=650)
    before = today(table.campaign)
    api.post("calendar/months/", months=TWO_MONTHS, seasons={"winter": "The Dust"})

    after = today(table.campaign)
    assert (after.label, after.season_name()) == ("5 Dry, year 1", "The Dust")
    assert (after.number, after.month_number) == (before.number, before.month_number)
    assert api.rows("journal/", kind="standing.change")[0]["date"] == "14 Harvest, year 1"
    assert table.player.knows()["characters"][0]["feed"][0]["date"] == "14 Harvest, year 1"
    assert api.post("calendar/advance/").json()["date"] == "1 Wet, year 2"


def test_an_advance_is_undone_alone_though_later_entries_bear_its_date(table):
    passed = services.advance(table.gm.actor, days=40)
    later = table.change(table.mara, table.ferrymen, points=650)
    undo(table.gm.actor, entry=passed.key)
    assert today(table.campaign).label == "1 Thaw, year 1"
    assert later.date == "11 Seedtime, year 1"
    assert table.standing(table.mara, table.ferrymen) == "Neutral 650"


def test_an_advance_is_not_undone_from_under_a_later_calendar(table):
    passed = services.advance(table.gm.actor, days=40)
    table.gm.api.post("calendar/months/", months=TWO_MONTHS)
    assert table.gm.api.post(f"journal/{passed.key}/undo/").json()["code"] == "blocked"


def test_one_tap_passes_a_day_unless_it_would_set_something_off(table, rent_day):
    services.advance(table.gm.actor, days=28)
    table.gm.web.post(table.url("next-day"))
    assert today(table.campaign).day == 30

    asked = table.gm.web.post(table.url("next-day"))
    assert (asked["Location"], today(table.campaign).day) == (table.url("advance"), 30)
    done = table.gm.api.post("calendar/advance/").json()
    assert done["outcomes"][1]["headline"] == "The rent falls due."


def test_the_months_are_typed_one_to_a_line_and_a_bad_line_is_named(table):
    form = {"spring": "Spring", "summer": "Rains", "autumn": "Autumn", "winter": "Winter"}
    url = table.url("months")
    for months, error in [("Wet 10", "like this"), ("Wet, 9, rains\nDry, 0, winter", "Month 2:")]:
        page = table.gm.web.post(url, {**form, "months": months})
        assert (page.status_code, error in page.text, months in page.text) == (400, True, True)
    table.gm.web.post(url, {**form, "months": "Wet, 9, rains\r\n\r\nDry\t4\tWinter", "version": 1})
    assert today(table.campaign).plus(9).label == "1 Dry, year 1"
    assert (
        table.gm.web.post(url, {**form, "months": "A, 1, spring", "version": 1}).status_code == 409
    )


def test_a_year_may_be_0_or_less_and_time_runs_on_through_it(table):
    typed = {"year": "−1", "month": 12, "day": 30}
    assert table.gm.web.post(table.url("set-date"), typed).status_code == 302
    assert table.player.knows()["date"]["label"] == "30 Snowmelt, year -1"
    assert table.gm.api.post("calendar/advance/").json()["date"] == "1 Thaw, year 0"
    assert table.gm.api.post("calendar/advance/", day=2, year=0).json()["date"] == "2 Thaw, year 0"
    assert table.gm.api.post("calendar/advance/", days=360).json()["date"] == "2 Thaw, year 1"
