from campaign.core.characters.models import Character
from campaign.core.rows.keys import key_of
from rules.standing.praise import Cause, State
from standing.praise.models import EventState, Suppression, Telling, Told
from standing.praise.queries import States
from standing.praise.services import end_state, suppress_state, tell_state
from tests.promises.moves import move


def named(row):
    parties = {"character": row.character.key, "holder": row.holder.key, "source": row.source.key}
    return {**parties, "kind": State(row.kind)}


def active(pick):
    reasons = States(pick.campaign, [pick.row(Character).id]).active
    keys = {name: key_of(value) for name, value in pick.one(*sorted(reasons))._asdict().items()}
    return {**keys, "kind": State(keys["kind"]), "cause": Cause(keys["cause"])}


@move(end_state, secret=True)
def end(pick):
    return named(pick.row(EventState))


@move(suppress_state, secret=True)
def suppress(pick):
    return active(pick)


@move(suppress_state, secret=True)
def lift(pick):
    row = pick.row(Suppression)
    return {**named(row), "cause": Cause(row.cause), "suppressed": False}


@move(tell_state)
def tell(pick):
    state = active(pick)
    known = {"holder": state["holder"], "kind": state["kind"], "told": pick.one(*Told)}
    return {"characters": [state["character"], *pick.keys(Character)], **known}


@move(tell_state)
def take_back(pick):
    row = pick.row(Telling)
    known = {"holder": row.holder.key, "kind": State(row.kind), "told": Told.NOTHING}
    return {"characters": [row.character.key], **known}
