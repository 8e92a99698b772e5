from collections.abc import Sequence

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Campaign, Seat
from campaign.core.characters.queries import in_hand
from campaign.core.refusals import NotFound
from campaign.core.rows.prepared import prepared
from rules.worgav.actions import Outcome
from worgav.rolls.models import Roll

LOGGED = Q(place__isnull=False)
CALLED = Q(outcome="")
TALLIED = LOGGED & Q(banked=False)
UNRULED = Q(category__isnull=False, effect="")
_REPAIRS = Roll.objects.filter(
    LOGGED, repairs=OuterRef("id"), outcome__in=[o for o in Outcome if o.succeeds]
)
BROKEN = LOGGED & Q(repair_factor__isnull=False) & ~Exists(_REPAIRS)


def log_of(character_id: str) -> QuerySet[Roll]:
    """The Master's Log as its player has it, newest first."""
    return Roll.objects.filter(LOGGED, character=character_id).order_by("-place")


@prepared
def _ends_of_logs(*characters: str, most: int) -> QuerySet[Roll]:
    first, *rest = (log_of(character)[:most] for character in characters)
    return first.union(*rest, all=True)


def latest_rolls(characters: Sequence[str], most: int) -> list[Roll]:
    """The end of each of their logs, newest first, in one query."""
    if not characters:
        return []
    return sorted(_ends_of_logs(*characters, most=most), key=lambda roll: -(roll.place or 0))


def every_roll(campaign: Campaign) -> QuerySet[Roll]:
    """The GM's log, with its calls and secrets, newest first."""
    rolls = Roll.objects.filter(campaign=campaign).select_related("character")
    return rolls.order_by("-at", "-serial")


def roll_for(campaign: Campaign, seat: Seat | None, key: str, *, whole: bool) -> Roll:
    """Raises `NotFound` for another player's roll, and for a secret one unless `whole` is true."""
    roll = row_in(campaign, Roll.objects.select_related("character"), key)
    if not in_hand(seat, roll.character) or (roll.secret and not whole):
        raise NotFound()
    return roll
