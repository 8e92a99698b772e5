from typing import Annotated, NotRequired, TypedDict, Unpack

from campaign.core.journal.actions import AFTER_ACTION, action
from campaign.core.journal.arguments import Ask, Key, Name, Version
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.services import Saved
from campaign.core.refusals import Conflict, Invalid
from campaign.core.rows.keys import key_of
from campaign.core.subjects.models import Subject
from campaign.world.knowledge.models import Fact, Reveal
from campaign.world.maps.models import MapPin, map_name
from campaign.world.pictures.models import Picture
from rules.steps import Step, listed

# A map draws all its pins at once.
MOST_PINS = 500


class PinValues(TypedDict):
    subject: NotRequired[Annotated[Key | None, Ask(help="The page that it leads to.")]]
    leads_to: NotRequired[Annotated[Key | None, Ask(help="Another map that it leads to.")]]
    label: NotRequired[Annotated[Name, Ask(help="Players read it with the pin.")]]
    x: NotRequired[Annotated[float, Ask(help="From 0 at the left to 100 at the right.")]]
    y: NotRequired[Annotated[float, Ask(help="From 0 at the top to 100 at the bottom.")]]


class NewPin(PinValues):
    map: Key


@action("map.use", "Made a picture a map, or stopped")
def use_as_map(
    work: UnitOfWork,
    *,
    picture: Key,
    as_map: Annotated[bool, Ask(help="False stops that, and keeps its pins.")] = True,
) -> None:
    """Use a picture as a map. Those who know the picture then have the map."""
    row = work.find(Picture, picture, "picture")
    row.map = as_map
    work.save(row)
    did = "Made {} a map" if as_map else "Stopped using {} as a map"
    work.say(f"{did.format(row)} ({row.subject})")


@action("pin.add", "Added a pin")
def add_pin(work: UnitOfWork, **values: Unpack[NewPin]) -> Saved:
    """Add a pin, which is hidden until it is revealed. With no `x` and `y`, it is in the middle."""
    picture = _map(work, values["map"], "map")
    if picture.pins.count() >= MOST_PINS:
        raise Invalid(f"A map holds at most {MOST_PINS} pins.")
    if not any(values.get(name) for name in ("subject", "leads_to", "label")):
        raise Invalid("Choose a page or another map for it, or give it a label.", "subject")
    pin = work.new(MapPin, map=picture, subject_id=picture.subject_id, x=50.0, y=50.0)
    _write(work, pin, values)
    work.say(f"Pinned “{pin}” on {map_name(picture)}")
    return {"id": pin.key}


@action("pin.edit", "Moved or edited a pin")
def edit_pin(
    work: UnitOfWork, *, key: Key, version: Version = None, **values: Unpack[PinValues]
) -> Saved:
    """Change only what is given."""
    pin = work.find(MapPin, key)
    work.expect(pin, version)
    _write(work, pin, values)
    did = "Moved" if values and values.keys() <= {"x", "y"} else "Edited"
    work.say(f"{did} the pin “{pin}” on {map_name(pin.map)}")
    return {"id": pin.key}


@action("pin.remove", "Removed a pin")
def remove_pin(work: UnitOfWork, *, key: Key) -> None:
    """Take a pin off its map."""
    pin = work.find(MapPin, key)
    work.say(f"Removed the pin “{pin}” from {map_name(pin.map)}")
    work.delete(pin, *Reveal.objects.filter(campaign=work.campaign, thing=key))


@AFTER_ACTION.add
def warn_of_unknown_map(work: UnitOfWork) -> None:
    reveals = [new for old, new in work.changes.values() if isinstance(new, Reveal) and not old]
    if not reveals:
        return
    pins = MapPin.objects.filter(id__in={work.campaign.id_of(row.thing) for row in reveals})
    for pin in pins.select_related("map__subject"):
        shown = Fact.objects.filter(campaign=work.campaign, thing=key_of(pin.map_id))
        have_it = set(shown.values_list("character", flat=True))
        told = (row for row in reveals if row.thing == pin.key)
        if waiting := [row.character.name for row in told if row.character_id not in have_it]:
            step = Step("They will see the pin once you reveal the map too.", warning=True)
            work.explain(f"{map_name(pin.map)} is still hidden from {listed(waiting)}", [step])


def _map(work: UnitOfWork, key: str, field: str) -> Picture:
    picture = work.find(Picture, key, field)
    if not picture.map:
        raise Conflict("That picture is not a map. Use it as one first.", field)
    return picture


def _write(work: UnitOfWork, pin: MapPin, values: PinValues) -> None:
    # What it already refers to may have been archived since, and that stops no other edit.
    if "subject" in values and values["subject"] != key_of(pin.subject_id):
        assert pin.map.subject_id
        key = values["subject"] or key_of(pin.map.subject_id)
        pin.subject = work.find(Subject, key, "subject", live=bool(values["subject"]))
    if "leads_to" in values and values["leads_to"] != key_of(pin.leads_to_id or ""):
        pin.leads_to = _map(work, values["leads_to"], "leads_to") if values["leads_to"] else None
    if pin.leads_to_id == pin.map_id:
        raise Invalid("A pin cannot lead to the map that it is on.", "leads_to")
    pin.label = values.get("label", pin.label)
    pin.x, pin.y = round(values.get("x", pin.x), 2), round(values.get("y", pin.y), 2)
    work.save(pin)
