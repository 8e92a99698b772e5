from campaign.core.campaigns.models import Game
from campaign.world.calendar.services import advance
from rules.worgav.hosts import Body, Memory, Parting
from tests.promises.moves import move
from tests.worgav.sides import a_furnished_npc, on_both_sides, somebody
from worgav.champions.models import LearnedSkill
from worgav.life.hosts.clones import lose_clone, ship_clone, store_clones
from worgav.life.hosts.models import Clone, Host
from worgav.life.hosts.services import edit_host, leave_host, mark_memories, rest, take_host


@on_both_sides(leave_host)
def leave(pick, side):
    way = pick.one({"way": Parting.DEATH}, {"way": Parting.DEPARTURE, "tape": "NP"})
    return {"character": somebody(pick, side), **way}


def take(pick, **side):
    return {
        "character": pick.row(Host, in_mascot=True, **side).character.key,
        "body": pick.one(Body.CLONE, Body.SCAB, Body.HENCHMAN),
        "tape": pick.one("N3", "5", "9", "PP4"),
        "insanity": 3,
        "doomed": True,
    }


def rest_a_while(pick, **side):
    return {"character": pick.row(Host, hours__lt=24, **side).character.key}


# In the sample only NPCs are between hosts, but other moves bring the party there too.
for action, draw in ((take_host, take), (rest, rest_a_while)):
    move(action)(draw)
    move(action, secret=True)(lambda pick, draw=draw: draw(pick, character__npc=True))


@on_both_sides(edit_host)
def edit_a_host(pick, side):
    values = pick.one({"name": pick.name()}, {"ceiling": pick.number(50, 100)})
    return {"character": somebody(pick, side), "values": values}


@on_both_sides(mark_memories)
def mark(pick, side):
    row = pick.row(LearnedSkill, archived=False, **side)
    return {"character": row.character.key, "kinds": {row.key: pick.one(*Memory)}}


@on_both_sides(store_clones)
def store(pick, side):
    return {"character": somebody(pick, side), "city": pick.one("", pick.name())}


def a_clone(pick, side):
    row = pick.row(Clone, archived=False, **side)
    return {"character": row.character.key, "clone": row.key}


@on_both_sides(ship_clone, a_furnished_npc)
def ship(pick, side):
    return {**a_clone(pick, side), "city": pick.one("", pick.name())}


on_both_sides(lose_clone, a_furnished_npc)(a_clone)


@move(advance, game=Game.WORGAV)
def run_the_timers(pick):
    return {"days": pick.one(1, 30, 400)}
