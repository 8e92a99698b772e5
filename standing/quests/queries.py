from collections import defaultdict
from collections.abc import Collection
from typing import Any

from django.db.models import Case, Func, IntegerField, OuterRef, QuerySet, Subquery, When
from django.db.models.functions import Right

from campaign.core.campaigns.models import Campaign
from campaign.core.characters.models import Character
from campaign.core.characters.queries import the_party
from campaign.core.rows.keys import KEY_LENGTH
from campaign.core.rows.prepared import prepared
from campaign.world.knowledge.models import Fact, KnownSubject
from standing.awards.models import Quest, Status
from standing.awards.queries import STATUS
from standing.quests.models import Objective

MOST_AT_THE_TABLE = 5


def by_status(campaign: Campaign) -> QuerySet[Any]:
    """The live quests, each with its `status`."""
    rank = Case(*(When(status=value, then=n) for n, value in enumerate(Status.values)))
    quests = Quest.objects.filter(campaign=campaign, archived=False).annotate(status=STATUS)
    return quests.order_by(rank, "searchable", "serial")


def status_of(quest: Quest) -> Status:
    return Status(quest.marked or Quest.objects.values_list(STATUS, flat=True).get(id=quest.id))


def under_way(campaign: Campaign) -> list[Any]:
    """The newest, with one more than the Table shows. `knowers` counts those who know each."""
    return _under_way(campaign, the_party(campaign))


def objectives_of(campaign: Campaign, quests: Collection[Quest]) -> dict[str, list[Any]]:
    """In order, by the quest's id. `knowers` counts those of the party who know each."""
    found = defaultdict(list)
    for row in _objectives(campaign, quests, the_party(campaign)) if quests else ():
        found[row.quest_id].append(row)
    return found


@prepared
def _under_way(campaign: Campaign, party: Collection[Character]) -> QuerySet[Any]:
    known = KnownSubject.objects.filter(subject=OuterRef("id"), character__in=party, revealed=True)
    quests = Quest.objects.filter(campaign=campaign, marked=Status.UNDER_WAY, archived=False)
    return quests.annotate(knowers=_count(known)).order_by("-serial")[: MOST_AT_THE_TABLE + 1]


@prepared
def _objectives(
    campaign: Campaign, quests: Collection[Quest], party: Collection[Character]
) -> QuerySet[Any]:
    key = Right(OuterRef("id"), KEY_LENGTH)
    known = Fact.objects.filter(campaign=campaign, thing=key, character__in=party)
    rows = Objective.objects.filter(quest__in=quests, archived=False)
    return rows.annotate(knowers=_count(known)).order_by("position", "serial")


def _count(rows: QuerySet[Any]) -> Subquery:
    # To the ORM a `Func` is no aggregate, so it groups by nothing.
    return Subquery(rows.values_list(Func("pk", function="COUNT", output_field=IntegerField())))
