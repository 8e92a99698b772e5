from campaign.core.characters.models import Character
from campaign.world.cast.models import CastMember
from campaign.world.places.models import Location
from campaign.world.scene.queries import current_scene
from campaign.world.scene.services import set_presence, set_scene
from tests.promises.moves import move


@move(set_scene, secret=True)
def change_the_cast(pick):
    place = current_scene(pick.campaign).location
    return {"location": place and place.key, "cast": pick.keys(CastMember)}


@move(set_scene, secret=True, on_screen=True)
def go(pick):
    location = pick.key(Location) if pick.flag() else None
    return {"location": location, "cast": pick.keys(CastMember), "keep": pick.flag()}


@move(set_presence, secret=True)
def come_or_go(pick):
    who = {"cast": pick.keys(CastMember), "characters": pick.keys(Character, most=1)}
    return {**who, "present": pick.flag()}


@move(set_presence, secret=True)
def make_somebody_up(pick):
    return {"newcomers": [pick.name()]}
