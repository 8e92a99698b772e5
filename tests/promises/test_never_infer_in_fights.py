"""What a player must never be able to work out from a turn order. See `test_never_infer.py`."""

import pytest

from tests.campaign.world.turn_order.brawl import Brawl
from tests.promises.test_never_infer import alike, nothing, signed_in

__all__ = ["alike", "signed_in"]
pytestmark = pytest.mark.full


def test_that_a_fight_is_prepared(table, alike):
    def prepared(history):
        key = history.post("fights/", name="Ambush")["id"]
        history.post(f"fights/{key}/combatants/", party=True, subjects=[table.oda], lines="rat")

    assert alike(nothing, prepared)


@pytest.mark.parametrize("initiative", [30, 19, 0], ids=["first", "between", "last"])
def test_that_a_combatant_is_hidden_or_has_a_turn(table, alike, initiative):
    def fought(history, lurker=False):
        fight, screens = Brawl(table, "goblin 8 hp", history), []
        fight.order("Mara", "goblin", "Dov")
        fight.to("Mara", "conditions", name="Blessed", rounds=1)
        fight.to("Dov", "conditions", name="Slowed", rounds=1)
        if lurker:
            fight.do("combatants", lines="goblin 8 hp", subjects=[table.pike], hidden=True)
            for name in ("goblin 2", "Pike"):
                fight.to(name, "edit", initiative=initiative)
            fight.to("goblin 2", "damage", damage=7)
            fight.to("Pike", "conditions", name="Prone", rounds=1)
        while fight.seen()["round"] < 2:
            fight.do("next")
            screens.append(fight.screen())
        while fight.seen()["round"] > 0:
            fight.do("back")
        if lurker:
            fight.to("Pike", "remove")
        history.news.append({str(screen): None for screen in screens if screen["round"]})

    assert alike(fought, lambda history: fought(history, lurker=True))


def test_that_a_hidden_combatant_left_on_its_own_turn(table, alike):
    def fled(history):
        fight = Brawl(table, "sniper", history, hidden=True)
        fight.turns(3)
        fight.to("sniper", "remove")

    assert alike(fled, lambda history: Brawl(table, "", history).turns(3))


def test_whether_a_combatant_left_or_hid(table, alike):
    def gone(how, **body):
        def play(history):
            fight = Brawl(table, "goblin × 3", history)
            fight.turns(4)
            fight.to("goblin 2", how, **body)

        return play

    assert alike(gone("remove"), gone("edit", hidden=True))


def test_anybody_elses_numbers(table, alike):
    def hit(hit_points, *blows):
        def play(history):
            fight = Brawl(table, f"ogre {hit_points} hp", history)
            fight.to("ogre", "edit", initiative=hit_points)
            fight.to("ogre", "conditions", name="Slowed", rounds=hit_points)
            fight.to("Dov", "edit", hit_points=hit_points)
            for name in ("ogre", "Dov"):
                for damage in blows:
                    fight.to(name, "damage", damage=damage)

        return play

    assert alike(hit(40, 1), hit(40, 5, 5, -2), hit(90, 30))
    assert not alike(hit(40, 1), hit(40, 20))
