from campaign.core.characters.models import Character
from campaign.games.codex.armoury.models import Weapon
from campaign.games.codex.attacks.services import basic_attack, heal
from campaign.games.codex.sheets.models import CombatSheet
from campaign.world.cast.models import CastMember
from tests.promises.moves import move


def attack(pick, attacker, target):
    return {
        "attacker": attacker,
        "target": target,
        "weapon": pick.key(Weapon),
        "prots": pick.number(0, 60),
        "hit_bonus": pick.one(None, 5),
        "damage_dice": pick.one("", "3d4"),
        "critical": pick.flag(),
        "roll": pick.one(None, 90),
        "ready": True,
    }


@move(basic_attack)
def with_a_character(pick):
    sides = [pick.key(Character), pick.key(CastMember, kind="individual")]
    return attack(pick, *pick.random.sample(sides, 2))


@move(basic_attack, secret=True)
def among_the_cast(pick):
    return attack(pick, *(pick.key(CastMember, kind="individual") for _ in range(2)))


@move(heal)
def mend(pick):
    return {"target": pick.row(CombatSheet, damage__gt=0).owner.key, "amount": pick.one(None, 1)}
