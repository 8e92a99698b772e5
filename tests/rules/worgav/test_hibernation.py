from dataclasses import replace
from random import Random

import pytest

from rules.dice import TypedDice
from rules.worgav.abilities import Abilities
from rules.worgav.domains import Condition, GeneralOrder, HoldingKind
from rules.worgav.forecast import forecast
from rules.worgav.garrison import Asset, Garrison, Roller
from rules.worgav.hibernation import Enemy, tick

PERSON, PLACE, THING = HoldingKind
SOUND, DAMAGED, DISABLED = Condition
LOCAL = Abilities(5, 5, 5, 5, 5, 5)
WOLVES = Enemy("wolves", "the Wolves", strength=3, chance=10)
# Every check but a defence has Faith 5 or less, and a defence against the Wolves has 3.8.
FORT = Garrison(
    assets=(
        Asset("fort", "Fort", PLACE, hideout=True),
        Asset("cave", "Cave", PLACE, hideout=True),
        Asset("bo", "Bo", PERSON, portable=True, place="fort"),
        Asset("rover", "Rover", THING, portable=True, place="fort"),
        Asset("still", "Still", THING, place="fort"),
    ),
    rollers=(Roller("bo", "Bo", LOCAL),),
    base="fort",
)


class Seeded:
    def __init__(self, seed):
        self.random = Random(seed)

    def roll(self, sides):
        return self.random.randint(1, sides)


def play(garrison, *faces, **enemies):
    dice = TypedDice(faces)
    played = tick(garrison, dice, **enemies)
    dice.finish()
    return played


def having(garrison=FORT, **changes):
    assets = tuple(asset._replace(**changes.get(asset.id, {})) for asset in garrison.assets)
    return replace(garrison, assets=assets)


def ordered(*orders, garrison=FORT):
    return replace(garrison, orders=frozenset(orders))


def test_with_no_threat_and_no_damage_nothing_is_rolled_or_invented():
    played = play(ordered(*GeneralOrder))
    assert played.quiet
    assert played.garrison.assets == FORT.assets


def test_a_search_that_stays_far_off_or_passes_unnoticed_is_quiet():
    assert play(FORT, 11, threats=[WOLVES]).quiet
    unnoticed = play(FORT, 10, 5, 6, threats=[WOLVES])
    assert unnoticed.quiet
    assert [deed.headline for deed in unnoticed.deeds] == [
        "Hiding from the Wolves: Hit",
        "Identifying the Wolves: Miss",
    ]


def test_lying_low_hides_it_where_it_would_have_been_found():
    assert play(FORT, 1, 8, 6, 1, 5, threats=[WOLVES]).attacked
    hidden = play(ordered(GeneralOrder.LIE_LOW, GeneralOrder.RAID), 1, 8, 5, threats=[WOLVES])
    assert hidden.story == ["A search by the Wolves came near, and found nothing."]
    assert hidden.deeds[-1].headline == "Not carried out: raid"


def test_orders_share_the_effort():
    both = ordered(GeneralOrder.LIE_LOW, GeneralOrder.FORTIFY)
    steps = play(both, 1, 6, 9, threats=[WOLVES]).deeds[0].steps
    assert "Faith is BM 13 × 0.5 = 6.5." in [step.text for step in steps]


def test_a_narrow_defence_holds_at_a_cost():
    played = play(FORT, 5, 3, 2, raids=[WOLVES])
    assert played.story == [
        "Fort was attacked by the Wolves.",
        "Bo led the defence, which held.",
        "That left Bo wounded.",
    ]
    assert (played.garrison.base, played.doubts) == ("fort", {})


def test_a_broken_defence_falls_back_with_what_can_be_carried():
    played = play(FORT, 6, 4, 5, raids=[WOLVES])
    assert played.story == [
        "Fort was attacked by an unknown enemy.",
        "Bo led the defence, which broke.",
        "That left Fort damaged.",
        "The domain fell back in good order to Cave.",
        "Left behind: Fort and Still.",
    ]
    assert played.garrison == replace(
        having(
            fort={"condition": DAMAGED, "hideout": False, "in_doubt": True},
            still={"in_doubt": True},
            bo={"place": "cave"},
            rover={"place": "cave"},
        ),
        base="cave",
    )


def test_a_fumbled_defence_leaves_a_death_to_the_gm():
    played = play(FORT, 6, 10, 4, 2, raids=[WOLVES])
    assert played.doubts["bo"] == "Fell in the defence"
    assert "The domain fell back under fire to Cave." in played.story


@pytest.mark.parametrize("cave", [{"hideout": False}, {"condition": DISABLED}, {"in_doubt": True}])
def test_with_no_hideout_it_holds_and_asks_the_gm(cave):
    played = play(having(cave=cave), 6, 4, raids=[WOLVES])
    assert played.garrison.base == "fort"
    assert played.doubts == {"fort": "Overrun, with no hideout left"}


def test_a_repair_is_an_npd8_and_starts_with_the_base():
    battered = having(fort={"condition": DAMAGED}, rover={"condition": DISABLED})
    assert play(battered, 2).story == ["Bo repaired Fort: now sound."]
    assert play(battered, 8, 2).quiet


def test_the_wounded_are_tended_only_under_orders():
    hurt = having(bo={"condition": DAMAGED})
    assert play(hurt).quiet
    tended = play(ordered(GeneralOrder.TEND_THE_WOUNDED, garrison=hurt), 4)
    assert tended.story == ["Bo tended Bo: now fit."]


def test_a_champions_level_counts_in_the_skill_that_the_task_uses():
    champions = (
        Roller("a", "Ana", LOCAL, skills=(("DL", 9),)),
        Roller("c", "Cy", LOCAL, 0, (("DEP", 2),)),
    )
    played = play(replace(FORT, rollers=champions), 6, 1, 5, raids=[WOLVES])
    assert played.story[1] == "Cy led the defence, which held."


def any_garrison(random):
    def some(kind, most, **traits):
        return [
            Asset(f"{kind}{n}", f"{kind} {n}", kind, random.choice(list(Condition)))._replace(
                **{name: random.choice(options) for name, options in traits.items()}
            )
            for n in range(random.randint(0, most))
        ]

    places = some(PLACE, 4, hideout=[True, False])
    where = [None, *(place.id for place in places)]
    people = some(PERSON, 4, portable=[True], place=where)
    things = some(THING, 4, portable=[True, False], place=where)
    rollers = [Roller(p.id, p.name, Abilities(*random.choices(range(2, 10), k=6))) for p in people]
    orders = frozenset(random.sample(list(GeneralOrder), random.randint(0, len(GeneralOrder))))
    return Garrison((*places, *people, *things), tuple(rollers), random.choice(where), orders)


def many_ticks(domains=200):
    for seed in range(domains):
        random, dice = Random(seed), Seeded(seed)
        garrison = any_garrison(random)
        for _ in range(40):
            raids = [WOLVES._replace(strength=random.randint(1, 6))] * random.choice(
                [0, 0, 0, 1, 2]
            )
            played = tick(garrison, dice, raids, [WOLVES])
            yield garrison, played
            garrison = played.garrison


def test_over_8000_ticks_holdings_never_grow_and_never_vanish():
    retreats = 0
    for before, played in many_ticks():
        after = played.garrison
        assert (after.rollers, after.orders) == (before.rollers, before.orders)
        places = {asset.id for asset in before.assets if asset.kind is PLACE}
        for old, new in zip(before.assets, after.assets, strict=True):
            assert (new.id, new.name, new.kind, new.portable) == (*old[:3], old.portable)
            assert new.hideout <= old.hideout
            assert new.in_doubt == (old.in_doubt or new.id in played.doubts)
            assert new.place == old.place or (old.portable and new.place in places)
            assert played.attacked or new.harm <= old.harm
        if after.base != before.base:
            retreats += 1
            assert played.overrun
            assert after.base in {asset.id for asset in before.assets if asset.hideout}
        if played.quiet:
            assert after == before
        assert (WOLVES.name in " ".join(played.story)) == bool(played.identified)
    assert retreats > 50


def test_the_same_dice_give_the_same_ticks():
    assert list(many_ticks(10)) == list(many_ticks(10))


def test_a_forecast_with_no_enemy_is_certain():
    assert forecast(FORT, Seeded(0), 168)[1:] == (1, 1)


def test_a_forecast_agrees_with_the_exact_odds():
    searched = forecast(FORT, Seeded(0), 20, [WOLVES])
    assert searched.hidden == pytest.approx((1 - 0.1 * 0.5) ** 20, abs=searched.margin)
    raided = forecast(FORT, Seeded(0), 20, raids={20: [WOLVES], 21: [WOLVES]})
    assert (raided.hidden, raided.held) == (0, pytest.approx(0.3, abs=raided.margin))


def test_a_forecast_agrees_with_playing_every_tick():
    def holds(dice):
        garrison = start
        for _ in range(15):
            played = tick(garrison, dice, threats=threats)
            if played.overrun:
                return False
            garrison = played.garrison
        return True

    start = ordered(GeneralOrder.FORTIFY, garrison=having(fort={"condition": DISABLED}))
    threats, dice = [WOLVES, WOLVES._replace(strength=2, chance=30)], Seeded(1)
    slowly = sum(holds(dice) for _ in range(1_000)) / 1_000
    assert forecast(start, dice, 15, threats).held == pytest.approx(slowly, abs=0.05)


def test_a_forecast_of_a_siege_makes_fewer_runs_and_says_so():
    unbeatable = replace(FORT, rollers=(Roller("x", "X", Abilities(*[12] * 6), level=10),))
    siege = forecast(unbeatable, Seeded(0), 10_080, [WOLVES._replace(strength=1, chance=100)])
    assert siege.runs < 20
    assert siege.margin > 0.2
