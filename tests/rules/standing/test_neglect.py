import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.standing.neglect import above, neglect
from rules.standing.tiers import BOOK_CAPS, TIERS, Caps, Change, Standing, Tier, apply


@pytest.mark.parametrize(
    ("tier", "score", "loss", "floor", "result"),
    [
        ("neutral", 326, 325, "neutral", "Neutral 1"),
        ("neutral", 325, 325, "neutral", "Neutral 0"),
        ("neutral", 100, 6_500, "neutral", "Neutral 0"),
        ("liked", 0, 325, "neutral", "Neutral 2,925"),
        ("liked", 0, 3_250, "neutral", "Neutral 0"),
        ("liked", 0, 325, "liked", "Liked 0"),
        ("liked", 500, 500, "neutral", "Neutral 3,250"),
        ("exalted", 5, 10**9, "liked", "Liked 0"),
        ("neutral", 0, 10**9, "disliked", "Disliked 0"),
        ("tolerable", 900, 325, "neutral", "Tolerable 900"),
        ("hated", 0, 325, "disliked", "Hated"),
    ],
)
def test_neglect_cascades_but_rests_at_the_default(tier, score, loss, floor, result):
    assert str(neglect(Standing(Tier(tier), score), loss, Tier(floor), BOOK_CAPS).result) == result


@settings(derandomize=True, database=None, deadline=None)
@given(
    st.builds(Standing, st.sampled_from(TIERS[1:]), st.integers(0, 6_499)),
    st.integers(0, 10**6) | st.integers(0, 7_000),
    st.sampled_from([Tier.DISLIKED, Tier.NEUTRAL, Tier.LIKED]),
    st.sampled_from([BOOK_CAPS, Caps(*[1] * 7), Caps(*[3] * 7)]),
)
def test_neglect_is_an_ordinary_loss_held_up_by_the_floor(standing, loss, floor, caps):
    lost = apply(standing, Change(-loss), caps).result
    held_up = lost if above(lost, floor) else Standing(floor)
    expected = held_up if above(standing, floor) else standing
    assert neglect(standing, loss, floor, caps).result == expected


@pytest.mark.parametrize("score", [0, 100])
@pytest.mark.parametrize(("floor", "house"), [(Tier.NEUTRAL, True), (Tier.LIKED, False)])
def test_only_a_cultures_floor_is_the_books(floor, house, score):
    assert neglect(Standing(floor, score), 325, floor, BOOK_CAPS).steps[-1].house is house
