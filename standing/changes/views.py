from django.http import HttpResponse
from django.urls import path

from campaign.core.campaigns.models import Game
from campaign.web.access import SeatRequest, at, gm_page
from campaign.web.actions import action_page
from campaign.web.signatures import form_for
from standing.changes.services import override_standing
from standing.records.queries import cell_at, stored_record


class OverrideForm(form_for(override_standing, "character", "target")):  # type: ignore[misc]
    together = ("tier", "score")


@gm_page(Game.CODEX)
def override(request: SeatRequest, character: str, target: str) -> HttpResponse:
    cell = cell_at(request.campaign, character, target)
    version = record.version if (record := stored_record(cell.pair)) else 0
    return action_page(
        request,
        override_standing,
        OverrideForm,
        title=f"Override {cell.character} with {cell.holder}",
        submit="Override",
        initial={"tier": cell.standing.tier, "score": cell.standing.score, "version": version},
        previews=True,
        then=at(request.campaign, "record", character, target),
    )


gm_urls = [path("standing/<key:character>/<key:target>/override/", override, name="override")]
