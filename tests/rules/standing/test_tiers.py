import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.standing.tiers import (
    BOOK_CAPS,
    CHART,
    HATED,
    TIERS,
    Caps,
    Change,
    Level,
    Standing,
    Tier,
    apply,
)
from rules.steps import Illegal


def standing(text):
    tier, _, score = text.partition(" ")
    return Standing(Tier(tier.lower()), int(score.replace(",", "") or 0))


def after(start, *changes, caps=BOOK_CAPS):
    now = standing(start)
    for points in changes:
        now = apply(now, Change(points), caps).result
    return str(now)


@pytest.mark.parametrize(
    ("start", "points", "result"),
    [
        ("Neutral 0", 2_000, "Neutral 2,000"),
        ("Neutral 0", 6_499, "Neutral 6,499"),
        ("Neutral 0", 6_500, "Liked 0"),
        ("Neutral 6,400", 6_500, "Liked 0"),
        ("Neutral 0", 10**9, "Liked 0"),
        ("Disliked 57,499", 1, "Tolerable 0"),
        ("Cherished 618,699", 1, "Exalted 0"),
        ("Exalted 0", 10**9, "Exalted 1,000,000,000"),
        ("Neutral 326", -325, "Neutral 1"),
        ("Neutral 325", -325, "Tolerable 3,250"),
        ("Neutral 0", -325, "Tolerable 2,925"),
        ("Neutral 0", -3_250, "Disliked 28,750"),
        ("Neutral 0", -6_500, "Disliked 25,500"),
        ("Liked 0", -325, "Neutral 2,925"),
        ("Liked 0", -3_250, "Tolerable 3,250"),
        ("Liked 0", -6_500, "Disliked 28,750"),
        ("Disliked 0", -325, "Hated"),
        ("Disliked 28,750", -28_749, "Disliked 1"),
        ("Disliked 28,750", -28_750, "Hated"),
        ("Exalted 500", -325, "Exalted 175"),
        ("Exalted 0", -325, "Cherished 309,025"),
        ("Exalted 0", -(10**9), "Hated"),
        ("Liked 0", 0, "Liked 0"),
        ("Hated", 10**9, "Hated"),
    ],
)
def test_points_move_a_record_through_its_buckets(start, points, result):
    assert after(start, points) == result


def test_the_order_of_changes_matters():
    assert after("Neutral 6,400", 650, -650) == "Neutral 2,600"
    assert after("Neutral 6,400", -650, 650) == "Neutral 6,400"


def test_the_chart_has_the_books_values():
    assert {level.value: points for level, points in CHART.items()} == {
        **{"token": 325, "considerable": 650, "generous": 1_625},
        **{"invaluable": 3_250, "lifesaving": 6_500},
        **{"negligent": -325, "deceptive": -650, "spiteful": -1_625},
        **{"malicious": -3_250, "treasonous": -6_500},
    }


def test_the_caps_are_the_books():
    caps = [BOOK_CAPS.of(tier) for tier in TIERS]
    assert caps == [None, 57_500, 6_500, 6_500, 57_500, 97_300, 245_400, 618_700, None]


def test_neutral_to_exalted_takes_159_lifesaving_favors():
    assert after("Neutral 0", *[Level.LIFESAVING.points] * 158).startswith("Cherished")
    assert after("Neutral 0", *[Level.LIFESAVING.points] * 159) == "Exalted 0"


def test_an_odd_cap_halves_downward():
    assert after("Liked 1", -1, caps=Caps(neutral=101)) == "Neutral 50"


def test_a_score_past_a_lowered_cap_promotes_at_its_next_award_and_not_before():
    lowered = Caps(neutral=1_000)
    assert after("Neutral 5,000", 0, caps=lowered) == "Neutral 5,000"
    assert after("Neutral 5,000", -1, caps=lowered) == "Neutral 4,999"
    assert after("Neutral 5,000", 1, caps=lowered) == "Liked 0"


def test_the_steps_show_a_whole_cascade():
    steps = apply(standing("Liked 100"), Change(-4_000), BOOK_CAPS).steps
    assert [step.text for step in steps] == [
        "Losing 100 takes Liked to 0: down to Neutral at half its cap, 3,250.",
        "Losing 3,250 takes Neutral to 0: down to Tolerable at half its cap, 3,250.",
        "3,250 − 650 = 2,600.",
    ]


def test_the_steps_say_what_a_promotion_discards():
    steps = apply(standing("Neutral 6,400"), Change(6_500), BOOK_CAPS).steps
    assert steps[-1].text == "The excess of 6,400 is discarded."


def test_only_a_changed_cap_is_marked_as_a_house_rule():
    for caps, house in ((BOOK_CAPS, False), (Caps(liked=9), False), (Caps(neutral=900), True)):
        assert apply(Standing(), Change(1), caps).steps[0].house is house


def test_a_direct_result_starts_at_0_by_a_house_rule_unless_a_score_is_given():
    plain = apply(standing("Liked 900"), Change(tier=Tier.ADORED), BOOK_CAPS)
    scored = apply(standing("Liked 900"), Change(tier=Tier.ADORED, score=7), BOOK_CAPS)
    assert (str(plain.result), str(scored.result)) == ("Adored 0", "Adored 7")
    assert [any(step.house for step in r.steps) for r in (plain, scored)] == [True, False]


def test_a_direct_disliked_warns_that_hated_is_a_point_away():
    assert apply(Standing(), Change(tier=Tier.DISLIKED), BOOK_CAPS).steps[-1].warning


@pytest.mark.parametrize(("tier", "score"), [("neutral", 6_500), ("liked", -1), ("hated", 1)])
def test_a_direct_score_must_fit_its_bucket(tier, score):
    with pytest.raises(Illegal) as refusal:
        apply(Standing(), Change(tier=Tier(tier), score=score), BOOK_CAPS)
    assert refusal.value.field == "score"


any_caps = st.builds(Caps, *[st.integers(2, 40)] * 7)


@st.composite
def records(draw):
    caps, tier = draw(any_caps), draw(st.sampled_from(TIERS[1:]))
    return Standing(tier, draw(st.integers(0, (caps.of(tier) or 99) - 1))), caps


@given(records(), st.integers(1, 300))
def test_an_award_rises_by_one_tier_at_most_and_carries_nothing(record, points):
    start, caps = record
    result = apply(start, Change(points), caps).result
    promoted = result.tier.rank == start.tier.rank + 1 and result.score == 0
    assert promoted or result == Standing(start.tier, start.score + points)
    assert result.score < (caps.of(result.tier) or 10**9)


@given(records(), st.integers(1, 150))
def test_a_loss_is_the_same_as_losing_a_point_at_a_time(record, loss):
    start, caps = record
    rank, score = start.tier.rank, start.score
    # An empty bucket absorbs nothing, and one that is emptied gives way at once.
    for point in [0] + [1] * loss:
        score -= point
        if score == 0:
            rank -= 1
            if rank == 0:
                break
            score = caps.of(TIERS[rank]) // 2
    assert apply(start, Change(-loss), caps).result == Standing(TIERS[rank], score)


@given(any_caps, st.builds(Change, st.integers(), st.none() | st.sampled_from(Tier)))
def test_nothing_moves_hated(caps, change):
    assert apply(HATED, change, caps).result == HATED
