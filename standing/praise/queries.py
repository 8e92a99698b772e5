"""Reading states. Every page, endpoint and preview gets them from here."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import product
from typing import NamedTuple

from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.prepared import Columns, prepared
from campaign.world.cast.models import CastMember, Kind, Tie
from rules.standing.praise import Cause, Circle, State, at_threshold
from rules.standing.tiers import Tier
from standing.praise.models import EventState, Suppression, Telling
from standing.records.queries import Standings, not_neutral

# A character's id, the holder's, and which state.
Key = tuple[str, str, str]
# Each entry's Friends and Rivals as (id, bond), by the entry's id.
Lists = dict[str, list[tuple[str, str]]]


class Reason(NamedTuple):
    """One cause of one state. The three parties are given by id."""

    character: str
    holder: str
    kind: str
    source: str
    cause: str

    @property
    def key(self) -> Key:
        return self.character, self.holder, self.kind

    @property
    def columns(self) -> dict[str, str]:
        """The filter that finds its `EventState`."""
        parties = {"character_id": self.character, "holder_id": self.holder}
        return {**parties, "kind": self.kind, "source_id": self.source}


def holding(field: str) -> dict[str, bool]:
    """Narrows rows to those whose `field` can hold a state: neither dead nor archived."""
    return {f"{field}__archived": False, f"{field}__dead": False}


class States:
    """The states that these holders have for these characters. With no holders, everybody's."""

    def __init__(
        self,
        campaign: Campaign,
        characters: Collection[str],
        holders: Collection[str] | None = None,
    ) -> None:
        everyone = holders is None
        if holders is None:
            candidates = not_neutral(campaign, characters, [Kind.AFFILIATION])
            lists = _lists({source for _, source in candidates}, end="owner")
        else:
            lists = _lists(holders, end="other")
            standings = Standings(characters, list(lists))
            candidates = {pair: standings[pair] for pair in product(characters, lists)}

        # Each cause that applies now, with its tier (a threshold) or whether it helped (an event).
        self.causes: dict[Reason, Tier | bool] = {}
        for (character, source), standing in candidates.items():
            given = thresholds(character, source, standing.tier, lists[source])
            self.causes |= dict.fromkeys(given, standing.tier)

        whose = characters, holders or ()
        for *event, helped in _held(*whose, model=EventState, last="helped", everyone=everyone):
            self.causes[Reason._make([*event, Cause.EVENT])] = helped
        suppressed = _held(*whose, model=Suppression, last="cause", everyone=everyone)
        self.suppressed = set(map(Reason._make, suppressed))
        self.active = self.causes.keys() - self.suppressed
        self.on = {reason.key for reason in self.active}


def _lists(entries: Collection[str], *, end: str) -> Lists:
    lists: Lists = defaultdict(list)
    for owner, other, bond in _ties(entries, end=end):
        lists[owner].append((other, bond))
    return lists


@prepared
def _ties(entries: Collection[str], *, end: str) -> Columns:
    """Affiliations' ties whose `end`, "owner" or "other", is one of these entries."""
    ties = Tie.objects.filter(owner__kind=Kind.AFFILIATION, owner__archived=False)
    ties = ties.filter(**holding("other"), **{f"{end}__in": entries})
    return ties.values_list("owner", "other", "bond")


@prepared
def _held(
    characters: Collection[str],
    holders: Collection[str],
    *,
    model: type[EventState | Suppression],
    last: str,
    everyone: bool,
) -> Columns:
    rows = model.objects.filter(character__in=characters, **holding("holder"))
    rows = rows if everyone else rows.filter(holder__in=holders)
    return rows.values_list(*Reason._fields[:4], last)


def thresholds(
    character: str, affiliation: str, tier: Tier, listed: Iterable[tuple[str, str]]
) -> Iterator[Reason]:
    """The states that this tier causes among the Affiliation's Friends and Rivals."""
    if given := at_threshold(tier, affiliation=True):
        for holder, bond in listed:
            if kind := given.get(Circle(bond)):
                yield Reason(character, holder, kind, affiliation, Cause.THRESHOLD)


def by_state(reasons: Iterable[Reason]) -> dict[Key, set[Reason]]:
    grouped = defaultdict(set)
    for reason in reasons:
        grouped[reason.key].add(reason)
    return grouped


def effect_of(holder: CastMember, kind: str) -> str:
    return holder.praise_effect if kind == State.PRAISE else holder.blowback_effect


@prepared
def tellings_of(characters: Collection[str], holders: Collection[str]) -> QuerySet[Telling]:
    return Telling.objects.filter(character__in=characters, holder__in=holders)


@prepared
def _tellings(campaign: Campaign) -> QuerySet[Telling]:
    told = Telling.objects.filter(campaign=campaign, character__archived=False)
    return told.select_related("character").order_by("serial")


def outdated_tellings(campaign: Campaign) -> list[Telling]:
    """What players were told about states that have since ended."""
    rows = _tellings(campaign)
    if not rows:
        return []
    on = States(campaign, {row.character_id for row in rows}, {row.holder_id for row in rows}).on
    return [row for row in rows if (row.character_id, row.holder_id, row.kind) not in on]
