"""What the GM has prepared for each entry, and which quests are open to which characters."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.contrib.postgres.aggregates import ArrayAgg
from django.db.models import Case, CharField, Count, Exists, OuterRef, Q, QuerySet, Value, When

from campaign.core.campaigns.models import Campaign
from campaign.core.characters.models import Character
from campaign.core.rows.prepared import Columns, prepared
from campaign.world.calendar.queries import today
from campaign.world.cast.models import CastMember
from rules.calendar import GameDate
from rules.standing.quests import Bar, Closed, closed
from standing.awards.models import Completion, Favor, Gift, Quest, Status

_HANDED_IN = Exists(Completion.objects.filter(quest=OuterRef("id")))
# A quest that the GM has given no status is on offer until it is handed in for good.
STATUS = Case(
    When(~Q(marked=""), then="marked"),
    When(_HANDED_IN, season="", then=Value(Status.DONE.value)),
    default=Value(Status.OFFERED.value),
    output_field=CharField(),
)


def favors_toward(member: CastMember) -> list[Favor]:
    """The member's own favors and then their Affiliation's, each list oldest first."""
    rows = Favor.objects.filter(target__in={member.id, member.holder_id}, archived=False)
    return sorted(rows, key=lambda favor: (favor.target_id != member.id, favor.serial))


def gift_list(member: CastMember) -> QuerySet[Gift]:
    return Gift.objects.filter(target=member, archived=False).order_by("searchable")


def with_counts(gifts: QuerySet[Gift]) -> QuerySet[Any]:
    """Add `given`: how many times any character has given each gift."""
    return gifts.annotate(given=Count("givings"))


@dataclass(frozen=True)
class Availability:
    """Whether one character can hand in one quest today."""

    character: Character
    # Oldest first.
    completions: Sequence[Completion]
    closed: Closed | None


@dataclass(frozen=True)
class Posting:
    """A quest, as the board shows it."""

    quest: Quest
    chances: list[Availability]
    today: GameDate

    @property
    def open_to(self) -> list[Character]:
        return [chance.character for chance in self.chances if not chance.closed]

    @property
    def reopens(self) -> GameDate | None:
        """The next day on which it reopens for any of the characters."""
        dates = (chance.closed.reopens for chance in self.chances if chance.closed)
        return min(filter(None, dates), default=None)

    @property
    def season(self) -> str:
        """The name of its gathering season, in the campaign's calendar."""
        season = self.quest.gathered_in
        return self.today.season_name(season) if season else ""

    @property
    def out_of_season(self) -> bool:
        return any(c.closed and c.closed.bar is Bar.OUT_OF_SEASON for c in self.chances)


def on_offer(campaign: Campaign) -> QuerySet[Quest]:
    quests = Quest.objects.filter(campaign=campaign, archived=False, target__archived=False)
    return quests.exclude(target__affiliation__archived=True).select_related("target")


def postings(
    campaign: Campaign, quests: Iterable[Quest], characters: Sequence[Character]
) -> list[Posting]:
    quests = list(quests)
    if not quests:
        return []
    now, done = today(campaign), defaultdict(list)
    completions = Completion.objects.filter(quest__in=quests, character__in=characters)
    for row in completions.order_by("serial"):
        done[row.quest_id, row.character_id].append(row)

    def chance(quest: Quest, character: Character) -> Availability:
        theirs = done[quest.id, character.id]
        months = {row.month_number for row in theirs}
        return Availability(character, theirs, closed(quest.gathered_in, months, now))

    return [Posting(quest, [chance(quest, c) for c in characters], now) for quest in quests]


@dataclass(frozen=True)
class Gathering:
    """A gathering quest, with each month in which anybody handed it in."""

    label: str
    season: str
    months: list[int]

    def waits(self, day: GameDate) -> bool:
        """Whether it is in season on this day, and nobody has handed it in that month."""
        return day.season == self.season and day.month_number not in self.months


def gatherings(campaign: Campaign) -> list[Gathering]:
    return [Gathering(name, season, done) for _, name, season, done in _gatherings(campaign)]


@prepared
def _gatherings(campaign: Campaign) -> Columns:
    months = ArrayAgg(
        "completions__month_number", distinct=True, filter=Q(completions__isnull=False), default=[]
    )
    quests = on_offer(campaign).filter(target__dead=False).exclude(season="").order_by("serial")
    return quests.values_list("serial", "name", "season").annotate(months=months)
