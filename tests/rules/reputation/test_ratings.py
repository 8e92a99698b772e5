from itertools import product

import pytest

from rules.reputation.ratings import (
    BURNS,
    EFFECTS,
    INVOCATIONS,
    Cause,
    Change,
    Rating,
    Type,
    apply,
    apply_all,
    propose,
)
from rules.steps import Illegal

HELPED, HARMED = EFFECTS
EVERY_RATING = [Rating(kind, n) for kind in Type for n in range(6)]


def rated(text):
    return text and Rating(Type(text.split()[0]), int(text.split()[1]))


@pytest.mark.parametrize(
    ("before", "cause", "steps", "after"),
    [
        # The book's own six.
        ("renown 3", HELPED, 1, "renown 4"),
        ("infamy 3", HELPED, 1, "infamy 2"),
        ("infamy 3", HARMED, 1, "infamy 4"),
        ("renown 3", HARMED, 1, "renown 2"),
        ("infamy 0", HELPED, 1, "renown 1"),
        ("renown 0", HARMED, 1, "infamy 1"),
        # Its edges.
        ("renown 1", HARMED, 3, "renown 0"),
        ("renown 0", HELPED, 4, "renown 1"),
        (None, HARMED, 3, "infamy 1"),
        ("renown 4", HELPED, 3, "renown 5"),
        ("infamy 5", HARMED, 1, "infamy 5"),
        ("infamy 2", Cause.SKILL, 1, "infamy 2"),
        ("renown 2", Cause.RISK, 1, "renown 2"),
    ],
)
def test_a_change_moves_a_rating_as_the_book_says(before, cause, steps, after):
    assert apply(rated(before), Change(cause, steps)).result == rated(after)


def test_the_type_changes_only_from_zero_and_then_starts_at_one():
    for now, cause, steps in product(EVERY_RATING, Cause, range(1, 8)):
        after = apply(now, Change(cause, steps)).result
        assert after.type == now.type or (now.rating, after.rating) == (0, 1)


def test_burns_and_decay_stop_at_zero_and_never_wake_or_flip():
    for now, cause, steps in product(EVERY_RATING, [*BURNS, Cause.DECAY], range(1, 8)):
        assert apply(now, Change(cause, steps)).result == Rating(
            now.type, max(0, now.rating - steps)
        )


def test_in_order_one_change_reaches_zero_and_the_next_flips():
    changes = [Change(HARMED, 3), Change(HARMED, 2)]
    assert apply_all(rated("renown 1"), changes).result == rated("infamy 1")


@pytest.mark.parametrize("steps", [0, -1, 101])
def test_steps_out_of_range_are_refused_by_name(steps):
    with pytest.raises(Illegal) as refused:
        Change(HELPED, steps)
    assert refused.value.field == "steps"


def test_what_has_no_entry_cannot_decay():
    with pytest.raises(Illegal, match="needs an existing rating"):
        apply(None, Change(Cause.DECAY))


@pytest.mark.parametrize(
    ("facts", "changes"),
    [
        ({"saved": [Change(HARMED, 2)], "leaning": 9, "recorded": 1}, (Change(HARMED, 2),)),
        ({"recorded": 1, "leaning": 9}, ()),
        ({"leaning": 30}, (Change(HELPED),)),
        ({"leaning": -3}, (Change(HARMED),)),
        ({"leaning": 2}, ()),
        ({"idle_acts": 50}, ()),
    ],
)
def test_a_proposal_follows_the_evidence_and_is_never_decay(facts, changes):
    nothing = {"saved": [], "recorded": 0, "leaning": 0, "idle_acts": 0}
    assert propose(rated("renown 3"), **nothing | facts).changes == changes


@pytest.mark.parametrize("use", INVOCATIONS)
def test_what_an_invocation_costs_is_a_house_rule(use):
    assert apply(Rating(Type.RENOWN, 3), Change(use)).steps[0].house
