"""Works out which database rows the tables would create or change. Nothing is saved here."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from campaign.core.campaigns.models import Game
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid
from campaign.core.rows.models import GameRow
from campaign.transfer.spreadsheets import limits
from campaign.world.cast.models import CastMember
from standing.spreadsheets.imports import sections, values
from standing.spreadsheets.imports.awards import Awards
from standing.spreadsheets.imports.columns import NAMING
from standing.spreadsheets.imports.drafts import Draft, Roster
from standing.spreadsheets.imports.report import Cell, Findings
from standing.spreadsheets.imports.source import Lone
from standing.spreadsheets.imports.standings import Ratings
from standing.spreadsheets.imports.tables import Row, Table
from standing.spreadsheets.imports.world import World
from standing.spreadsheets.vocabulary import Field, RowKind, kind_named

_AWARDS = {RowKind.GIFT: Field.GIFT, RowKind.QUEST: Field.QUEST}
# A table with any of these is about its people, whatever gifts or quests it also lists.
_OF_PEOPLE = (Field.KIND, Field.AFFILIATION, Field.FRIENDS, Field.RIVALS, Field.CULTURE)


class Plan:
    def __init__(self, work: UnitOfWork, findings: Findings) -> None:
        self.findings = findings
        self.codex = work.campaign.plays(Game.CODEX)
        self.world = World(work, findings)
        self.awards = Awards(work, findings)
        self.ratings = Ratings(work, findings, self.world)

    @property
    def party(self) -> set[str]:
        characters = self.world.characters.by_id.values()
        return {values.key(each.name) for each in characters if not each.archived}

    def subjects(self, tables: Sequence[Table], lone: Lone | None) -> list[tuple[Row, Draft[Any]]]:
        mentioned = set(_mentions(tables))

        def known(name: str) -> bool:
            return values.key(name) in mentioned or self.world.cast.knows(name)

        rows = []
        for table in tables:
            of_awards = table.has(Field.POINTS) and not any(map(table.has, _OF_PEOPLE))
            for row in sections.entries(table, lone, known, self.findings):
                row.of_award = of_awards and bool(row.cells.keys() & _AWARDS.values())
                if self._identify(row):
                    rows.append(row)
        return self.world.subjects(rows)

    def read(self, row: Row, subject: Draft[Any]) -> None:
        if self.codex and isinstance(subject.row, CastMember):
            self.awards.read(row, subject, own_row=row.of_award)
            self.ratings.read(row, subject.row)
        if not row.of_award:
            self.world.read(row, subject)
        for cell in row.left:
            subject.keep(cell)

    def finished(self) -> tuple[list[GameRow], list[GameRow]]:
        """The rows to save, and the links to delete."""
        world = self.world
        world.check_memberships()
        ties, lost_ties = world.ties.finished(self.findings)
        areas, lost_areas = world.areas.finished(self.findings)
        rosters: list[Roster[Any]] = [world.locations, world.cultures, world.characters, world.cast]
        rosters += [self.awards.gifts, self.awards.quests]
        saving = [*(row for roster in rosters for row in roster.finished()), *ties, *areas]
        limits.check_writes(len(saving) + len(self.ratings.wanted))
        for draft in world.cast.drafts.values():
            if draft.created and draft.row.affiliation_id and not draft.created["message"]:
                of = "Secretly of" if draft.row.secret_membership else "Of"
                draft.created["message"] = f"{of} {world.cast.by_id[draft.row.affiliation_id]}"
        return saving, [*lost_ties, *lost_areas]

    def _identify(self, row: Row) -> bool:
        """Set the row's kind. For a gift or quest, put its owner in Name. False if refused."""
        refused = len(self.findings.refused)
        if (cell := row.take(Field.KIND)) and not values.is_nothing(cell.text):
            with self.findings.reading(cell):
                row.kind = _kind(cell.text)
        place = Cell(row.sheet, row.number)
        if Field.NAME not in row.cells:
            self.findings.refuse(place._replace(column=Field.NAME.label), "This row has no name.")
        elif row.kind in _AWARDS:
            if owner := row.take(Field.TARGET) or row.take(Field.AFFILIATION):
                row.cells[_AWARDS[row.kind]], row.cells[Field.NAME] = row.cells[Field.NAME], owner
                row.kind, row.of_award = None, True
            else:
                self.findings.refuse(
                    place, f"Say whose {row.kind} this is, in a column called For."
                )
        elif {Field.TARGET, Field.POINTS} <= row.cells.keys() and not row.of_award:
            self.findings.refuse(place, "This could be a gift or a quest. Give it a Kind.")
        return len(self.findings.refused) == refused


def _kind(text: str) -> RowKind:
    if kind := kind_named(text):
        return kind
    kinds = ", ".join(RowKind.labels)
    raise Invalid(f"{values.quoted(text)} is not a kind. Leave it blank, or use one of: {kinds}.")


def _mentions(tables: Sequence[Table]) -> Iterator[str]:
    for table in tables:
        for column in table.columns:
            for text in set(column.cells) if column.field in (*NAMING, Field.TARGET) else ():
                pieces = {text, *re.split(r"[;|\n]", text), *re.split(r"[;|\n,]", text)}
                yield from filter(None, map(values.key, pieces))
