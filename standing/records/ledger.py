"""Writing Standing. Whatever moves a record, for whatever reason, moves it here."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass

from django.db.models import QuerySet

from campaign.core.campaigns.lookups import by_id
from campaign.core.characters.models import Character
from campaign.core.hooks import Hook
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid
from campaign.core.rows.prepared import prepared
from campaign.world.cast.models import CastMember
from rules.standing import membership
from rules.standing import tiers as rule
from rules.standing.attitude import shift
from rules.standing.membership import MemberActs
from rules.standing.tiers import Change, Effect, Standing
from rules.steps import Ruling, Step, listed
from standing.records.defaults import Default, Pair, defaults
from standing.records.house_rules import CAPS
from standing.records.models import HeldAct, Record
from standing.records.queries import attitude_of

MOST_MOVES = 2_000


@dataclass
class Move:
    """What one act did to one record. Features add their own consequences to `steps`."""

    character: Character
    # The party acted on, and whose record that is: the same, unless the first is a member.
    target: CastMember
    holder: CastMember
    before: Standing
    after: Standing
    steps: list[Step]
    effect: Effect
    # Toward a secret member: nothing has moved, and `AFTER_MOVES` does not hear of it.
    held: bool = False
    # Where one act applies several events in turn, the moves of each share a number.
    event: int = 0

    @property
    def headline(self) -> str:
        if self.held:
            return f"{self.character} with {self.target}: held"
        went = (
            f"stays {self.after}" if self.after == self.before else f"{self.before} → {self.after}"
        )
        return f"{self.character} with {self.holder}: {went}"


# Called with an act's moves, in order, once the records are saved.
AFTER_MOVES = Hook[[UnitOfWork, Sequence[Move]]]()


def holders_of(
    work: UnitOfWork, targets: Sequence[CastMember], field: str
) -> dict[str, CastMember]:
    """Whose record each target's is, by the target's id."""
    found = {target.id: target for target in targets}
    found |= by_id(CastMember, {target.holder_id for target in targets} - found.keys())
    for target in targets:
        if (holder := found[target.holder_id]).archived:
            raise Invalid(f"{target} shares the record of {holder}, which is archived.", field)
    work.read(found.values())
    return {target.id: found[target.holder_id] for target in targets}


@prepared
def _records(characters: Sequence[Character], holders: Sequence[str]) -> QuerySet[Record]:
    return Record.objects.filter(character__in=characters, target__in=holders)


class Ledger:
    """Opens the records of some characters with some targets, moves them, and closes once."""

    def __init__(
        self, work: UnitOfWork, characters: Sequence[Character], targets: Sequence[CastMember]
    ) -> None:
        if not characters:
            raise Invalid("Choose at least one character.", "characters")
        if len(characters) * len(targets) > MOST_MOVES:
            raise Invalid(f"One act can move at most {MOST_MOVES:,} records.", "characters")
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
        """An act toward the target. One toward a secret member is held, and moves nothing."""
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
            terms = [Step(f"Its entry adds: {holder.member_terms}")] if holder.member_terms else []
            ruling = Ruling(ruling.result, (*left.steps, *terms, *ruling.steps))
        return self._write(character, target, ruling, rule.effect_of(now, change))

    def move(
        self,
        character: Character,
        target: CastMember,
        ruling_on: Callable[[Standing], Ruling[Standing]],
    ) -> Move:
        """A change that is no act toward anybody, and so is neither help nor harm."""
        if target.secret_membership:
            holder = self._holders[target.id]
            raise Invalid(f"{target} is a secret member. Name {holder} itself.", "target")
        ruling = ruling_on(self.record(character, target).standing)
        return self._write(character, target, ruling, Effect.NEITHER)

    def close(self, *, confirm_hated: bool) -> list[Move]:
        """Save the records, let the other features answer, and explain it all."""
        made = [move for move in self.moves if not move.held]
        if doomed := [m for m in made if m.after.locked and not m.before.locked]:
            who = listed([f"{move.character} by {move.holder}" for move in doomed])
            self.work.confirm("confirm_hated", confirm_hated, f"Hated is for good: {who}.")
        self.work.save(*(self.record(move.character, move.target) for move in made), *self._held)
        self.work.entry.secret |= any(move.target.secret_membership for move in self.moves)
        for effect in AFTER_MOVES if made else ():
            effect(self.work, made)
        for move in self.moves:
            self.work.explain(move.headline, move.steps)
        return self.moves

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
            Step(
                f"{target} is secretly a member of {holder}, and moving its record would show it."
            ),
            Step(f"This act ({change}) waits in Loose ends, for you to apply or drop.", house=True),
        ]
        self.moves.append(Move(character, target, holder, now, now, steps, Effect.NEITHER, True))
        return self.moves[-1]
