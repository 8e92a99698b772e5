from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from campaign.core.campaigns.lookups import rows_with
from campaign.core.campaigns.models import Campaign
from campaign.core.players.sections import Change, Tab, character_section
from campaign.world.knowledge.kinds import KNOWABLES, Knowable
from campaign.world.knowledge.models import KnownSubject, Reveal
from campaign.world.knowledge.names import pair_id
from campaign.world.party.queries import party_subjects
from campaign.world.recaps.learning import SUBJECT_NEWS, TELLINGS, Heading, Learned, Telling
from standing.awards.models import Quest, Status
from standing.awards.queries import STATUS
from standing.quests.known import (
    OBJECTIVE,
    KnownQuest,
    heard_of,
    known_quest,
    objectives_known,
    with_status,
)
from standing.quests.models import Objective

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

TELLINGS.add(
    Telling(
        OBJECTIVE,
        Heading.QUESTS,
        lambda fact: f"{fact.text} (done)" if fact.details.get("done") else fact.text,
        moves=True,
    )
)


@SUBJECT_NEWS.add
def for_a_recap(campaign: Campaign, subjects: Collection[str]) -> Iterator[Learned]:
    """The quests that have ended, of those that the whole party has been shown."""
    quests = Quest.objects.filter(id__in=subjects).annotate(status=STATUS).order_by("serial")
    ended = dict(quests.filter(status__in=[Status.DONE, Status.FAILED]).values_list("id", "status"))
    for pk, known in party_subjects(campaign, ended).items():
        if known.revealed:
            yield Learned(Heading.QUESTS, known.name, Status(ended[pk]).label)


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
    tab=Tab.STORY,
)
def quests(campaign: Campaign, characters: Sequence[str]) -> dict[str, list[KnownQuest]]:
    found: dict[str, list[KnownQuest]] = {character: [] for character in characters}
    if not (heard := heard_of(characters)):
        return found
    rows = {quest.id: quest for quest in with_status(list({k.subject_id for k in heard}))}
    heard = _listed(heard, rows)
    ids = list({known.subject_id for known in heard})
    giver_ids = {k.id: pair_id(k.character_id, rows[k.subject_id].target_id or "") for k in heard}
    givers = {row.id: row for row in rows_with(KnownSubject, "id", set(giver_ids.values()))}
    facts = defaultdict(list)
    for fact in objectives_known(characters, ids):
        facts[pair_id(fact.character_id, fact.page_id)].append(fact)
    for known in heard:
        quest, giver = rows[known.subject_id], givers.get(giver_ids[known.id])
        found[known.character_id].append(
            known_quest(
                campaign, quest, known.name, giver, facts[known.id], revealed=known.revealed
            )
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
