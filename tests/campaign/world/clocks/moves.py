from django.db.models import F

from campaign.core.characters.models import Character
from campaign.core.subjects.models import Text, TextKind
from campaign.world.clocks.models import ProgressClock
from campaign.world.clocks.services import set_consequence, settle, tick
from campaign.world.knowledge.models import Reveal
from campaign.world.knowledge.services import reveal
from standing.awards.modules.models import ScriptedEvent
from tests.promises.moves import move


def hidden(campaign):
    revealed = set(Reveal.objects.filter(campaign=campaign).values_list("thing", flat=True))
    clocks = ProgressClock.objects.filter(campaign=campaign, archived=False).order_by("serial")
    return [clock for clock in clocks if clock.key not in revealed]


def hidden_ones_full(world):
    for clock in hidden(world.campaign):
        tick(world.gm.actor, clock=clock.key, by=clock.segments)


@move(tick)
def any_clock(pick):
    return {"clock": pick.key(ProgressClock), "by": pick.one(1, 1, -1, 3, 24)}


@move(tick, secret=True)
def a_hidden_clock(pick):
    return {"clock": pick.one(*hidden(pick.campaign)).key, "by": pick.one(1, -1, 24)}


@move(set_consequence, secret=True)
def a_secret_and_an_event(pick):
    secret, event = pick.key(Text, kind=TextKind.SECRET), pick.key(ScriptedEvent)
    return {"clock": pick.key(ProgressClock), "secret": secret, "event": pick.one(event, None)}


@move(settle, given=hidden_ones_full)
def what_was_prepared(pick):
    clock = pick.row(ProgressClock, filled=F("segments"), settled=False)
    does = {"reveal": bool(clock.secret_id), "fire": bool(clock.event)}
    who = pick.keys(Character, npc=False)
    return {"clock": clock.key, **does, "characters": who, "again": True, "confirm_hated": True}


@move(settle, secret=True, given=hidden_ones_full)
def a_dismissal(pick):
    return {"clock": pick.key(ProgressClock, filled=F("segments"), settled=False)}


@move(reveal)
def a_clock(pick):
    who = pick.keys(Character, npc=False)
    return {"subject": pick.key(ProgressClock), "characters": who, "known": pick.flag()}
