"""Reads gifts and quests: one in each row, or a list in one cell of their owner's row."""

from typing import Any

from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid
from campaign.transfer.spreadsheets import limits
from campaign.world.cast.models import CastMember
from rules.years import Season
from standing.awards.lists import season_names
from standing.awards.models import Gift, Quest
from standing.spreadsheets.imports import values
from standing.spreadsheets.imports.drafts import Draft, Roster, check_live
from standing.spreadsheets.imports.report import Cell, Findings
from standing.spreadsheets.imports.tables import Row
from standing.spreadsheets.imports.world import describe
from standing.spreadsheets.vocabulary import Field, word

_ONCE = {word(each) for each in ("once", "once only", "one-time", "no")}


class Awards:
    def __init__(self, work: UnitOfWork, findings: Findings) -> None:
        self.findings = findings
        self.gifts = Roster(work, findings, Gift, "gift")
        self.quests = Roster(work, findings, Quest, "quest")
        self._seasons = season_names(work.campaign)

    def read(self, row: Row, owner: Draft[CastMember], *, own_row: bool) -> None:
        """With `own_row`, the row's description and notes belong to the gift or the quest."""
        named: list[tuple[Roster[Any], Cell]] = [
            (roster, cell)
            for roster, field in ((self.gifts, Field.GIFT), (self.quests, Field.QUEST))
            if (cell := row.take(field)) and (own_row or not values.is_nothing(cell.text))
        ]
        points = row.take(Field.POINTS) if named else None
        if points and len(named) > 1:
            self.findings.refuse(
                points, "These points could be the gift's or the quest's. Put each in its own row."
            )
            return
        for roster, cell in named:
            award = None
            if points:
                award = self._read_one(roster, owner, cell, points)
            elif listed := roster.find(cell.text, owner.row.id):
                award = roster.draft(listed)
            elif own_row:
                self.findings.refuse(
                    cell, f"This {roster.noun} has no points. Enter a number, even 0."
                )
            else:
                self._read_list(roster, owner, cell)
            if award and roster is self.quests:
                self._read_quest(row, award, own_row=own_row)
            elif own_row:
                _keep_rest(row, owner, cell.text)

    def _read_one(
        self, roster: Roster[Any], owner: Draft[CastMember], name: Cell, points: Cell
    ) -> Draft[Any] | None:
        award = None
        with self.findings.reading(name):
            award = self._award(roster, owner.row, name.text, name)
            with self.findings.reading(points):
                award.set("points", values.points(points.text), points)
        return award

    def _read_list(self, roster: Roster[Any], owner: Draft[CastMember], cell: Cell) -> None:
        for name, points in values.priced_list(cell.text):
            limits.check_writes(len(roster.drafts))
            if points is not None:
                with self.findings.reading(cell):
                    self._award(roster, owner.row, name, cell).set("points", points, cell)
            elif not roster.find(name, owner.row.id):
                owner.keep(cell._replace(text=name))
                kept = f"has no points, so it is kept in GM notes and is not yet a {roster.noun}."
                self.findings.warn(cell, f"{values.quoted(name)} {kept}")

    def _award(self, roster: Roster[Any], owner: CastMember, name: str, cell: Cell) -> Draft[Any]:
        if (award := roster.find(name, owner.id)) is None:
            check_live(owner)
            if roster is self.gifts and owner.is_affiliation:
                raise Invalid(f"{owner} is an Affiliation. Only an Individual has a gift list.")
            award = roster.add(name, cell, why=f"For {owner}", target_id=owner.id, points=0)
        return roster.draft(award)

    def _read_quest(self, row: Row, quest: Draft[Quest], *, own_row: bool) -> None:
        if (cell := row.take(Field.SEASON)) and not values.is_nothing(cell.text):
            with self.findings.reading(cell):
                quest.set("season", self._season(cell.text), cell)
        if cell := row.take(Field.REWARDS):
            with self.findings.reading(cell):
                quest.set("rewards", cell.text, cell)
        if own_row:
            describe(row, quest)
            _keep_rest(row, quest)

    def _season(self, text: str) -> str:
        if word(text) == "fall" and "fall" not in map(word, self._seasons.values()):
            return Season.AUTUMN.value
        return "" if word(text) in _ONCE else values.choice(text, self._seasons)


def _keep_rest(row: Row, draft: Draft[Any], about: str = "") -> None:
    for cell in (*row.cells.values(), *row.spare):
        draft.keep(cell, about)
    row.cells.clear()
    row.spare.clear()
