"""What a character knows of their quests, for their home page and their wiki alike."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypedDict

from django.db.models import QuerySet

from campaign.core.campaigns.lookups import rows_with
from campaign.core.campaigns.models import Campaign, Game
from campaign.core.players.sections import Change, character_section
from campaign.core.rows.keys import key_of
from campaign.core.rows.prepared import prepared
from campaign.core.subjects.models import SubjectKind
from campaign.world.knowledge.kinds import KNOWABLES, Knowable
from campaign.world.knowledge.models import Fact, KnownSubject, Reveal
from campaign.world.knowledge.names import pair_id
from rules.steps import counted
from standing.awards.models import Quest, Status
from standing.awards.queries import STATUS
from standing.quests.models import Objective

OBJECTIVE = "objective"
# Of the quests that are done or have failed. The rest are still in their wiki.
MOST_ENDED = 20

KNOWABLES.add(
    Knowable(
        kind=OBJECTIVE,
        model=Objective,
        ends=("quest",),
        text="text",
        details=lambda objective: {"done": objective.done},
        comes_with_subject=lambda objective: not objective.hidden,
        describe=lambda objective: f"the objective {objective}",
    )
)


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
    known: KnownSubject,
    giver: KnownSubject | None,
    facts: Iterable[Fact],
    positions: Mapping[str, int],
) -> KnownQuest:
    """`quest` is from `with_status`. `positions` orders its objectives, by their keys."""
    ordered = sorted(facts, key=lambda fact: (positions.get(fact.thing, 0), fact.serial))
    whole = known.revealed
    return KnownQuest(
        id=quest.key,
        name=known.name,
        status=Status(quest.status) if whole else None,
        giver={"id": key_of(giver.subject_id), "name": giver.name} if whole and giver else None,
        objectives=[{"id": f.thing, "text": f.text, "done": f.details["done"]} for f in ordered],
        rewards=_rewards(campaign, quest) if whole and quest.rewards_shown else [],
    )


def _rewards(campaign: Campaign, quest: Quest) -> list[str]:
    """Never its Standing or Reputation, from which a player could work out a hidden score."""
    paid = [
        quest.xp and f"{quest.xp:,} XP each",
        quest.coins and f"{counted(quest.coins, 'coin')} each",
    ]
    return [each for each in (*(paid if campaign.plays(Game.BASE) else ()), quest.rewards) if each]


@prepared
def with_status(ids: Sequence[str]) -> QuerySet[Any]:
    return Quest.objects.filter(id__in=ids).annotate(status=STATUS)


def positions_in(quests: Sequence[str]) -> dict[str, int]:
    return {row.key: row.position for row in rows_with(Objective, "quest", quests)}


@prepared
def _heard_of(characters: Sequence[str]) -> QuerySet[KnownSubject]:
    known = KnownSubject.objects.filter(character__in=characters, kind=SubjectKind.QUEST)
    return known.order_by("searchable", "name", "subject_id")


@prepared
def _facts(characters: Sequence[str], quests: Sequence[str]) -> QuerySet[Fact]:
    return Fact.objects.filter(character__in=characters, subject__in=quests, kind=OBJECTIVE)


def in_words(before: Sequence[KnownQuest], after: Sequence[KnownQuest]) -> Iterator[Change]:
    """The wiki already tells of a new page, a new name and each objective's words."""
    held = {quest["id"]: quest for quest in before}
    for now in after:
        name, was = f"“{now['name']}”", held.get(now["id"])
        if now["status"] and not (was and was["status"] == now["status"]):
            yield Change(f"That {name} is marked “{now['status'].label}”")
        if now["giver"] and not (was and was["giver"] == now["giver"]):
            yield Change(f"That {name} is for “{now['giver']['name']}”")
        if now["rewards"] and not (was and was["rewards"] == now["rewards"]):
            yield Change(f"The rewards of {name}: {'; '.join(now['rewards'])}")
        if not was:
            continue
        if was["giver"] and not now["giver"]:
            yield Change(f"They no longer see whom {name} is for", only_loses=True)
        if was["rewards"] and not now["rewards"]:
            yield Change(f"They no longer see the rewards of {name}", only_loses=True)
        old, new = ([each["id"] for each in quest["objectives"]] for quest in (was, now))
        if old != new and set(old) == set(new):
            yield Change(f"The objectives of {name} change their order")


@character_section(
    "quests",
    "player/standing/quests/quests.html",
    watches=(Quest, Objective, Reveal, KnownSubject),
    in_words=in_words,
    order=8,
)
def quests(campaign: Campaign, characters: Sequence[str]) -> dict[str, list[KnownQuest]]:
    found: dict[str, list[KnownQuest]] = {character: [] for character in characters}
    if not (heard := _heard_of(characters)):
        return found
    rows = {quest.id: quest for quest in with_status(list({k.subject_id for k in heard}))}
    heard = _listed(heard, rows)
    ids = list({known.subject_id for known in heard})
    giver_ids = {k.id: pair_id(k.character_id, rows[k.subject_id].target_id or "") for k in heard}
    givers = {row.id: row for row in rows_with(KnownSubject, "id", set(giver_ids.values()))}
    facts = defaultdict(list)
    for fact in _facts(characters, ids):
        facts[pair_id(fact.character_id, fact.page_id)].append(fact)
    positions = positions_in(ids) if facts else {}
    for known in heard:
        quest, giver = rows[known.subject_id], givers.get(giver_ids[known.id])
        found[known.character_id].append(
            known_quest(campaign, quest, known, giver, facts[known.id], positions)
        )
    return found


def _listed(heard: Sequence[KnownSubject], rows: Mapping[str, Any]) -> list[KnownSubject]:
    """By status and then by name. A status that they do not know must not decide the order."""

    def status(known: KnownSubject) -> str:
        return rows[known.subject_id].status if known.revealed else Status.OFFERED

    ended = defaultdict(list)
    for known in sorted(heard, key=lambda known: -rows[known.subject_id].serial):
        if status(known) in (Status.DONE, Status.FAILED):
            ended[known.character_id].append(known)
    older = {known for theirs in ended.values() for known in theirs[MOST_ENDED:]}
    kept = (known for known in heard if known not in older)
    return sorted(kept, key=lambda known: Status.values.index(status(known)))
