"""Leap years, festivals, weeks, moons and repeats, against a calendar whose pages are turned."""

from dataclasses import replace
from datetime import date, timedelta
from itertools import groupby, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.calendar import Calendar, Epoch, Reckoning
from rules.moons import Moon, Phase
from rules.recurrence import Repeat, Schedule
from rules.reshaping import REAL_WORLD, redated, reshaped, with_weekday
from rules.steps import Illegal
from rules.years import Festival, Leap, Month, Season

quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)
LEAPS = [Leap(1), Leap(3), Leap(2, 4), Leap(2, 6, 12), Leap(1, 2, 4), Leap(4, 8, 16)]
FESTIVALS = st.sampled_from(
    [
        Festival("Fair", days, leap_days, in_week)
        for days, leap_days in [(1, 0), (3, 0), (0, 1), (2, 2)]
        for in_week in (True, False)
    ]
)
SHAPES = st.tuples(st.integers(1, 9), st.integers(0, 2), st.lists(FESTIVALS, max_size=2))


@st.composite
def reckonings(draw):
    shapes = draw(st.lists(SHAPES, min_size=1, max_size=4))
    months = [Month(f"M{n}", d, Season.SPRING, x, tuple(f)) for n, (d, x, f) in enumerate(shapes)]
    weekdays = tuple("ABCDE"[: draw(st.integers(1, 5))])
    year, leap = draw(st.integers(-20, 20)), draw(st.sampled_from(LEAPS))
    return with_weekday(Reckoning(tuple(months), year=year, leap=leap, weekdays=weekdays), "A")


def is_leap(leap, year):
    def every(period):
        return bool(period) and year % period == 0

    return every(leap.every) and (not every(leap.except_every) or every(leap.unless_every))


def pages(reckoning, years):
    """Each day from day number 1: its date, which part of the month it is in, and its weekday."""
    found, weekdays = [], 0
    for year in range(reckoning.year, reckoning.year + years):
        for number, month in enumerate(reckoning.months, 1):
            day = 0
            for part, each in enumerate([month, *month.festivals]):
                for _ in range(each.days + each.leap_days * is_leap(reckoning.leap, year)):
                    day, weekday = day + 1, None
                    if getattr(each, "in_week", True):
                        weekday = reckoning.weekdays[weekdays % len(reckoning.weekdays)]
                        weekdays += 1
                    found.append(((year, number, day), part, weekday))
    return found


@quick
@given(reckonings())
def test_dates_and_weekdays_agree_with_turning_the_pages(reckoning):
    month_number = 0
    for number, (written, part, weekday) in enumerate(pages(reckoning, 26), 1):
        month_number += written[2] == 1
        found = reckoning.date(number)
        assert (found.written, found.stretch.part, found.weekday) == (written, part, weekday)
        assert (found.month_number, reckoning.number_of(*written)) == (month_number, number)


def falls_on(reckoning, days, start, repeat, every):
    """The day numbers of something that starts on `days[start]`, found by looking at each day."""
    numbered = list(enumerate(days, 1))
    (_, month, day), part, _ = days[start]
    if repeat is Repeat.DAILY:
        return [number for number, _ in numbered[start::every]]
    if repeat is Repeat.WEEKLY:
        in_week = [number for number, page in numbered[start:] if page[2]]
        return in_week[:: every * len(reckoning.weekdays)]
    if repeat is Repeat.MONTHLY:
        candidates, place = [each for each in numbered if each[1][1] == 0], day - 1
    else:
        candidates = [each for each in numbered if (each[1][0][1], each[1][1]) == (month, part)]
        year = days[start][0][0]
        place = sum(n <= start for n, page in candidates if page[0][0] == year)
    runs = [[n for n, _ in run] for _, run in groupby(candidates, lambda each: each[1][0][:2])]
    later = [run for run in runs if run[0] > start + 1]
    return [start + 1, *(run[min(place, len(run) - 1)] for run in later[every - 1 :: every])]


@quick
@given(reckonings(), st.integers(0, 60), st.integers(1, 3), st.none() | st.integers(1, 4))
@pytest.mark.parametrize("repeat", [each for each in Repeat if each is not Repeat.ONCE])
def test_a_repeat_falls_on_the_days_that_a_search_finds(repeat, reckoning, start, every, times):
    days = pages(reckoning, 20)
    start %= len(days) // 4
    expected = falls_on(reckoning, days, start, repeat, every)[:times]
    schedule = Schedule(reckoning, days[start][0], repeat, every, times)
    assert [schedule.day(time) for time in schedule.between(1, len(days))] == expected
    for number in range(1, min(len(days), 90)):
        assert len(schedule.between(number, number)) == (number in expected)
        assert schedule.last_by(number) == max((n for n in expected if n <= number), default=None)


def test_the_real_world_agrees_with_the_standard_library():
    days = [
        *range(1, date.max.toordinal(), 997),
        *range(693_500, 693_700),
        *range(730_100, 730_500),
    ]
    for number in days:
        ours, real = REAL_WORLD.date(number), date.fromordinal(number)
        assert ours.written == (real.year, real.month, real.day)
        assert (ours.weekday, ours.in_month.name) == (f"{real:%A}", f"{real:%B}")
    leap = [year for year in (1900, 1996, 2000, 2023, 2024, 2100) if REAL_WORLD.leap.holds(year)]
    assert leap == [1996, 2000, 2024]


@pytest.mark.parametrize(
    ("eclipse", "phase"),
    [
        (date(1919, 5, 29), Phase.NEW),
        (date(1999, 8, 11), Phase.NEW),
        (date(2024, 4, 8), Phase.NEW),
        (date(2018, 7, 27), Phase.FULL),
    ],
)
def test_the_real_moon_is_within_a_day_of_known_eclipses(eclipse, phase):
    near = [(eclipse + timedelta(days)).toordinal() for days in (-1, 0, 1)]
    assert phase in [REAL_WORLD.date(number).moons[0][1] for number in near]


@quick
@given(st.integers(40, 400), st.integers(0, 39), st.integers(-(10**8), 10**8))
def test_each_quarter_of_a_moon_has_one_day_in_every_cycle(tenths, age, count):
    moon = Moon("Lantern", tenths / 10).aged(age / 10, count)
    assert moon.age(count) == age / 10
    # So many days hold exactly ten cycles.
    phases = [moon.phase(count + day) for day in range(tenths)]
    assert [phases.count(each) for each in Phase if each.lasts_a_day] == [10] * 4
    places = [list(Phase).index(each) for each in phases]
    assert {(later - earlier) % 8 for earlier, later in pairwise(places)} <= {0, 1, 2}


def test_a_far_date_is_found_at_once():
    last = REAL_WORLD.number_of(999_999, 12, 31)
    assert REAL_WORLD.date(last).label == "31 December, year 999999"
    assert (
        len(Schedule(REAL_WORLD, (-999_999, 1, 1), Repeat.MONTHLY).between(1, last)) == 11_999_988
    )


def test_a_festival_and_an_era_give_a_day_its_name():
    festivals = Festival("Yule", 1), Festival("The Games", 3)
    months, epochs = (Month("Wet", 5, Season.SUMMER, 0, festivals),), (Epoch("AF", 2),)
    labels = [Reckoning(months, epochs=epochs).date(number).label for number in (5, 6, 8, 10)]
    assert labels == ["5 Wet, year 1", "Yule, year 1", "2 The Games, year 1", "1 Wet, 1 AF"]


def test_a_date_that_does_not_exist_stands_for_the_next_that_does():
    for written, label in [((1, 2, 30), "1 March, year 1"), ((1, 14, 3), "1 January, year 2")]:
        assert REAL_WORLD.date(Schedule(REAL_WORLD, written).day(0)).label == label


def test_a_corrected_date_takes_that_dates_weekday():
    assert redated(REAL_WORLD.date(1), 1925, 1, 15).date(1).weekday == "Thursday"


@quick
@given(reckonings(), reckonings(), st.integers(2, 900))
def test_no_change_of_shape_moves_today_or_renames_the_past(old, new, number):
    before = old.date(number)
    after = Calendar((old, reshaped(before, new))).date(number)
    assert (after.month_number, after.year) == (before.month_number, before.year)
    assert after.plus(-1).label == before.plus(-1).label
    assert (after.next_month().day, after.next_month().month_number) == (1, after.month_number + 1)


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"leap": Leap()}, "leap"),
        ({"leap": Leap(4, 10)}, "leap"),
        ({"leap": Leap(4, 0, 400)}, "leap"),
        ({"weekdays": ("Sun", "sun")}, "weekdays"),
        ({"moons": (Moon("Quick", 3),)}, "moons"),
        ({"epochs": (Epoch("B", 5), Epoch("A", 5))}, "eras"),
        ({"months": (Month("A", 1, Season.SPRING, 0, (Festival("F", 0),)),)}, "months.0.festivals"),
    ],
)
def test_an_impossible_calendar_is_refused_by_name(change, field):
    with pytest.raises(Illegal) as refused:
        reshaped(REAL_WORLD.date(1), replace(REAL_WORLD, **change))
    assert refused.value.field == field
