from campaign.core.subjects.models import Subject, Text
from campaign.world.cast.models import CastMember
from campaign.world.pages.models import Page
from campaign.world.places.models import Location
from campaign.world.plans import playing, readying, services
from campaign.world.plans.models import Plan, PlannedScene, ReadyThing
from tests.promises.moves import move


def a_date(pick):
    return f"2031-0{pick.number(1, 9)}-{pick.number(10, 28)}T19:30+01:00"


def a_scene(pick):
    return {
        "title": pick.name(),
        "location": pick.one(None, pick.key(Location)),
        "cast": pick.keys(CastMember),
        "read_aloud": pick.name(),
        "gm_notes": f"[[{pick.row(Subject)}]]",
    }


@move(services.add_plan, secret=True)
def with_no_date(pick):
    return {"title": pick.name(), "gm_notes": pick.name()}


@move(services.add_plan)
def with_a_date(pick):
    return {"starts_at": a_date(pick)}


@move(services.edit_plan, secret=True)
def its_words(pick):
    return {"plan": pick.key(Plan), "title": pick.name(), "gm_notes": pick.name()}


@move(services.edit_plan)
def its_date(pick):
    return {"plan": pick.key(Plan), "starts_at": pick.one(None, a_date(pick))}


@move(services.remove_plan, secret=True)
def one_with_no_date(pick):
    return {"plan": pick.key(Plan, starts_at=None)}


@move(services.add_scene, secret=True)
def a_new_scene(pick):
    return {"plan": pick.key(Plan), **a_scene(pick)}


@move(services.edit_scene, secret=True)
def all_of_a_scene(pick):
    return {"scene": pick.key(PlannedScene), **a_scene(pick)}


@move(services.move_scene, secret=True)
def elsewhere(pick):
    return {"scene": pick.key(PlannedScene), "to": pick.number(0, 5)}


@move(services.remove_scene, secret=True)
def any_scene(pick):
    return {"scene": pick.key(PlannedScene)}


@move(playing.play_scene)
def play(pick):
    return {"scene": pick.key(PlannedScene)}


@move(playing.unplay_scene, secret=True)
def unplay(pick):
    return {"scene": pick.key(PlannedScene, played__gt=0)}


@move(readying.make_ready, secret=True)
def for_a_scene(pick):
    scene, things = pick.row(PlannedScene), [pick.key(Text, kind="secret"), pick.key(Page)]
    return {"plan": scene.plan.key, "scene": scene.key, "things": things}


@move(readying.make_ready, secret=True)
def a_new_clue(pick):
    return {"plan": pick.key(Plan), "text": pick.name(), "about": pick.one(None, pick.key(Subject))}


@move(readying.tick_off, secret=True)
def tick(pick):
    return {"ready": pick.key(ReadyThing), "ticked": pick.flag()}


@move(readying.take_out, secret=True)
def take_out(pick):
    return {"ready": pick.key(ReadyThing)}
