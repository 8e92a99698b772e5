from campaign.core.subjects.models import Subject
from campaign.world.pictures.models import Picture
from campaign.world.pictures.services import add_pictures, edit_picture, erase_picture
from tests.promises.moves import move


def a_file(pick):
    return {"blob": pick.row(Picture, archived=False).blob, "name": pick.name()}


@move(add_pictures)
def to_a_gallery(pick):
    return {"files": [a_file(pick)], "subject": pick.key(Subject), "main": pick.flag()}


@move(add_pictures, secret=True)
def hidden(pick):
    told = {"caption": pick.name(), "main": False, "pasted": pick.flag()}
    return {"files": [a_file(pick)], "subject": pick.key(Subject), **told}


@move(edit_picture)
def a_change(pick):
    change = pick.one({"caption": pick.name()}, {"main": pick.flag()}, {"archived": pick.flag()})
    return {"key": pick.key(Picture), **change}


@move(erase_picture)
def for_good(pick):
    return {"key": pick.key(Picture)}
