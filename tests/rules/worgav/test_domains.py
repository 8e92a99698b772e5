from collections import Counter
from random import Random

import pytest

from rules.steps import Illegal
from rules.worgav.domains import CompanyRules, GeneralOrder, platoon, unit_scale
from rules.worgav.supply import Provision, checklist, restock
from rules.worgav.tablet import ACTION_NODES, group_of, is_mirror, jack_in


@pytest.mark.parametrize(("heads", "n"), [(0, 0), (1, 0), (2, 1), (3, 2), (16, 4), (17, 5)])
def test_a_unit_is_the_smallest_power_of_two_that_holds_everybody(heads, n):
    assert unit_scale(heads) == n


def test_a_platoon_is_sixteen_and_no_more():
    assert platoon(10, 6).result == 16
    with pytest.raises(Illegal, match="room for 6 more"):
        platoon(10, 7)


def test_only_recruiting_claiming_and_raiding_expand():
    assert [order for order in GeneralOrder if order.expands] == ["recruit", "claim_ground", "raid"]


def test_a_lone_player_gets_no_hype():
    assert [CompanyRules().hype(players) for players in (0, 1, 2, 7)] == [0, 0, 1, 6]


def test_the_tablet_has_fourteen_chakras_of_three_and_a_mirror_of_each():
    chakras = Counter((group_of(node), is_mirror(node)) for node in ACTION_NODES)
    assert list(chakras.values()) == [3] * 14
    assert all(group_of(node) == group_of(node + 21) for node in range(1, 22))
    assert (is_mirror(21), is_mirror(22)) == (False, True)


def test_the_spawn_point_is_one_of_seven_foci_however_it_is_given():
    assert jack_in(9, [42, 1, 9, 1]).result == (9, 1, 42)
    assert jack_in(9, range(1, 7)).steps[0].text == "7 nodes: −20 BM on every roll."
    with pytest.raises(Illegal, match="7 nodes at most"):
        jack_in(9, range(1, 8))


def test_stock_changes_by_exactly_what_was_asked_or_not_at_all():
    random, stock, refusals = Random(0), dict.fromkeys(Provision, 5), 0
    for _ in range(500):
        changes = {each: random.randint(-6, 5) for each in random.sample(list(Provision), 2)}
        wanted = {each: amount + changes.get(each, 0) for each, amount in stock.items()}
        try:
            stock = restock("Hub", stock, changes).result
            assert stock == wanted
            assert min(stock.values()) >= 0
        except Illegal as short:
            refusals += 1
            assert wanted[short.field] < 0  # noqa: PT017
    assert 0 < refusals < 500


def test_deep_space_needs_the_cargo_but_no_escort():
    cargo = ["life_support", "combat_gear", "mission_supplies"]
    assert all(checklist(cargo, life_support=True, sealed=True).values())
    assert not all(checklist([*cargo[1:], "escorts"], life_support=True, sealed=True).values())
