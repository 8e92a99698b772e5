from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.lists.services import edit_row
from campaign.world.cast.models import CastMember
from campaign.world.places.models import Location
from rules.reputation.ratings import EFFECTS, INVOCATIONS, Type
from standing.reputation.models import Event, Reputation
from standing.reputation.services import discard_event, invoke, record_event, set_reputation
from tests.promises.moves import move


def event(pick):
    whom = {"target": pick.key(CastMember)} if pick.flag() else {"target_name": "The fen villages"}
    first, *others = pick.keys(Character)
    change = {"effect": pick.one(*EFFECTS), "steps": pick.number(1, 3)}
    return {"character": first, "others": others, **whom, **change}


move(record_event)(event)


@move(record_event, secret=True)
def saved(pick):
    return {**event(pick), "save_for_act_end": True}


@move(record_event, secret=True)
def hidden(pick):
    return {**event(pick), "hidden": True}


@move(invoke)
def use(pick):
    return {"reputation": pick.key(Reputation), "use": pick.one(*INVOCATIONS)}


@move(invoke, secret=True)
def use_a_hidden_entry(pick):
    return {"reputation": pick.key(Reputation, hidden=True), "use": pick.one(*INVOCATIONS)}


@move(set_reputation)
def by_hand(pick):
    rating = {"type": pick.one(*Type), "rating": pick.number(0, 5)}
    return {"reputation": pick.key(Reputation), **rating, "hidden": pick.flag()}


@move(set_reputation, secret=True)
def correct_a_hidden_entry(pick):
    return {"reputation": pick.key(Reputation, hidden=True), "rating": pick.number(0, 5)}


@move(discard_event, secret=True)
def discard(pick):
    return {"event": pick.key(Event, saved=True)}


@move(edit_row, game=Game.REPUTATION)
def rename_a_place_with_a_reputation(pick):
    rated = Reputation.objects.filter(campaign=pick.campaign, target=None).values("folded")
    place = pick.key(Location, folded__in=rated)
    return {"slug": "locations", "key": place, "values": {"name": pick.name()}}
