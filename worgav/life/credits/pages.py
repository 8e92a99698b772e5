from typing import Any

from django.http import HttpResponse

from campaign.web.access import SeatRequest
from rules.worgav.gear import in_credits
from worgav.champions.queries import champion_for
from worgav.life.credits.player import purses
from worgav.life.guardians.pages import known_of, life_form


def paying_form(
    request: SeatRequest, character: str, *arguments: Any, lead: str = "", **options: Any
) -> HttpResponse:
    """A `life_form` for something that costs credits. It says how many there are to spend."""
    champion = champion_for(request.seat, character)
    purse = in_credits(known_of(request.campaign, champion, purses)["balance"])
    lead = f"{lead.strip()} {champion} has {purse}.".strip()
    return life_form(request, character, *arguments, lead=lead, **options)
