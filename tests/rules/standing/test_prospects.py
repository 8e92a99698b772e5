"""Every answer is checked against what `apply` really does."""

from itertools import combinations_with_replacement, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.standing.prospects import Fall, Means, brink, climb, fall, plan, points_to
from rules.standing.tiers import BOOK_CAPS, HATED, TIERS, Caps, Change, Level, Standing, Tier, apply

seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)
small_caps = st.builds(Caps, *[st.integers(1, 12)] * 7)
# Scores run past the caps, as they do after a cap is lowered.
standings = st.builds(Standing, st.sampled_from(TIERS[1:]), st.integers(0, 15))
tiers = st.sampled_from(TIERS)
awards = st.lists(st.integers(0, 14), max_size=5)


def after(standing, points, caps):
    for each in points:
        standing = apply(standing, Change(each), caps).result
    return standing


def means(quests=(), gifts=()):
    return [
        *(Means(f"quest {n}", points, repeats=False) for n, points in enumerate(quests)),
        *(Means(f"gift {n}", points, repeats=True) for n, points in enumerate(gifts)),
    ]


def acts_of(legs):
    return [each for leg in legs for each, times in leg.acts for _ in range(times)]


def test_neutral_to_exalted_is_1_025_400_points_or_159_lifesaving_favors():
    legs = plan(Standing(), Tier.EXALTED, BOOK_CAPS, means(gifts=[6_500]))
    assert sum(leg.needs for leg in legs) == 1_025_400
    assert len(acts_of(legs)) == 159


def test_nothing_lies_above_hated_or_exalted():
    assert climb(HATED, Tier.EXALTED, BOOK_CAPS) == []
    assert climb(Standing(Tier.EXALTED, 5), Tier.EXALTED, BOOK_CAPS) == []


def test_a_score_past_a_lowered_cap_needs_one_more_point():
    (leg,) = climb(Standing(Tier.NEUTRAL, 6_000), Tier.LIKED, Caps(neutral=100))
    assert leg.needs == 1


def test_a_great_quest_is_kept_for_the_tier_that_needs_it():
    legs = plan(Standing(Tier.NEUTRAL, 6_400), Tier.RESPECTED, BOOK_CAPS, means([57_500, 325]))
    assert [each.points for each in acts_of(legs)] == [325, 57_500]
    assert [(leg.short, leg.discarded) for leg in legs] == [(0, 225), (0, 0)]


def test_gifts_go_first_where_half_of_a_quest_would_be_discarded():
    legs = plan(Standing(Tier.TOLERABLE, 3_250), Tier.LIKED, BOOK_CAPS, means([6_500], [650]))
    assert [each.points for each in acts_of(legs)] == [650] * 5 + [6_500]


def test_quests_that_only_just_get_there_are_put_in_the_order_that_does():
    caps = Caps(neutral=10, liked=12)
    legs = plan(Standing(), Tier.RESPECTED, caps, means([7, 6, 5, 4]))
    assert [leg.short for leg in legs] == [0, 0]


@pytest.mark.parametrize(
    ("standing", "hostile", "hated"),
    [
        (Standing(), Fall(3_250, Level.MALICIOUS), Fall(32_000, None)),
        (Standing(Tier.LIKED), Fall(6_500, Level.TREASONOUS), Fall(35_250, None)),
        (Standing(Tier.LIKED, 1), Fall(6_501, None), Fall(35_251, None)),
        (Standing(Tier.DISLIKED), None, Fall(1, Level.NEGLIGENT)),
        (Standing(Tier.DISLIKED, 326), None, Fall(326, Level.DECEPTIVE)),
        (HATED, None, None),
    ],
)
def test_the_way_down_with_the_books_caps(standing, hostile, hated):
    assert fall(standing, Tier.DISLIKED, BOOK_CAPS) == hostile
    assert fall(standing, Tier.HATED, BOOK_CAPS) == hated


@seeded
@given(standings, tiers, small_caps)
def test_a_climb_is_as_many_points_as_it_takes_one_at_a_time(standing, goal, caps):
    now, points = standing, 0
    while now.tier.rank < goal.rank:
        now, points = after(now, [1], caps), points + 1
    assert points_to(standing, goal, caps) == points


@seeded
@given(standings, tiers, small_caps)
def test_a_fall_is_the_first_loss_that_gets_there(standing, to, caps):
    first = next(n for n in range(99) if after(standing, [-n], caps).tier.rank <= to.rank)
    found = fall(standing, to, caps)
    assert (found.points if found else 0) == first


@seeded
@given(st.builds(Caps, *[st.sampled_from([1, 2, 100, 300, 648, 650, 652, 6_500])] * 7))
def test_the_brink_is_where_a_negligent_act_ends_in_hated(caps):
    highest = brink(caps)
    for tier in TIERS[1:]:
        edge = highest.get(tier, -1)
        for score in {0, 1, max(0, edge), edge + 1}:
            assert after(Standing(tier, score), [-325], caps).locked == (score <= edge)


@seeded
@given(standings, tiers, small_caps, awards, st.lists(st.integers(0, 14), max_size=2))
def test_a_plan_gets_there_whenever_anything_would(standing, goal, caps, quests, gifts):
    legs = plan(standing, goal, caps, means(quests, gifts))
    acts = acts_of(legs)
    once = [each for each in acts if not each.repeats]
    assert len(once) == len(set(once))

    possible = any(gifts) or any(
        after(standing, order, caps).tier.rank >= goal.rank for order in permutations(quests)
    )
    reached = after(standing, [each.points for each in acts], caps).tier.rank >= goal.rank
    assert reached == possible == (not any(leg.short for leg in legs))


@seeded
@given(st.integers(1, 20), awards, st.integers(3, 14))
def test_no_fewer_acts_reach_the_next_tier(cap, quests, gift):
    caps = Caps(neutral=cap)
    count = len(acts_of(plan(Standing(), Tier.LIKED, caps, means(quests, [gift]))))
    for fewer in combinations_with_replacement(means(quests, [gift]), count - 1):
        if all(each.repeats or fewer.count(each) == 1 for each in fewer):
            assert after(Standing(), [each.points for each in fewer], caps).tier is Tier.NEUTRAL
