from django.db.models import Exists, F, OuterRef, QuerySet
from django.db.models.functions import Right

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.keys import KEY_LENGTH
from campaign.core.rows.prepared import Columns, prepared
from campaign.core.subjects.models import Text
from campaign.world.clocks.models import ProgressClock
from campaign.world.knowledge.models import Fact


def running(campaign: Campaign) -> QuerySet[ProgressClock]:
    """A clock stops when it is archived, and also when its subject is."""
    live = ProgressClock.objects.filter(campaign=campaign, archived=False)
    return live.exclude(subject__archived=True)


def with_known(clocks: QuerySet[ProgressClock]) -> QuerySet[ProgressClock]:
    """Gives each its subject, and `known`: whether any character knows of it."""
    facts = Fact.objects.filter(
        campaign=OuterRef("campaign"), thing=Right(OuterRef("id"), KEY_LENGTH)
    )
    return clocks.select_related("subject").annotate(known=Exists(facts))


@prepared
def busiest(campaign: Campaign, *, most: int) -> QuerySet[ProgressClock]:
    return with_known(running(campaign).filter(settled=False)).order_by("-last_used")[:most]


@prepared
def clocks_of(subject: str) -> QuerySet[ProgressClock]:
    return ProgressClock.objects.filter(subject=subject, archived=False).order_by("serial")


@prepared
def waiting(campaign: Campaign, *, most: int) -> Columns:
    """Those that are full, and that the GM has yet to deal with."""
    full = running(campaign).filter(filled=F("segments"), settled=False)
    return full.order_by("serial").values_list("id", "name")[:most]


def secret_of(clock: ProgressClock) -> Text | None:
    """None also where it was removed."""
    secret = clock.secret
    return secret if secret and not (secret.archived or secret.subject.archived) else None
