import pytest

from rules.standing.praise import Circle, State, Turn, after_event, announce, at_threshold, turn
from rules.standing.tiers import Tier

P, B = State.PRAISE, State.BLOWBACK


@pytest.mark.parametrize("tier", ["liked", "respected", "adored", "cherished", "exalted"])
def test_from_liked_up_an_affiliations_friends_praise_and_its_rivals_do_nothing(tier):
    assert at_threshold(Tier(tier), affiliation=True) == {Circle.FRIEND: P}


@pytest.mark.parametrize("tier", ["disliked", "hated"])
def test_from_disliked_down_its_rivals_hold_blowback_and_its_friends_nothing(tier):
    assert at_threshold(Tier(tier), affiliation=True) == {Circle.RIVAL: B}


def test_the_middle_tiers_and_all_individuals_have_no_threshold():
    assert not at_threshold(Tier.TOLERABLE, affiliation=True)
    assert not at_threshold(Tier.NEUTRAL, affiliation=True)
    assert not any(at_threshold(tier, affiliation=False) for tier in Tier)


@pytest.mark.parametrize(
    ("affiliation", "helped", "states"),
    [
        (False, True, {Circle.FRIEND: P, Circle.RIVAL: B}),
        (False, False, {Circle.FRIEND: B, Circle.RIVAL: P}),
        (True, True, {Circle.ITSELF: P, Circle.FRIEND: P}),
        (True, False, {Circle.FRIEND: B}),
    ],
)
def test_events_have_the_books_asymmetries(affiliation, helped, states):
    assert after_event(helped=helped, affiliation=affiliation) == states


@pytest.mark.parametrize(
    ("before", "after", "change"),
    [
        ("", "a", Turn.STARTS),
        ("ab", "", Turn.ENDS),
        ("a", "ab", Turn.GAINS),
        ("a", "b", Turn.GAINS),
        ("ab", "a", Turn.LOSES),
        ("a", "a", None),
    ],
)
def test_a_state_lasts_while_it_has_any_cause(before, after, change):
    assert turn(frozenset(before), frozenset(after)) is change


def test_a_few_states_get_a_sentence_each():
    steps = announce(P, Turn.ENDS, ["Temple of Reeds", "Oda"])
    assert [step.text for step in steps] == ["Temple of Reeds' Praise ends.", "Oda's Praise ends."]


def test_many_states_get_one_sentence_with_the_rest_folded_under_it():
    (step,) = announce(B, Turn.STARTS, [f"Clerk {n}" for n in range(50)])
    assert (step.text, step.warning) == ("For 50 of the cast, Blowback starts.", True)
    assert step.details == tuple(f"Clerk {n}'s Blowback starts." for n in range(50))
