"""Imports Standing, from a column for each character or from a row for each record."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from campaign.core.characters.models import Character
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid
from campaign.world.cast.models import CastMember
from rules.standing import tiers as rule
from rules.standing.tiers import Change, Standing, Tier
from rules.steps import Ruling, Step, counted, listed, signed
from standing.changes.ledger import MOST_MOVES, Ledger
from standing.records.house_rules import CAPS
from standing.records.models import HIGHEST_SCORE
from standing.records.queries import Standings
from standing.spreadsheets.imports import values
from standing.spreadsheets.imports.drafts import Roster, check_live
from standing.spreadsheets.imports.report import Cell, Findings
from standing.spreadsheets.imports.tables import Row
from standing.spreadsheets.imports.world import World
from standing.spreadsheets.vocabulary import Field
from standing.tracking.models import Knowledge, Tracking

_IMPORTED = (Step("Set by an import, outside the rules.", house=True),)


@dataclass(frozen=True)
class Rating:
    character: Character
    target: CastMember
    tier: Tier | None
    score: int | None
    cell: Cell


class Ratings:
    def __init__(self, work: UnitOfWork, findings: Findings, world: World) -> None:
        self.work, self.findings = work, findings
        self.cast: Roster[CastMember] = world.cast
        self.characters: Roster[Character] = world.characters
        self.caps = CAPS.read(work)
        self.wanted: list[Rating] = []

    def read(self, row: Row, target: CastMember) -> None:
        named = row.cells.get(Field.CHARACTER)
        if named and (points := row.take(Field.POINTS)):
            row.standings.setdefault("", {}).setdefault(Field.SCORE, points)
        for whose in list(row.standings):
            characters = self._characters(whose, named, row.standings[whose])
            if characters is not None:
                self._read(row.standings.pop(whose), characters, target)
                row.take(Field.CHARACTER)

    def apply(self, *, confirm_hated: bool, advance: Callable[[int], None]) -> None:
        """Call it once the cast is saved: a record's default depends on Cultures and Rivals."""
        moves = list(self._moves())
        grave = [
            f"{rating.character} with {holder}"
            for rating, holder, before, after in moves
            if before.locked != after.locked
        ]
        if grave:
            reason = f"Hated is permanent, and this sets or removes it for {listed(grave, most=5)}."
            self.work.confirm("confirm_hated", confirm_hated, reason)
        by_character = defaultdict(list)
        for rating, holder, _, after in moves:
            by_character[rating.character].append((holder, after))
        # The report already covers every change and every Hated, so drop what the ledger adds.
        outcomes, asked = list(self.work.entry.outcomes), self.work.entry.confirmations
        for character, results in by_character.items():
            for start in range(0, len(results), MOST_MOVES):
                batch = results[start : start + MOST_MOVES]
                ledger = Ledger(self.work, [character], [holder for holder, _ in batch])
                for holder, after in batch:
                    ledger.move(character, holder, _set_to(after))
                ledger.close(confirm_hated=True)
                advance(len(batch))
        self.work.entry.outcomes, self.work.entry.confirmations = outcomes, asked

    def _characters(
        self, whose: str, named: Cell | None, cells: dict[Field, Cell]
    ) -> list[Character] | None:
        """Whose Standing the cells hold. With None, they are left for the GM notes."""
        cell = named or next(iter(cells.values()))
        party = [each for each in self.characters.by_id.values() if not each.archived]
        if not (whose or named) or (named and values.key(named.text) in ("party", "all")):
            whole = f"given to the whole party: {counted(len(party), 'character')}"
            self.findings.warn(cell, f"This Standing is {whole if party else 'kept in GM notes'}.")
            return party or None
        found = []
        for name in values.name_list(named.text, self.characters.knows) if named else [whose]:
            with self.findings.reading(cell):
                character = self.characters.find(name) or self.characters.add(name, cell)
                check_live(character)
                found.append(character)
        return found

    def _read(self, cells: dict[Field, Cell], who: list[Character], target: CastMember) -> None:
        tier = score = None
        refused = len(self.findings.refused)
        given = {f: cell for f, cell in cells.items() if not values.is_nothing(cell.text)}
        if cell := given.get(Field.TIER):
            with self.findings.reading(cell):
                tier, score = values.standing(cell.text)
        if cell := given.get(Field.SCORE):
            with self.findings.reading(cell):
                score, beside = values.number(cell.text), score
                if beside not in (None, score):
                    raise Invalid("The tier's cell already has a different score.")
        if given and len(self.findings.refused) == refused:
            cell = cell or given[Field.TIER]
            self.wanted += [Rating(character, target, tier, score, cell) for character in who]

    def _moves(self) -> Iterator[tuple[Rating, CastMember, Standing, Standing]]:
        if not self.wanted:
            return
        characters = {rating.character.id for rating in self.wanted}
        now = Standings(characters, {rating.target.holder_id for rating in self.wanted})
        tracking = Tracking.objects.filter(character__in=characters).exclude(level=Knowledge.NONE)
        tracked = set(tracking.values_list("character", "target"))
        settled: dict[tuple[str, str], tuple[Standing, Cell]] = {}
        for rating in self.wanted:
            holder, cell = self.cast.by_id[rating.target.holder_id], rating.cell
            pair = rating.character.id, holder.id
            name, before = f"{rating.character} with {holder}", now[pair]
            with self.findings.reading(cell):
                if rating.target.secret_membership:
                    raise Invalid(
                        f"{rating.target} is a secret member. Give this Standing to {holder}."
                    )
                after = self._result(rating, before)
                said, first = settled.setdefault(pair, (after, cell))
                if said != after:
                    shared = ", whose members share its record," if holder.is_affiliation else ""
                    raise Invalid(f"{name}{shared} is already given as {said} in {first.place}.")
                if first is cell and after != before:
                    check_live(holder)
                    self.findings.change(cell, name, f"{before} → {after}")
                    if pair in tracked:
                        self.findings.warn(cell, f"{name} is tracked, so a player may see this.")
                    yield rating, holder, before, after

    def _result(self, rating: Rating, before: Standing) -> Standing:
        tier, score = rating.tier, rating.score
        if score and score > HIGHEST_SCORE:
            raise Invalid(f"A score is at most {HIGHEST_SCORE:,}.")
        if tier:
            kept = before.score if tier is before.tier else 0
            wanted = Standing(tier, kept if score is None else score)
            # A cap that was lowered may have left a score above it.
            return before if wanted == before else rule.exactly(tier, wanted.score, self.caps)
        assert score is not None
        if not -(self.caps.tolerable // 2) < score < self.caps.neutral:
            raise Invalid(f"{signed(score)} with no tier could mean several things. Add the tier.")
        result = rule.apply(Standing(), Change(score), self.caps).result
        self.findings.warn(rating.cell, f"With no tier, this counts from Neutral 0: {result}.")
        return result


def _set_to(standing: Standing) -> Callable[[Standing], Ruling[Standing]]:
    return lambda _: Ruling(standing, _IMPORTED)
