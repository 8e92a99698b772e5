from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign, Seat
from campaign.core.characters.queries import in_hand
from campaign.core.refusals import NotFound
from campaign.core.rows.prepared import prepared
from worgav.champions.models import Champion, LearnedSkill


def champions(campaign: Campaign) -> QuerySet[Champion]:
    """The party's sheets in its order, and then the NPCs'."""
    live = Champion.objects.filter(campaign=campaign, character__archived=False)
    return live.select_related("character").order_by("character__npc", "character__serial")


def champion_for(seat: Seat, character: str) -> Champion:
    """The sheet of the character in a URL. Raises `NotFound` for another player's."""
    sheets = Champion.objects.select_related("character")
    champion = sheets.filter(character=seat.campaign.id_of(character)).first()
    if champion is None or not in_hand(seat, champion.character):
        raise NotFound()
    return champion


def skills_of(characters: Iterable[Any]) -> QuerySet[LearnedSkill]:
    return LearnedSkill.objects.filter(character__in=characters, archived=False).order_by(
        "searchable", "serial"
    )


learned_by = prepared(skills_of)
