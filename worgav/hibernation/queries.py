"""Which domains hibernate, and which are due. Every server uses the database's clock."""

from datetime import timedelta
from typing import Any

from django.db.models import (
    Case,
    Exists,
    F,
    OuterRef,
    Q,
    QuerySet,
    Subquery,
    Value,
    When,
)
from django.db.models.functions import Coalesce, Now

from campaign.core.campaigns.models import UNDELETED, Campaign, Game
from campaign.core.journal.models import Touch
from worgav.domains.models import Domain, Member
from worgav.hibernation.models import USUAL_MINUTES, Command, Doubt, Pace, Raid, State, Vigil
from worgav.hibernation.presence.queries import in_minutes, present

TICK = "hibernation.tick"
# How long a domain whose tick failed is left alone.
RETRY = timedelta(minutes=1)

_HERE = present().values("seat")
_CHAMPIONS = Member.objects.filter(champion__archived=False, champion__player__in=_HERE)
_ALLIES = Command.objects.filter(ally__seat__in=_HERE)

# Annotates a domain with its state right now.
STATE = Case(
    When(
        Q(archived=True) | Exists(_CHAMPIONS.filter(domain=OuterRef("id"))),
        then=Value(State.COMMANDED.value),
    ),
    When(Exists(_ALLIES.filter(ally__domain=OuterRef("id"))), then=Value(State.DELEGATED.value)),
    default=Value(State.HIBERNATING.value),
)
TICKS = Coalesce("vigil__ticks", 0)

_PACE = Pace.objects.filter(campaign=OuterRef("campaign"))
# These two annotate any row that has a campaign.
INTERVAL = in_minutes(Coalesce(Subquery(_PACE.values("minutes")), USUAL_MINUTES))
PAUSED = Exists(_PACE.filter(paused=True))
# The journal remembers a raid's tick even when it is undone, so the raid does not come again.
MET = Exists(Touch.objects.filter(row=OuterRef("id"), entry__kind=TICK))
# A raid is held for the GM if its domain has been awake, or restored, since it fell due.
HELD = Exists(Vigil.objects.filter(domain=OuterRef("domain"), changed_at__gt=OuterRef("at")))


def pace_of(campaign: Campaign) -> Pace:
    return Pace.objects.filter(campaign=campaign).first() or Pace(campaign=campaign)


def domains_with_state() -> QuerySet[Any]:
    """Every campaign's domains, each with its `state`."""
    played = Domain.objects.filter(UNDELETED, campaign__games__contains=[Game.WORGAV])
    return played.annotate(state=STATE)


def hibernating() -> QuerySet[Any]:
    return domains_with_state().filter(state=State.HIBERNATING, vigil__state=State.HIBERNATING)


def coming_raids() -> QuerySet[Raid]:
    return Raid.objects.filter(~MET, answered=False, domain__archived=False).order_by(
        "at", "serial"
    )


def raids_to_answer() -> QuerySet[Raid]:
    return coming_raids().filter(~HELD, at__lte=Now())


def due() -> QuerySet[Any]:
    raided = raids_to_answer().values("domain")
    time_is_up = Q(vigil__since__lte=Now() - INTERVAL) | Q(id__in=raided)
    sound = Q(vigil__failed_at=None) | Q(vigil__failed_at__lte=Now() - RETRY)
    return hibernating().filter(time_is_up, sound, ~PAUSED)


def doubts(campaign: Campaign) -> QuerySet[Doubt]:
    """The possible losses that wait for the GM, unless they have since edited the holding."""
    held = Doubt.objects.filter(holding__archived=False, holding__domain=F("domain"))
    return held.filter(campaign=campaign, domain__archived=False).order_by("serial")
