from campaign.core.characters.models import Character
from standing.awards.models import Quest, Status
from standing.quests.models import Objective
from standing.quests.services import finish, move_objective, set_status, tick
from tests.promises.moves import move


@move(set_status)
def any_status(pick):
    return {"quest": pick.key(Quest), "status": pick.one(*Status)}


@move(set_status, secret=True)
def of_an_unknown_quest(pick):
    return {"quest": pick.key(Quest, name__contains="bell"), "status": pick.one(*Status)}


@move(tick)
def any_objective(pick):
    return {"objective": pick.key(Objective), "done": pick.flag()}


@move(tick, secret=True)
def a_hidden_objective(pick):
    return {"objective": pick.key(Objective, hidden=True), "done": pick.flag()}


@move(move_objective, secret=True)
def past_the_known_ones(pick):
    return {"objective": pick.key(Objective, hidden=True), "up": pick.flag()}


@move(finish)
def with_rewards(pick):
    return {
        "quest": pick.key(Quest),
        "characters": pick.keys(Character),
        "points": pick.one(0, 650),
        "reputation": pick.number(0, 2),
        "xp": pick.number(0, 3),
        "coins": pick.number(0, 300),
        "rewards": pick.one("", "A mule"),
        "tell": pick.flag(),
        "override": True,
    }
