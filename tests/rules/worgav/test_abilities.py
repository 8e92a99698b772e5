from collections import Counter

import pytest

from rules.steps import Illegal
from rules.worgav.abilities import Abilities, Band, check_limits
from rules.worgav.skills import BOOK_SKILLS, COMBINATIONS, combination
from rules.worgav.trials import may_reroll


def having(*scores):
    return Abilities(*scores, *[9] * (6 - len(scores)))


def test_only_a_supernatural_ability_that_a_trial_uses_rerolls_it():
    assert [may_reroll(having(charisma), "CL") for charisma in (9, 10)] == [False, True]
    assert not may_reroll(having(10), "EL")


def test_the_bands_of_thuum_are_the_books():
    edges = [(band.thuums[0], band.thuums[-1]) for band in Band]
    assert edges == [(12, 20), (21, 25), (26, 30), (31, 35), (36, 40), (41, 54), (55, 72)]
    assert (having().thuum, having().band, having(10).band) == (54, "superhuman", "demigod")


@pytest.mark.parametrize(("scores", "gifted"), [((10, 10), False), ((11,), False), ((12,), True)])
def test_two_tens_or_one_eleven_or_one_gifted_twelve_are_legal(scores, gifted):
    assert check_limits(having(*scores), gifted=gifted) == []


@pytest.mark.parametrize(
    ("scores", "gifted", "rule", "field"),
    [
        ((10, 10, 10), False, "two abilities may be 10", "endurance"),
        ((11, 10), False, "just one may be higher", "charisma"),
        ((10, 12), True, "just one may be higher", "dexterity"),
        ((12,), False, "only with the peculiarity", "charisma"),
        ((13,), True, "from 2 to 12", "charisma"),
        ((9, 1), False, "from 2 to 12", "dexterity"),
    ],
)
def test_illegal_abilities_are_refused_with_their_rule(scores, gifted, rule, field):
    with pytest.raises(Illegal, match=rule) as refusal:
        check_limits(having(*scores), gifted=gifted)
    assert refusal.value.field == field


def test_an_npc_past_the_limits_is_warned_of_and_draws_attention():
    limit, attention = check_limits(having(10, 11, 10), npc=True)
    assert limit.warning
    assert "angelic or psionic attention" in attention.text


def test_the_tiers_have_the_books_numbers_of_combinations():
    assert list(Counter(map(len, COMBINATIONS)).values()) == [6, 15, 20, 15, 6, 1]
    assert {skill.abilities for skill in BOOK_SKILLS.values()} <= set(COMBINATIONS)


def test_a_combination_is_read_in_any_order_but_with_no_repeat_or_stranger():
    assert combination("l + i,E") == "EIL"
    for text in ("", "DD", "DX"):
        with pytest.raises(Illegal, match="each once"):
            combination(text)
