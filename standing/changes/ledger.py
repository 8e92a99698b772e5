"""Every change to a Standing record goes through the `Ledger`, whatever its reason."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import NotRequired, TypedDict

from django.db.models import QuerySet

from campaign.core.characters.models import Character
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid
from campaign.core.rows.prepared import prepared
from campaign.world.cast.models import CastMember
from rules.standing import membership
from rules.standing import tiers as rule
from rules.standing.attitude import shift
from rules.standing.membership import MemberActs
from rules.standing.tiers import Change, Effect, Standing, Tier
from rules.steps import Ruling, Step, listed
from standing.praise.events import update_praise
from standing.records.defaults import Default, Pair, defaults
from standing.records.house_rules import CAPS
from standing.records.models import HeldAct, Move, Record
from standing.records.queries import attitude_of
from standing.records.services import holders_of
from standing.tracking.notices import tell_trackers
from standing.tracking.reasons import say_who_reads, tidied

MOST_MOVES = 2_000


class Moved(TypedDict):
    character: str
    target: str
    tier: Tier
    score: int | None
    # Present if the act was toward a secret member. The record has then not changed.
    held: NotRequired[bool]


class Changes(TypedDict):
    changes: list[Moved]


@prepared
def _records(characters: Sequence[Character], holders: Sequence[str]) -> QuerySet[Record]:
    return Record.objects.filter(character__in=characters, target__in=holders)


class Ledger:
    """Loads some characters' records with some targets. Change them, then call `close` once."""

    def __init__(
        self, work: UnitOfWork, characters: Sequence[Character], targets: Sequence[CastMember]
    ) -> None:
        if not characters:
            raise Invalid("Choose at least one character.", "characters")
        if len(characters) * len(targets) > MOST_MOVES:
            raise Invalid(f"One act can change at most {MOST_MOVES:,} records.", "characters")
        self.work = work
        self.caps = CAPS.read(work)
        self.moves: list[Move] = []
        self._holders = holders_of(work, targets, "target")
        holder_ids = [holder.id for holder in self._holders.values()]
        self._defaults = defaults([character.id for character in characters], holder_ids)
        rows = _records(characters, holder_ids)
        self._records = {(row.character_id, row.target_id): row for row in rows}
        self._unmoved: set[Pair] = set()
        self._held: list[HeldAct] = []

    def apply(self, character: Character, target: CastMember, change: Change) -> Move:
        """Apply an act toward the target. For a secret member, hold it and change nothing."""
        if target.secret_membership:
            return self._hold(character, target, change)
        return self.apply_openly(character, target, change)

    def apply_openly(self, character: Character, target: CastMember, change: Change) -> Move:
        holder, now = self._holders[target.id], self.record(character, target).standing
        ruling = rule.apply(now, change, self.caps)
        if holder != target:
            way = MemberActs(holder.member_acts)
            left = membership.counted(now, change, way, affiliation=holder.name)
            ruling = rule.apply(now, left.result, self.caps)
            terms = (
                [Step(f"Your note on exceptions: {holder.member_terms}")]
                if holder.member_terms
                else []
            )
            ruling = Ruling(ruling.result, (*left.steps, *terms, *ruling.steps))
        return self._write(character, target, ruling, rule.effect_of(now, change))

    def move(
        self,
        character: Character,
        target: CastMember,
        ruling_on: Callable[[Standing], Ruling[Standing]],
    ) -> Move:
        """Make a change that is not an act, such as an override. It is neither help nor harm."""
        if target.secret_membership:
            holder = self._holders[target.id]
            raise Invalid(f"{target} is a secret member. Name {holder} itself.", "target")
        ruling = ruling_on(self.record(character, target).standing)
        return self._write(character, target, ruling, Effect.NEITHER)

    def close(self, *, confirm_hated: bool, reason: str = "") -> Changes:
        """Save the records, tell the players who track them, update Praise, and explain it all."""
        made = [move for move in self.moves if not move.held]
        if doomed := [m for m in made if m.after.locked and not m.before.locked]:
            who = listed([f"{move.holder} will hate {move.character}" for move in doomed])
            self.work.confirm("confirm_hated", confirm_hated, f"{who} permanently.")
        self.work.save(*(self.record(move.character, move.target) for move in made), *self._held)
        self.work.entry.secret |= any(move.target.secret_membership for move in self.moves)
        reason = tidied(reason)
        if made:
            tell_trackers(self.work, made, self.caps, reason)
            update_praise(self.work, made)
        for move in self.moves:
            self.work.explain(move.headline, move.steps)
        say_who_reads(self.work, reason)
        return {"changes": [_moved(move) for move in self.moves]}

    def record(self, character: Character, target: CastMember) -> Record:
        holder = self._holders[target.id]
        pair = character.id, holder.id
        if pair not in self._records:
            record = self.work.new(Record, character=character, target=holder, score=0)
            self.fix_default(record)
            record.tier = record.floor
            self._records[pair] = record
            self._unmoved.add(pair)
        return self._records[pair]

    def fix_default(self, record: Record) -> None:
        """Store the present default as the record's floor."""
        default = self._defaults.get((record.character_id, record.target_id)) or Default()
        self.work.read_ids(default.grounds)
        record.floor, record.floor_reason = default.ruling.result.tier, default.reason

    def _write(
        self, character: Character, target: CastMember, ruling: Ruling[Standing], effect: Effect
    ) -> Move:
        holder = self._holders[target.id]
        record = self.record(character, target)
        before, after = record.standing, ruling.result
        record.tier, record.score = after.tier, after.score
        record.touched, record.day = self.work.entry.serial, self.work.entry.day

        steps = []
        if holder != target:
            steps.append(Step(f"{target} is a member of {holder}, and shares its record."))
        if (pair := (character.id, holder.id)) in self._unmoved and pair in self._defaults:
            steps += self._defaults[pair].ruling.steps
            self._unmoved.remove(pair)
        was, now = attitude_of(holder, before), attitude_of(holder, after)
        steps += [*ruling.steps, *shift(was, now, target=holder.name, character=character.name)]
        self.moves.append(Move(character, target, holder, before, after, steps, effect))
        return self.moves[-1]

    def _hold(self, character: Character, target: CastMember, change: Change) -> Move:
        holder, now = self._holders[target.id], self.record(character, target).standing
        # An impossible result is refused now, and not when it is applied.
        rule.apply(now, change, self.caps)
        worth = asdict(change) | {"tier": change.tier or "", "effect": change.effect or ""}
        self._held.append(
            self.work.new(
                HeldAct, character=character, target=target, held_by=self.work.entry.serial, **worth
            )
        )
        steps = [
            Step(f"{target} is secretly a member of {holder}. A change now could give that away."),
            Step(f"This act ({change}) waits in Loose ends, for you to apply or drop.", house=True),
        ]
        self.moves.append(Move(character, target, holder, now, now, steps, Effect.NEITHER, True))
        return self.moves[-1]


def _moved(move: Move) -> Moved:
    moved = Moved(
        character=move.character.key,
        target=move.holder.key,
        tier=move.after.tier,
        score=move.after.shown_score,
    )
    return {**moved, "held": True} if move.held else moved
