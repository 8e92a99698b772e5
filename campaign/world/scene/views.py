from typing import Any

from django.urls import path

from campaign.core.campaigns.models import Campaign
from campaign.core.characters.queries import the_party
from campaign.core.subjects.models import SubjectRow
from campaign.web.access import Context, SeatRequest, gm_shows
from campaign.web.actions import action_view, tap_view
from campaign.web.forms import CampaignForm
from campaign.web.plugs import SHORTCUTS, Place, Shortcut, panel
from campaign.world.cast.models import CastMember
from campaign.world.scene import queries, services
from campaign.world.scene.forms import ArrivalForm, PlaceForm, PresenceForm

SHORTCUTS.add(Shortcut("Move the party", "scene-place", "change scene place go travel"))
SHORTCUTS.add(Shortcut("Bring somebody into the scene", "scene-arrivals", "cast arrive enter"))


def _on_stage(campaign: Campaign) -> dict[str, Any]:
    here = queries.characters_present(campaign)
    return {
        "scene": queries.current_scene(campaign),
        "present": queries.present(campaign),
        "party": [(character, character in here) for character in the_party(campaign)],
    }


@gm_shows("gm/world/scene/scene.html")
def scene(request: SeatRequest) -> Context:
    return _on_stage(request.campaign)


@panel(Place.STAGE, "gm/world/scene/stage.html")
def stage(request: SeatRequest, _: Place) -> dict[str, Any]:
    return _on_stage(request.campaign)


@panel(Place.CARD, "gm/world/scene/of_card.html", order=90)
def bring_in(request: SeatRequest, row: SubjectRow) -> dict[str, Any] | None:
    can_come = isinstance(row, CastMember) and not row.archived
    return {} if can_come and row not in queries.present(request.campaign) else None


move = action_view(
    services.set_scene,
    PlaceForm,
    leads_to="table",
    title="Move the party",
    submit="Go there",
    template="gm/world/scene/move.html",
)
arrivals = action_view(
    services.set_presence,
    ArrivalForm,
    leads_to="table",
    title="Who arrives?",
    lead="If you have just made somebody up, type their name and choose New Individual.",
    submit="Add to the scene",
    template="gm/world/scene/arrivals.html",
)

gm_urls = [
    path("scene/", scene, name="scene"),
    path("scene/place/", move, name="scene-place"),
    path("scene/arrivals/", arrivals, name="scene-arrivals"),
    path("scene/presence/", tap_view(services.set_presence, PresenceForm), name="scene-presence"),
    path("scene/clear/", tap_view(services.set_scene, CampaignForm), name="scene-clear"),
]
