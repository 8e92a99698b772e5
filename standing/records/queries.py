"""Reading Standing. Every page, endpoint and projection gets it from here."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from django.db.models import QuerySet

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Campaign
from campaign.core.characters.models import Character
from campaign.core.journal.models import REDO, UNDO, Touch, Use
from campaign.core.rows.caching import request_cached
from campaign.core.rows.prepared import Columns, prepared
from campaign.world.cast.models import CastMember, Kind, Tie
from campaign.world.places.models import Area, Culture, Location
from rules.standing.attitude import Attitude, attitude
from rules.standing.tiers import Caps, Standing, Tier
from standing.records.defaults import Default, all_defaults, defaults
from standing.records.defaults import Pair as Pair
from standing.records.house_rules import CAPS
from standing.records.models import Record

# Every model that a Standing is read from, for the `watches` of a section that shows one.
STANDING_ROWS = (Record, Character, CastMember, Tie, Culture, Area, Location)
_STORED = "character", "target", "tier", "score"


class Standings:
    """The Standing of some characters with some holders, whether or not it has ever changed."""

    def __init__(
        self,
        characters: Collection[str],
        holders: Collection[str],
        only: Iterable[Pair] | None = None,
    ) -> None:
        """If only a few of the pairs will be looked up, list them in `only` to save work."""
        self._stored = _stored(_between(characters, holders) if characters and holders else [])
        pairs = product(characters, holders) if only is None else only
        untouched = {pair[1] for pair in pairs if pair not in self._stored}
        self._defaults = defaults(characters, untouched)

    def __getitem__(self, pair: Pair) -> Standing:
        if stored := self._stored.get(pair):
            return _standing(*stored)
        return self._defaults[pair].ruling.result if pair in self._defaults else Standing()

    def is_stored(self, pair: Pair) -> bool:
        return pair in self._stored


def not_neutral(
    campaign: Campaign, characters: Collection[str], kinds: Collection[str] = Kind.values
) -> dict[Pair, Standing]:
    """Each record in play whose tier, stored or default, is not Neutral. It loads no cast."""
    stored = _stored(_in_play_with(campaign, characters, kinds))
    starts = all_defaults(characters, kinds)
    found = {pair: starts[pair].ruling.result for pair in starts.keys() - stored.keys()}
    found |= {pair: _standing(*row) for pair, row in stored.items() if row[0] != Tier.NEUTRAL}
    return {pair: standing for pair, standing in found.items() if standing.tier is not Tier.NEUTRAL}


def in_play(campaign: Campaign) -> QuerySet[Record]:
    """Skips archived entries, and members, who share their Affiliation's record."""
    return Record.objects.filter(
        campaign=campaign, target__archived=False, target__affiliation=None
    )


@prepared
def _between(characters: Collection[str], holders: Collection[str]) -> Columns:
    return Record.objects.filter(character__in=characters, target__in=holders).values_list(*_STORED)


@prepared
def _in_play_with(
    campaign: Campaign, characters: Collection[str], kinds: Collection[str]
) -> Columns:
    theirs = in_play(campaign).filter(character__in=characters, target__kind__in=kinds)
    return theirs.values_list(*_STORED)


def _stored(rows: Iterable[tuple[Any, ...]]) -> dict[Pair, tuple[str, int]]:
    """Keeps plain tuples, since making a `Standing` of each is slow and most are never used."""
    return {(character, holder): (tier, score) for character, holder, tier, score in rows}


def _standing(tier: str, score: int) -> Standing:
    return Standing(Tier(tier), score)


@dataclass(frozen=True)
class Cell:
    """One record, ready to show to a GM."""

    character: Character
    holder: CastMember
    standing: Standing
    caps: Caps

    @property
    def pair(self) -> Pair:
        return self.character.id, self.holder.id

    @property
    def cap(self) -> int | None:
        return self.caps.of(self.standing.tier)

    @property
    def cap_is_house(self) -> bool:
        return self.caps.is_house(self.standing.tier)

    @property
    def attitude(self) -> Attitude:
        return attitude_of(self.holder, self.standing)


def attitude_of(holder: CastMember, standing: Standing) -> Attitude:
    return attitude(standing.tier, affiliation=holder.is_affiliation, dead=holder.dead)


@dataclass(frozen=True)
class Outlook:
    """The subject of panels above a record's history. Panels for a `Cell` go in the margin."""

    cell: Cell


def cells(
    campaign: Campaign, characters: Sequence[Character], holders: Sequence[CastMember]
) -> list[list[Cell]]:
    """A row for each holder, with a cell for each character."""
    caps = CAPS.of(campaign)
    standings = Standings([c.id for c in characters], [h.id for h in holders])
    return [[Cell(c, h, standings[c.id, h.id], caps) for c in characters] for h in holders]


def cell_at(campaign: Campaign, character: str, target: str) -> Cell:
    """The record that a URL names. For a member, that is their Affiliation's."""
    member = row_in(campaign, CastMember, target)
    who = row_in(campaign, Character, character)
    return cells(campaign, [who], [member.affiliation or member])[0][0]


@request_cached
def stored_record(pair: Pair) -> Record | None:
    """None until its first change."""
    return Record.objects.filter(character=pair[0], target=pair[1]).first()


def default_reason(pair: Pair) -> str:
    """Why the record starts where it does."""
    if record := stored_record(pair):
        return record.floor_reason
    return defaults(pair[:1], pair[1:]).get(pair, Default()).reason


def history(pair: Pair) -> QuerySet[Touch]:
    """The changes to a record, newest first. Undone changes are left out."""
    record = Record.objects.filter(character=pair[0], target=pair[1]).values("id")[:1]
    changes = Touch.objects.filter(row=record, use=Use.WROTE, entry__undone_by=None)
    return changes.exclude(entry__kind__in=[UNDO, REDO]).order_by("-serial")


def standing_before(change: Touch) -> Standing:
    after: Any = change.after
    return _in_snapshot(change.before) if change.before else Standing(Tier(after["floor"]))


def standing_after(change: Touch) -> Standing:
    return _in_snapshot(change.after)


def _in_snapshot(snapshot: Any) -> Standing:
    return _standing(snapshot["tier"], snapshot["score"])
