from typing import Any

from django.urls import path

from campaign.core.campaigns.lookups import rows_of
from campaign.core.campaigns.models import Seat
from campaign.core.characters.queries import the_party
from campaign.people.players.listening import pushes
from campaign.web.access import SeatRequest
from campaign.web.plugs import Place, panel


@panel(Place.BAR, "gm/people/players/view_as_menu.html", order=90)
def view_as_menu(request: SeatRequest, _: Place) -> dict[str, Any] | None:
    every = rows_of(request.campaign, Seat)
    seats = {seat.id: seat for seat in every if seat.user_id and not seat.is_gm}
    unseated = [c for c in the_party(request.campaign) if c.player_id not in seats]
    viewers = [*seats.values(), *unseated]
    return {"viewers": viewers} if viewers else None


player_urls = [path("pushes/", pushes, name="pushes")]
