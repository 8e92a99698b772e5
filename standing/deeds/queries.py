from typing import Any

from django.db.models import Exists, OuterRef, QuerySet, TextChoices

from campaign.core.campaigns.models import Campaign
from standing.deeds.models import (
    Conditions,
    Consequence,
    Course,
    Deed,
    DeedGroup,
    OpenDeed,
    Surroundings,
)

RECENT = 200


class Status(TextChoices):
    UNSEEN = "unseen", "Nobody saw it"
    WAITING = "waiting", "Seen, and still open"
    CLOSED = "closed", "Seen, and closed"


_FILTERS: dict[str, dict[str, Any]] = {
    Status.UNSEEN: {"witnessed": False},
    Status.WAITING: {"open__isnull": False},
    Status.CLOSED: {"witnessed": True, "open": None},
}


def came_out(campaign: Campaign) -> Exists:
    """An annotation for deeds: whether the GM has taken any step but Hold."""
    return Exists(revelations(campaign).filter(deed=OuterRef("id")))


def deeds(
    campaign: Campaign,
    *,
    character: str | None = None,
    location: str | None = None,
    status: Status | None = None,
) -> QuerySet[Any]:
    """The log, newest first. Each deed says whether it is `waiting`, and whether `revealed`."""
    keys = {"character": character, "location": location}
    found = Deed.objects.filter(
        campaign=campaign,
        **campaign.ids_of({name: key for name, key in keys.items() if key}),
        **(_FILTERS[status] if status else {}),
    )
    return found.order_by("-serial").annotate(
        waiting=Exists(OpenDeed.objects.filter(deed=OuterRef("id"))),
        revealed=came_out(campaign),
    )


def revelations(campaign: Campaign) -> QuerySet[Consequence]:
    return Consequence.objects.filter(campaign=campaign).exclude(step=Course.HOLD)


def groups(campaign: Campaign) -> QuerySet[DeedGroup]:
    return DeedGroup.objects.filter(campaign=campaign, archived=False).order_by("serial")


def last_deed(campaign: Campaign) -> Deed | None:
    return (
        Deed.objects.filter(campaign=campaign).select_related("location").order_by("serial").last()
    )


def remembered(campaign: Campaign, last: Deed | None) -> Surroundings | None:
    """The scene's time and crowd: as the GM set them or as the last deed had them, if later.

    A deed does not save them to `Conditions`, since no deed could then be undone by itself.
    """
    since = last.serial if last else 0
    return Conditions.objects.filter(campaign=campaign, touched__gt=since).first() or last


def recent_types(campaign: Campaign) -> list[str]:
    latest = Deed.objects.filter(campaign=campaign).order_by("-serial")[:RECENT]
    return sorted(dict(latest.values_list("folded", "deed_type")).values())
