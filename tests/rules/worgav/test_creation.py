from random import Random

import pytest

from rules.dice import TypedDice
from rules.steps import Illegal
from rules.worgav.abilities import Abilities, Ability, Band, check_limits
from rules.worgav.creation import add_pool, npc_abilities, read_faces, roll_age, roll_scores
from rules.worgav.peculiarities import BONUSES, LABELS, with_bonus
from rules.worgav.schools import Pupil, School, SchoolRules, Service, free_skills, open_tracks


class Seeded:
    def __init__(self, seed):
        self.random = Random(seed)

    def roll(self, sides):
        return self.random.randint(1, sides)


def typed(text):
    return TypedDice(read_faces(text))


def test_age_is_four_body_faces_and_counts_every_reroll():
    age = roll_age(typed("4 N P 7 5 N 3")).result
    assert (age.years, age.rerolls) == (19, 3)


def test_ages_run_from_8_to_36_and_funds_average_6400():
    dice = Seeded(1)
    made = [(roll_age(dice).result, roll_scores(dice).result) for _ in range(4_000)]
    assert {age.years for age, _ in made} <= set(range(8, 37))
    funds = [200 * age.years + 500 * (age.rerolls + scores.rerolls) for age, scores in made]
    assert sum(funds) / len(funds) == pytest.approx(6_400, rel=0.02)


def test_abilities_round_down_and_an_odd_half_is_lost():
    scores = roll_scores(typed("45 99 N67 55 38 6P8")).result
    assert (scores.abilities, scores.pool, scores.rerolls) == (Abilities(4, 9, 6, 5, 5, 7), 1, 2)


@pytest.mark.parametrize("points", [{}, {Ability.LUCK: 3}, {Ability.LUCK: 3, Ability.POWER: -1}])
def test_the_pool_is_placed_exactly_and_only_adds(points):
    with pytest.raises(Illegal):
        add_pool(Abilities(5, 5, 5, 5, 5, 5), 2, points)


@pytest.mark.parametrize("text", ["4 x", "0", "4 5 -", "5" * 201])
def test_typed_dice_that_no_npd10_shows_are_refused(text):
    with pytest.raises(Illegal):
        read_faces(text)


def test_a_runaway_of_rerolls_is_bounded():
    with pytest.raises(Illegal, match="too many"):
        roll_age(typed("N" * 100))


@pytest.mark.parametrize("band", Band)
def test_an_npc_is_legal_and_in_its_band(band):
    for seed in range(60):
        abilities = npc_abilities(band, Seeded(seed)).result
        assert abilities.band is band
        assert check_limits(abilities) == []


def test_there_are_98_peculiarities_and_the_books_seven_bonuses():
    assert list(LABELS) == list(range(2, 100))
    assert len(set(LABELS.values())) == 98
    assert "".join(f"{n}{a.letter}" for n, a in BONUSES.items()) == "4D24C45I60P68L77I91E"
    assert LABELS[99].startswith("Freedom General")


def test_a_bonus_never_breaks_the_limits():
    eleven = Abilities(5, 11, 5, 5, 5, 5)
    assert with_bonus(eleven, 4).result == eleven
    assert with_bonus(eleven, 4, gifted=True).result.dexterity == 12
    assert with_bonus(eleven, 24).result.charisma == 6


def test_basic_training_and_orientation_teach_the_books_skills():
    taught = [[s.abilities for s in free_skills(each)] for each in list(Service)[1:]]
    assert taught == [["IL", "CL", "CIL"], ["CP", "E", "IL", "CE", "EP", "CDP"]]


@pytest.mark.parametrize(
    ("age", "track", "reached", "schools"),
    [
        (11, "psychic", 4, []),
        (12, "psychic", 4, ["young_school"]),
        (17, "psychic", 12, ["high_school"]),
        (18, "psychic", 12, ["high_school", "psychic"]),
        (30, "army", 12, ["high_school"]),
        (21, "terraformer", 16, ["high_school", "college"]),
        (22, "terraformer", 16, ["high_school", "college", "terraformer"]),
    ],
)
def test_only_whole_terms_that_the_age_allows_are_open(age, track, reached, schools):
    assert Pupil(age, School(track), reached).open_schools(SchoolRules()) == schools


def test_a_child_can_join_only_the_psychic_school():
    assert open_tracks(15, SchoolRules()) == [School.PSYCHIC]
    assert len(open_tracks(16, SchoolRules())) == 8
