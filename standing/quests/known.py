"""How a quest stands, as players may know it. Their home page, wiki and API all read this."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Any, TypedDict

from django.db.models import QuerySet

from campaign.core.campaigns.lookups import rows_with
from campaign.core.campaigns.models import Campaign, Game
from campaign.core.rows.keys import key_of
from campaign.core.rows.prepared import prepared
from campaign.core.subjects.models import SubjectKind
from campaign.world.knowledge.models import Fact, KnownSubject
from campaign.world.wiki.pages import subjects_known
from campaign.world.wiki.readers import Reader
from rules.steps import counted
from standing.awards.models import Quest, Status
from standing.awards.queries import STATUS
from standing.quests.models import Objective

OBJECTIVE = "objective"


class KnownGiver(TypedDict):
    id: str
    name: str


class KnownObjective(TypedDict):
    id: str
    text: str
    done: bool


class KnownQuest(TypedDict):
    id: str
    name: str
    # Null, like the giver, where they have been told an objective but not shown the quest.
    status: Status | None
    giver: KnownGiver | None
    objectives: list[KnownObjective]
    # Each in words, if the GM shows them.
    rewards: list[str]


def known_quest(
    campaign: Campaign,
    quest: Any,
    name: str,
    giver: KnownSubject | None,
    objectives: Iterable[Fact],
    *,
    revealed: bool,
) -> KnownQuest:
    """`quest` is from `with_status`, and `giver` is its giver if they know them at all."""
    giver = giver if revealed and not quest.secret_giver else None
    return KnownQuest(
        id=quest.key,
        name=name,
        status=Status(quest.status) if revealed else None,
        giver={"id": key_of(giver.subject_id), "name": giver.name} if giver else None,
        objectives=[{"id": f.thing, "text": f.text, "done": f.details["done"]} for f in objectives],
        rewards=_rewards(campaign, quest) if revealed and quest.rewards_shown else [],
    )


def _rewards(campaign: Campaign, quest: Quest) -> list[str]:
    """Never its Standing or Reputation, from which a player could work out a hidden score."""
    paid = []
    if campaign.plays(Game.BASE):
        paid += [f"{quest.xp:,} XP each"] if quest.xp else []
        paid += [f"{counted(quest.coins, 'coin')} each"] if quest.coins else []
    return [*paid, quest.rewards] if quest.rewards else paid


def in_wiki(reader: Reader, only: str | None = None) -> dict[str, KnownQuest]:
    """By id, each quest as all of a player's characters know it together, or `only` that one."""
    heard = heard_of.build(reader.ids)
    rows = list(heard.filter(subject=only) if only else heard)
    quests = with_status({row.subject_id for row in rows})
    revealed = {row.subject_id for row in rows if row.revealed}
    named = subjects_known(reader, {pk for q in quests for pk in (q.id, q.target_id) if pk})
    facts: dict[str, dict[str, Fact]] = defaultdict(dict)
    for fact in objectives_known(reader.ids, [quest.id for quest in quests]):
        facts[fact.page_id].setdefault(fact.thing, fact)
    return {
        quest.id: known_quest(
            reader.campaign,
            quest,
            named[quest.id].name,
            named.get(quest.target_id),
            facts[quest.id].values(),
            revealed=quest.id in revealed,
        )
        for quest in quests
        if quest.id in named
    }


def objectives_known(characters: Sequence[str], quests: Collection[str]) -> list[Fact]:
    """In the GM's order."""
    if not (facts := _facts(characters, quests)):
        return []
    positions = {row.key: row.position for row in rows_with(Objective, "quest", quests)}
    return sorted(facts, key=lambda fact: (positions.get(fact.thing, 0), fact.serial))


@prepared
def heard_of(characters: Sequence[str]) -> QuerySet[KnownSubject]:
    known = KnownSubject.objects.filter(character__in=characters, kind=SubjectKind.QUEST)
    return known.order_by("searchable", "name", "subject_id")


@prepared
def with_status(ids: Collection[str]) -> QuerySet[Any]:
    return Quest.objects.filter(id__in=ids).annotate(status=STATUS)


@prepared
def _facts(characters: Sequence[str], quests: Collection[str]) -> QuerySet[Fact]:
    return Fact.objects.filter(character__in=characters, subject__in=quests, kind=OBJECTIVE)
