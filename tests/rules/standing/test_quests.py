from hypothesis import given, settings
from hypothesis import strategies as st

from rules.calendar import Calendar, Reckoning
from rules.standing.quests import Bar, Closed, closed
from rules.years import Month, Season

FIRST = Calendar().date(1)


def test_a_quest_that_is_not_for_gathering_is_done_once_for_good():
    assert closed(None, [], FIRST) is None
    assert closed(None, [1], FIRST.plus(5_000)) == Closed(Bar.DONE)


def test_the_limit_is_the_calendar_month_and_not_thirty_days():
    assert closed(Season.SPRING, [1], FIRST.plus(29)).reopens.label == "1 Seedtime, year 1"
    assert closed(Season.SPRING, [1], FIRST.plus(30)) is None


def test_after_the_seasons_last_month_it_reopens_next_year():
    found = closed(Season.SPRING, [3], FIRST.plus(60))
    assert (found.bar, found.reopens.label) == (Bar.DONE_THIS_MONTH, "1 Thaw, year 2")


def test_a_season_with_no_month_never_opens():
    today = Calendar((Reckoning((Month("Dust", 9, Season.SUMMER),)),)).date(1)
    assert closed(Season.WINTER, [], today) == Closed(Bar.OUT_OF_SEASON)


@settings(derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.tuples(st.integers(1, 3), st.sampled_from(Season)), min_size=1, max_size=5),
    st.sampled_from(Season),
    st.sets(st.integers(1, 12)),
    st.integers(1, 20),
)
def test_it_reopens_on_the_first_day_that_it_is_open(months, season, done, day):
    year = tuple(Month(str(n), days, when) for n, (days, when) in enumerate(months))
    today = Calendar((Reckoning(year),)).date(day)
    if found := closed(season, done, today):
        days = map(today.plus, range(60))
        assert found.reopens == next((d for d in days if not closed(season, done, d)), None)
