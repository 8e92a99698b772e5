"""The week ahead, from what one viewer knows."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from math import ceil
from random import Random
from typing import TypedDict

from django.utils import timezone

from campaign.core.campaigns.models import Seat
from campaign.core.refusals import Invalid
from rules.worgav.domains import GeneralOrder
from rules.worgav.forecast import forecast
from rules.worgav.hibernation import USUAL_STRENGTH, Enemy
from worgav.domains.managers import Manager
from worgav.hibernation.garrisons import garrisons, threats_to
from worgav.hibernation.models import MOST_STRENGTH, WEEK_MINUTES, Account
from worgav.hibernation.queries import HELD, coming_raids, pace_of

USUAL_SEARCHES, MOST_SEARCHES = 2, 100
# Enemies are remembered from this many of the latest ticks that named any.
MEMORY = 5


class Odds(TypedDict):
    orders: list[GeneralOrder]
    # Percentages. `margin` is their 95% margin of error.
    hidden: int
    held: int
    margin: int
    runs: int


class Week(TypedDict):
    ticks: int
    # The GM's threats and raids, or those that the domain has identified.
    enemies: list[str]
    # Whether their numbers are the caller's guess, as a player's always are.
    supposed: bool
    present: Odds
    tried: Odds | None


class RepeatableDice:
    """Seeded dice, so that a forecast is repeatable and says nothing about real rolls."""

    def __init__(self) -> None:
        self._draw = Random(0).random

    def roll(self, sides: int) -> int:
        return int(self._draw() * sides) + 1


def week_ahead(
    seat: Seat,
    manager: Manager,
    *,
    orders: Sequence[GeneralOrder] | None = None,
    searches: int = USUAL_SEARCHES,
    strength: int = USUAL_STRENGTH,
) -> Week:
    """`searches` and `strength` guess at an enemy. `orders` are compared with the present ones."""
    if not 0 <= searches <= MOST_SEARCHES:
        raise Invalid(f"Enter from 0 to {MOST_SEARCHES} searches a week.", "searches")
    if not 1 <= strength <= MOST_STRENGTH:
        raise Invalid(f"A strength is from 1 to {MOST_STRENGTH}.", "strength")
    pk, minutes = manager.domain.id, pace_of(seat.campaign).minutes
    ticks = WEEK_MINUTES // minutes
    garrison = garrisons([pk], None if manager.is_gm else seat.id)[pk]
    threats, raids = (threats_to([pk])[pk], _raids(pk, minutes)) if manager.is_gm else ([], {})
    names = [enemy.name for some in (threats, *raids.values()) for enemy in some]
    if supposed := not names:
        names = _identified(pk)
        chance = min(100, 100 * searches / ticks)
        threats = [Enemy("", name, strength, chance) for name in names or ["somebody"]]

    def odds(given: frozenset[GeneralOrder]) -> Odds:
        week = forecast(replace(garrison, orders=given), RepeatableDice(), ticks, threats, raids)
        return {
            "orders": [order for order in GeneralOrder if order in given],
            "hidden": round(100 * week.hidden),
            "held": round(100 * week.held),
            "margin": round(100 * week.margin),
            "runs": week.runs,
        }

    return {
        "ticks": ticks,
        "enemies": list(dict.fromkeys(names)),
        "supposed": supposed,
        "present": odds(garrison.orders),
        "tried": None if orders is None else odds(frozenset(orders)),
    }


def _raids(domain: str, minutes: int) -> dict[int, list[Enemy]]:
    now, raids = timezone.now(), defaultdict(list)
    for raid in coming_raids().filter(~HELD, domain=domain, at__lte=now + timedelta(weeks=1)):
        number = min(ceil((raid.at - now) / timedelta(minutes=minutes)), WEEK_MINUTES // minutes)
        raids[max(1, number)].append(Enemy(raid.id, raid.enemy, raid.strength))
    return raids


def _identified(domain: str) -> list[str]:
    named = Account.objects.filter(domain=domain, identified__len__gt=0).order_by("-number")
    latest = named.values_list("identified", flat=True)[:MEMORY]
    return sorted({name for names in latest for name in names})
