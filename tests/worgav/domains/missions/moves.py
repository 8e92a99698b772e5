from tests.promises.moves import move
from worgav.domains.missions import rewards, services
from worgav.domains.missions.models import Mission
from worgav.domains.models import Domain


def named(mission):
    return {"domain": mission.domain.key, "mission": mission.key}


@move(services.assign_mission)
def assign(pick):
    return {"domain": pick.key(Domain), "name": pick.name(), "sealed_orders": pick.one("", "Go.")}


@move(services.seal_orders, secret=True)
def rewrite(pick):
    return {**named(pick.row(Mission, sealed_orders__gt="")), "sealed_orders": pick.name()}


@move(services.advance_mission)
def advance(pick):
    return {**named(pick.row(Mission)), "step": pick.one(*services.Move)}


@move(services.edit_mission)
def correct(pick):
    return {**named(pick.row(Mission)), "values": {"name": pick.name(), "briefing": pick.name()}}


def accomplish_one(world):
    domain = Mission.objects.filter(campaign=world.campaign).earliest("serial").domain.key
    mission = services.assign_mission(world.gm.actor, domain=domain, name="Done").result["id"]
    step = services.Move.ACCOMPLISHED
    services.advance_mission(world.gm.actor, domain=domain, mission=mission, step=step)


@move(rewards.pay_reward, given=accomplish_one)
def pay(pick):
    amounts = {"reward_credits": pick.number(1, 900), "reward_xp": pick.number(0, 90)}
    return {**named(pick.row(Mission, status="accomplished", paid=False)), **amounts}
