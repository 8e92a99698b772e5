"""Moves that are made for the party and, in secret, for an NPC."""

from rules.worgav.schools import School
from tests.promises.moves import move
from worgav.champions.models import Champion
from worgav.champions.services import edit_champion
from worgav.life.creation.services import begin_creation
from worgav.life.credits.services import adjust_credits
from worgav.life.gear.services import buy_gear
from worgav.life.growth.services import apply_to_school
from worgav.life.guardians.services import edit_guardian
from worgav.life.hosts.clones import store_clones
from worgav.life.peculiarities.services import gain_peculiarity


def on_both_sides(action, given=lambda world: None):
    """The move draws from a `Pick`, and the filter that keeps it to one side."""

    def declare(draw):
        for npc in (False, True):

            def one_side(pick, npc=npc):
                return draw(pick, {"character__npc": npc})

            one_side.__name__ = draw.__name__ + "_for_an_npc" * npc
            move(action, secret=npc, **({"given": given} if npc else {}))(one_side)

    return declare


def somebody(pick, side):
    return pick.row(Champion, **side).character.key


def a_furnished_npc(world):
    gm = world.gm.actor
    npcs = Champion.objects.filter(campaign=world.campaign, character__npc=True)
    who = npcs.earliest("serial").character.key
    edit_champion(gm, character=who, values={"xp": 5_000})
    edit_guardian(gm, character=who, values={"service": "military"})
    adjust_credits(gm, character=who, amount=9_000, reason="Spoils")
    buy_gear(gm, character=who, name="Rope", price=5)
    store_clones(gm, character=who, faces="4")
    gain_peculiarity(gm, character=who, number=2)
    apply_to_school(gm, character=who, school=School.NAVY, skill="Knots", abilities="D", tape="N2")


def two_npcs(world):
    """One who is yet to be rolled for, and one whose walk has begun."""
    world.add("npcs", "Unrolled")
    begin_creation(world.gm.actor, character=world.add("npcs", "Half rolled"))
