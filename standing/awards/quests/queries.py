"""What is open to whom. The board, the Table, the plans and the refusals all ask here."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.contrib.postgres.aggregates import ArrayAgg
from django.db.models import Q, QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.characters.models import Character
from campaign.core.rows.prepared import Columns, prepared
from campaign.world.calendar.queries import today
from rules.calendar import GameDate
from rules.standing.quests import Bar, Closed, closed
from standing.awards.quests.models import Completion, Quest


@dataclass(frozen=True)
class Chance:
    """Where one character stands with one quest today."""

    character: Character
    # Oldest first.
    completions: Sequence[Completion]
    closed: Closed | None


@dataclass(frozen=True)
class Posting:
    """A quest, as the board shows it."""

    quest: Quest
    chances: list[Chance]
    today: GameDate

    @property
    def open_to(self) -> list[Character]:
        return [chance.character for chance in self.chances if not chance.closed]

    @property
    def reopens(self) -> GameDate | None:
        """The first day on which it opens to somebody to whom it is closed."""
        dates = (chance.closed.reopens for chance in self.chances if chance.closed)
        return min(filter(None, dates), default=None)

    @property
    def season(self) -> str:
        """As this world calls it."""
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
    for row in _completions(quests, characters):
        done[row.quest_id, row.character_id].append(row)

    def chance(quest: Quest, character: Character) -> Chance:
        theirs = done[quest.id, character.id]
        months = {row.month_number for row in theirs}
        return Chance(character, theirs, closed(quest.gathered_in, months, now))

    return [Posting(quest, [chance(quest, c) for c in characters], now) for quest in quests]


@prepared
def _completions(quests: Sequence[Quest], characters: Sequence[Character]) -> QuerySet[Completion]:
    return Completion.objects.filter(quest__in=quests, character__in=characters).order_by("serial")


@dataclass(frozen=True)
class Gathering:
    """A gathering quest, with each month in which anybody handed it in."""

    label: str
    season: str
    months: list[int]

    def waits(self, day: GameDate) -> bool:
        """It is in season, and nobody has handed it in that month."""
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
