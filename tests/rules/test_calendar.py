import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.calendar import PLAIN_MONTHS, Calendar, Reckoning, act_name, days_until
from rules.reshaping import redated, reshaped
from rules.steps import Illegal
from rules.years import Month, Season

PLAIN = Calendar()
quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)
years = st.lists(
    st.tuples(st.integers(1, 40), st.sampled_from(Season)), min_size=1, max_size=14
).map(lambda shapes: tuple(Month(f"M{n}", *shape) for n, shape in enumerate(shapes)))


def adopting(today, reckoning):
    return Calendar((*today.calendar.reckonings, reckoning)).date(today.number)


@pytest.mark.parametrize(
    ("number", "label", "season", "month_number"),
    [
        (1, "1 Thaw, year 1", "spring", 1),
        (30, "30 Thaw, year 1", "spring", 1),
        (31, "1 Seedtime, year 1", "spring", 2),
        (194, "14 Harvest, year 1", "autumn", 7),
        (360, "30 Snowmelt, year 1", "winter", 12),
        (361, "1 Thaw, year 2", "spring", 13),
    ],
)
def test_the_plain_calendar_has_twelve_months_of_thirty_days(number, label, season, month_number):
    date = PLAIN.date(number)
    assert (date.label, date.season, date.month_number) == (label, season, month_number)


def test_the_next_month_and_the_next_of_a_season_start_on_their_first_day():
    today = PLAIN.date(194)
    assert today.next_month().label == "1 Vintage, year 1"
    assert today.next_season(Season.AUTUMN).label == "1 Vintage, year 1"
    assert today.next_season(Season.SPRING).label == "1 Thaw, year 2"


def test_a_season_that_the_year_lacks_never_comes():
    tropics = Calendar((Reckoning((Month("Wet", 9, Season.SUMMER),)),)).date(1)
    assert tropics.next_season(Season.WINTER) is None
    assert tropics.next_season(Season.SUMMER).label == "1 Wet, year 2"


@pytest.mark.parametrize(
    ("date", "field"),
    [((1, 1, 31), "day"), ((1, 1, 0), "day"), ((1, 13, 1), "month"), ((-(10**6), 1, 1), "year")],
)
def test_an_impossible_date_is_refused_by_name(date, field):
    for rule in (days_until, redated):
        with pytest.raises(Illegal) as refused:
            rule(PLAIN.date(1), *date)
        assert refused.value.field == field


def test_today_keeps_its_month_by_name_and_is_the_last_day_of_one_that_shrank():
    months = (Month("Harvest", 10, Season.AUTUMN), Month("Dark", 10, Season.WINTER))
    today = PLAIN.date(194)
    assert adopting(today, reshaped(today, Reckoning(months))).label == "10 Harvest, year 1"
    assert (
        adopting(today, reshaped(today, Reckoning(PLAIN_MONTHS[:3]))).label == "14 Blossom, year 1"
    )


@quick
@given(years, st.integers(1, 900))
def test_dates_agree_with_turning_the_pages_one_by_one(months, days):
    year, month, day, month_number = 1, 1, 1, 1
    for _ in range(days):
        day += 1
        if day > months[month - 1].days:
            day, month, month_number = 1, month + 1, month_number + 1
        if month > len(months):
            month, year = 1, year + 1
    first = Calendar((Reckoning(months),)).date(1)
    date = first.plus(days)
    assert (date.year, date.month, date.day, date.month_number) == (year, month, day, month_number)
    assert days_until(first, year, month, day) == days


@quick
@given(years, years, st.integers(2, 900))
def test_reshaping_renames_no_earlier_day_and_starts_no_new_month(old, new, number):
    before = Calendar((Reckoning(old),)).date(number)
    after = adopting(before, reshaped(before, Reckoning(new)))
    for earlier in (1, number // 2, number - 1):
        assert after.on(earlier).label == before.on(earlier).label
    assert (after.number, after.month_number) == (number, before.month_number)
    assert after.year == before.year
    assert 1 <= after.day <= after.in_month.days
    assert (after.next_month().day, after.next_month().month_number) == (1, after.month_number + 1)


def test_a_date_corrected_and_put_back_is_in_the_same_month_as_before():
    today = PLAIN.date(194)
    slipped = adopting(today, redated(today, 3, 2, 1))
    assert slipped.month_number != today.month_number
    assert adopting(slipped, redated(slipped, 1, 7, 20)).month_number == today.month_number


def test_acts_have_roman_numerals():
    assert [act_name(n) for n in (1, 4, 19, 48)] == ["Act I", "Act IV", "Act XIX", "Act XLVIII"]
