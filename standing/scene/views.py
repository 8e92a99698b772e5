from collections.abc import Iterable
from typing import Any

from campaign.core.campaigns.models import Campaign, Game
from campaign.web.access import SeatRequest
from campaign.web.plugs import LINKS, Chapter, Link, Place, panel
from campaign.world.scene import queries
from campaign.world.scene.models import Scene
from standing.records.grid import AT_HAND
from standing.scene.stances import alike, applying, stances

# In any other game, the scene's page has nothing that the Table lacks.
LINKS.add(Link(Chapter.TABLE, "The scene", "scene", Game.CODEX, order=5))


@panel(Scene, "gm/standing/scene/stances.html", Game.CODEX, order=10)
def of_scene(request: SeatRequest, _: Scene) -> dict[str, Any]:
    present = queries.present(request.campaign)
    characters = queries.characters_present(request.campaign)
    return {
        "present": present,
        "stances": stances(characters, present),
        "applying": applying(request.campaign, characters, present),
    }


@panel(Place.SCENE, "gm/standing/scene/summary.html", Game.CODEX)
def summary(request: SeatRequest, _: Place) -> dict[str, Any] | None:
    present = queries.present(request.campaign)
    groups = present and alike(stances(queries.characters_present(request.campaign), present))
    return {"alike": groups} if groups else None


@AT_HAND.add
def in_the_scene(campaign: Campaign) -> Iterable[str]:
    return (member.holder_id for member in queries.present(campaign))
