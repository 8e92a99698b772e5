from campaign.core.characters.models import Character
from campaign.core.rows.keys import key_of
from campaign.core.subjects.models import Subject
from campaign.world.pictures.models import Picture
from campaign.world.showing.models import Showing
from campaign.world.showing.services import put_away, show_now
from tests.promises.moves import move


@move(show_now)
def a_picture_or_page(pick):
    to = pick.one({}, {"characters": pick.keys(Character, npc=False)})
    return {"subject": pick.one(pick.key(Picture), pick.key(Subject)), **to}


@move(put_away)
def what_is_on_show(pick):
    return pick.one({}, {"subject": key_of(pick.row(Showing).shown_id)})
