"""What is on show, as plain values, made only from what its audience knows."""

from collections.abc import Collection, Iterable, Mapping
from typing import TypedDict

from django.db.models import Q, QuerySet, TextField
from django.db.models.fields.json import KT
from django.db.models.functions import Cast

from campaign.core.rows.keys import key_of
from campaign.core.rows.prepared import prepared
from campaign.world.knowledge.kinds import DESCRIPTIONS
from campaign.world.knowledge.models import Fact
from campaign.world.maps.player import PINS
from campaign.world.party.queries import PartyFact
from campaign.world.pictures.player import PICTURES
from campaign.world.showing.models import Showing


class ShownPin(TypedDict):
    name: str
    x: float
    y: float


class ShownPicture(TypedDict):
    id: str
    caption: str
    map: bool
    pdf: bool
    width: int
    height: int


class Handout(TypedDict):
    # Of the picture or the page.
    id: str
    # The page that it is, or is on, and its known name. A party may share no name for it.
    subject: str
    name: str
    # For a page, its main picture, and its description as Markdown.
    picture: ShownPicture | None
    text: str
    pins: list[ShownPin]


def facts_needed(characters: Collection[str], shown: Collection[Showing]) -> list[Fact]:
    """These characters' copies of all that `handout` may read."""
    pictures = [key_of(row.picture_id) for row in shown if row.picture_id]
    pages = [row.subject_id for row in shown if not row.picture_id]
    return _facts(characters, pictures, pages)


@prepared
def _facts(
    characters: Collection[str], pictures: Collection[str], pages: Collection[str]
) -> QuerySet[Fact]:
    theirs = Fact.objects.filter(character__in=characters)
    pins = theirs.alias(on=Cast(KT("details__map"), TextField())).filter(
        kind=PINS.kind, on__in=pictures
    )
    of_pages = theirs.filter(Q(kind=DESCRIPTIONS.kind) | Q(kind=PICTURES.kind), subject__in=pages)
    return theirs.filter(kind=PICTURES.kind, thing__in=pictures).union(pins, of_pages, all=True)


def handout(row: Showing, facts: Collection[PartyFact], names: Mapping[str, str]) -> Handout | None:
    """`names` are by the subject's id. None if they do not know it."""
    key, own = key_of(row.shown_id), [f for f in facts if f.subject_id == row.subject_id]
    if not (own or row.subject_id in names):
        return None
    if row.picture_id:
        picture, text = next((fact for fact in own if fact.thing == key), None), ""
        if picture is None:
            return None
    else:
        picture = main_picture(own)
        text = next((fact.text for fact in own if fact.kind == DESCRIPTIONS.kind), "")
    pins = (fact for fact in facts if fact.kind == PINS.kind and fact.details["map"] == key)
    return {
        "id": key,
        "subject": key_of(row.subject_id),
        "name": names.get(row.subject_id, ""),
        "picture": shown_picture(picture) if picture else None,
        "text": text,
        "pins": sorted(_pins(pins, row, names), key=lambda pin: (pin["y"], pin["x"], pin["name"])),
    }


def main_picture(facts: Iterable[PartyFact]) -> PartyFact | None:
    return next((f for f in facts if f.kind == PICTURES.kind and f.details.get("main")), None)


def shown_picture(fact: PartyFact) -> ShownPicture:
    return {
        "id": fact.thing,
        "caption": fact.details["caption"],
        "map": fact.details["map"],
        "pdf": fact.details["pdf"],
        "width": fact.details["width"],
        "height": fact.details["height"],
    }


def _pins(facts: Iterable[PartyFact], row: Showing, names: Mapping[str, str]) -> Iterable[ShownPin]:
    for fact in facts:
        # A pin with no subject of its own has its map's.
        page = "" if fact.subject_id == row.subject_id else names.get(fact.subject_id or "", "")
        name = fact.details["label"] or page
        yield {"name": name, "x": fact.details["x"], "y": fact.details["y"]}
