import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.base_system.renown_points import Witnesses, earned, spend
from rules.steps import Illegal


def warned(ruling):
    return any(step.warning for step in ruling.steps)


@pytest.mark.parametrize("witnesses", [Witnesses.DIRECT, Witnesses.INDIRECT])
def test_a_witnessed_deed_earns_what_the_gm_says_with_a_warning_past_five(witnesses):
    rulings = [earned(points, witnesses) for points in (1, 5, 6)]
    assert [(r.result, warned(r)) for r in rulings] == [(1, False), (5, False), (6, True)]


def test_an_unwitnessed_deed_earns_nothing_unless_the_gm_overrides():
    assert earned(2, Witnesses.NONE).result == 0
    overridden = earned(2, Witnesses.NONE, override=True)
    assert (overridden.result, warned(overridden)) == (2, True)


@pytest.mark.parametrize("points", [0, -1, 1_001])
def test_an_impossible_award_is_refused(points):
    with pytest.raises(Illegal, match="from 1 to 1,000"):
        earned(points, Witnesses.DIRECT)


def test_the_oldest_award_is_spent_first():
    assert spend([2, 3, 1], 4) == [0, 1, 1]


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.integers(1, 5), max_size=5), st.integers(-2, 26))
def test_spending_takes_exactly_the_points_or_is_refused(unspent, points):
    if 1 <= points <= sum(unspent):
        left = spend(unspent, points)
        assert sum(left) == sum(unspent) - points
        assert all(0 <= now <= was for now, was in zip(left, unspent, strict=True))
    else:
        with pytest.raises(Illegal):
            spend(unspent, points)


def test_more_than_the_book_gives_is_a_house_rule():
    assert [earned(n, Witnesses.DIRECT).steps[-1].house for n in (5, 6)] == [False, True]
