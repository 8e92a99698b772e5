"""What a character learns of a pin. Until they have its map, that is not even a name."""

from collections.abc import Mapping
from typing import Any, TypedDict

from campaign.world.knowledge.kinds import KNOWABLES, Knowable
from campaign.world.maps.models import MapPin, map_name
from campaign.world.pictures.player import PICTURES


class PinDetails(TypedDict):
    map: str
    label: str
    x: float
    y: float
    # Only a map that they know.
    leads_to: str | None


def _details(pin: MapPin, pictures: Mapping[str, Mapping[str, Any]]) -> PinDetails | None:
    maps = {reference: known for reference, known in pictures.items() if known["details"]["map"]}
    if "map" not in maps:
        return None
    leads_to = maps["leads_to"]["thing"] if "leads_to" in maps else None
    bare = pin.subject_id == maps["map"]["subject"]
    if pin.leads_to_id and bare and not (leads_to or pin.label):
        return None  # all that it has to say is that there is another map
    on = maps["map"]["thing"]
    return {"map": on, "label": pin.label, "x": pin.x, "y": pin.y, "leads_to": leads_to}


PINS = KNOWABLES.add(
    Knowable(
        kind="pin",
        model=MapPin,
        depends_on={"map": PICTURES, "leads_to": PICTURES},
        details_given=_details,
        describe=lambda pin: f"the pin “{pin}” ({map_name(pin.map)})",
    )
)
