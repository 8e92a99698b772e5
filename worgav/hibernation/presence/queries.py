from datetime import datetime
from typing import Literal, TypedDict

from django.db.models import (
    DurationField,
    Exists,
    Expression,
    Func,
    IntegerField,
    OuterRef,
    Q,
    QuerySet,
    Subquery,
)
from django.db.models.fields.json import KT
from django.db.models.functions import Cast, Coalesce, Now

from campaign.core.campaigns.models import Campaign
from campaign.core.campaigns.seating import members
from campaign.core.house_rules.models import HouseRules
from campaign.world.story.models import GameSession
from worgav.hibernation.presence.house_rules import PRESENCE_RULES, PresenceRules
from worgav.hibernation.presence.models import Presence


def in_minutes(count: Expression) -> Func:
    template = "make_interval(mins => %(expressions)s)"
    return Func(count, template=template, output_field=DurationField())


_RULES = HouseRules.objects.filter(campaign=OuterRef("seat__campaign"), slug=PRESENCE_RULES.slug)
_CHOSEN = Subquery(_RULES.values_list(Cast(KT("values__idle_minutes"), IntegerField())))
# Of a `Presence`: seen within the minutes that its campaign allows.
LATELY = Q(seen_at__gt=Now() - in_minutes(Coalesce(_CHOSEN, PresenceRules.idle_minutes)))


def present() -> QuerySet[Presence]:
    """Those who are here now, in every campaign. Nobody is idle while a game session is open."""
    in_play = GameSession.objects.filter(campaign=OuterRef("seat__campaign"), closed_on="")
    active = LATELY | Exists(in_play)
    return Presence.objects.filter(active, left="", seat__user__isnull=False)


Status = Literal["here", "idle", "unseen", "signed_out", "stepped_away", "marked"]


class Attendance(TypedDict):
    member: str
    name: str
    status: Status
    seen_at: datetime | None


def attendance(campaign: Campaign) -> list[Attendance]:
    here = Exists(present().filter(seat=OuterRef("id")))
    lines: list[Attendance] = []
    for seat in members(campaign).select_related("presence").annotate(here=here):
        seen = getattr(seat, "presence", None)
        absent: Status = (seen.left or "idle") if seen else "unseen"
        status: Status = "here" if seat.here else absent
        seen_at = seen.seen_at if seen else None
        lines.append({"member": seat.key, "name": seat.name, "status": status, "seen_at": seen_at})
    return lines
