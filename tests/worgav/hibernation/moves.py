from campaign.core.campaigns.models import Game
from campaign.core.lists.services import add_row, edit_row
from rules.dice import TypedDice
from rules.worgav.hibernation import Enemy, tick
from tests.promises.moves import move
from worgav.domains.models import Domain
from worgav.hibernation import services
from worgav.hibernation.garrisons import garrisons
from worgav.hibernation.models import Doubt, Raid, Threat


def foe(pick):
    return {"domain": pick.key(Domain), "enemy": pick.name(), "strength": pick.number(1, 9)}


@move(services.set_pace)
def set_the_pace(pick):
    return {"minutes": pick.number(1, 600), "paused": pick.flag()}


@move(services.declare_raid, secret=True)
def declare_a_raid(pick):
    return {**foe(pick), "in_minutes": pick.one(0, 90)}


@move(services.call_off_raid, secret=True)
def call_off_a_raid(pick):
    return {"raid": pick.key(Raid)}


def raid_them_all(world):
    for domain in Domain.objects.filter(campaign=world.campaign, archived=False):
        services.declare_raid(world.gm.actor, domain=domain.key, enemy="Wolves", in_minutes=90)


@move(services.release_raid, secret=True, given=raid_them_all)
def release_a_raid(pick):
    return {"raid": pick.key(Raid, answered=False, domain__vigil__state="hibernating")}


@move(add_row, secret=True, game=Game.WORGAV)
def set_a_threat(pick):
    return {"slug": "threats", "values": {**foe(pick), "chance": pick.number(1, 100)}}


@move(edit_row, secret=True, game=Game.WORGAV)
def change_a_threat(pick):
    values = pick.one(foe(pick), {"chance": 100}, {"archived": True})
    return {"slug": "threats", "key": pick.key(Threat), "values": values}


@move(services.rule_on_loss)
def rule_on_a_loss(pick):
    return {"doubt": pick.key(Doubt), "lost": pick.flag()}


@move(services.record_tick)
def be_attacked(pick):
    domain = pick.row(Domain).id
    before, dice = garrisons([domain])[domain], TypedDice([3, pick.number(2, 9), *[2] * 9])
    played = tick(before, dice, [Enemy(domain, pick.name())])
    return {"turn": services.Turn(domain, pick.number(100, 10**9), before, [], played, [])}
