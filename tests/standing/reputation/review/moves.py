from campaign.core.campaigns.models import Game
from campaign.world.story.services import end_act
from rules.reputation.ratings import AT_ACT_END
from standing.reputation.review.models import Decision, Item, Review, Status
from standing.reputation.review.services import (
    call_off,
    commit,
    decide,
    decide_rest,
    prepare,
    refresh,
)
from tests.promises.moves import move


def begun(world):
    return end_act(world.gm.actor).result["review"]


def drafted(world):
    prepare(world.gm.actor, review=(review := begun(world)))
    return review


def decided(world):
    decide_rest(world.gm.actor, review=drafted(world), decision=Decision.ACCEPT)


def draft(pick):
    return {"review": pick.key(Review, status=Status.DRAFT)}


@move(end_act, secret=True, game=Game.REPUTATION)
def begin(pick):
    return {}


@move(prepare, secret=True, given=begun)
def work(pick):
    return {"review": pick.key(Review, status=Status.PREPARING)}


@move(decide, secret=True, given=drafted)
def one_line(pick):
    decision = pick.one(*Decision)
    own = [{"effect": pick.one(*AT_ACT_END), "steps": pick.number(1, 3)} for _ in range(2)]
    changes = own if decision == Decision.EDIT else []
    item = pick.key(Item, review__status=Status.DRAFT)
    return {"item": item, "decision": decision, "changes": changes}


@move(decide_rest, secret=True, given=drafted)
def the_rest(pick):
    return {**draft(pick), "decision": pick.one(Decision.ACCEPT, Decision.LEAVE)}


move(refresh, secret=True, given=drafted)(draft)
move(call_off, secret=True, given=drafted)(draft)
move(commit, given=decided)(draft)
