from collections.abc import Sequence

from django.db.models import QuerySet

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Campaign, Seat
from campaign.core.characters.queries import in_hand
from campaign.core.journal.models import REDO, UNDO, Entry, Touch
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, NotFound
from rules.worgav.bodies import Vitality
from rules.worgav.combat import Trial
from worgav.champions.models import Champion
from worgav.encounters.models import Encounter, Unit

ENTRIES_SHOWN = 3


def in_play() -> QuerySet[Unit]:
    """The units of Champions in encounters that have begun, and not ended."""
    return Unit.objects.filter(
        encounter__ended=False, encounter__round__gt=0, body__champion__isnull=False
    )


def unit_for(campaign: Campaign, seat: Seat | None, key: str) -> Unit:
    """A player can find only their own Champion's unit, and only in a running encounter."""
    whole = seat is None or seat.is_gm
    units = Unit.objects.all() if whole else in_play()
    unit = row_in(campaign, units.select_related("encounter", "body", "champion"), key)
    if not (whole or (unit.champion and in_hand(seat, unit.champion))):
        raise NotFound()
    return unit


def momentum_hype(work: UnitOfWork, champions: Sequence[Champion]) -> dict[str, int]:
    units = in_play().filter(champion__in=[each.character_id for each in champions])
    hyped = work.read(units.exclude(momentum=0, bonus=0))
    return {unit.champion_id or "": unit.hype for unit in hyped}


def check_may_part(work: UnitOfWork, champion: Champion) -> None:
    """A Guardian cannot leave its host to escape what a fight has already done to it."""
    for unit in work.read(in_play().filter(body__champion=champion.character_id)):
        if unit.body.state == Vitality.DEAD:
            raise Conflict("This host is dead. The Guardian leaves it when the encounter ends.")
        if unit.present and Trial.MORTALITY in unit.owed:
            raise Conflict(f"{champion} must first roll Mortality in the fight.")
        if unit.present and unit.catastrophe:
            raise Conflict(f"The GM must first rule on the catastrophe of {champion}.")


def latest_entries(encounter: Encounter) -> list[Entry]:
    """What was last done in it, newest first."""
    touches = Touch.objects.filter(row=encounter.id, entry__undone_by=None)
    recent = touches.exclude(entry__kind__in=(UNDO, REDO)).order_by("-serial")[:ENTRIES_SHOWN]
    return list(Entry.objects.filter(id__in=recent.values("entry")).order_by("-serial"))
