from django.urls import reverse

from campaign.world.pictures.drawing import stilt_houses
from campaign.world.pictures.uploading import upload
from campaign.world.showing.screen.links import create_link


def picture_of(table, subject, **how):
    drawn = stilt_houses(sky="#e9b583", water="#5f8289", light="#fdf0c8").as_file("Dusk")
    return upload(table.gm.actor, [drawn], subject=subject, **how).result["ids"][0]


def show(table, subject, **to):
    response = table.gm.api.post("showing/show/", subject=subject, **to)
    assert response.status_code == 201, response.json()
    return response.json()["entry"]


def on_show(person):
    return person.api.get("me/").json()["characters"][0]["showing"]


def screen_of(table, seat=None):
    """The path of a new table screen."""
    return reverse("screen", args=[create_link(seat or table.gm.seat, name="The TV")[1]])
