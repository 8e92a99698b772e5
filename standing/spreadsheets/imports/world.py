"""Rows become Individuals, Affiliations, locations, Cultures and characters."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Any

from campaign.core.characters.models import Character
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid
from campaign.transfer.spreadsheets import limits
from campaign.world.cast.models import Bond, CastMember, Kind, Tie
from campaign.world.places.models import Area, Culture, Location
from rules.standing.membership import MemberActs
from standing.spreadsheets.imports import values
from standing.spreadsheets.imports.drafts import Draft, Roster
from standing.spreadsheets.imports.links import Links
from standing.spreadsheets.imports.report import Cell, Findings
from standing.spreadsheets.imports.tables import Row
from standing.spreadsheets.vocabulary import Field, RowKind

_REACTIONS = (
    Field.DETECTION_RANGE,
    Field.SOCIAL_REACTIONS,
    Field.PRAISE_EFFECT,
    Field.BLOWBACK_EFFECT,
)
_WAYS = {way.value: way.label for way in MemberActs}
# The plain fields of each kind of cast, and how a cell is read as one.
_PLAIN: dict[str, dict[Field, Callable[[str], Any]]] = {
    Kind.INDIVIDUAL: dict.fromkeys(_REACTIONS, str)
    | dict.fromkeys((Field.SECRET_MEMBERSHIP, Field.DEAD), values.flag),
    Kind.AFFILIATION: dict.fromkeys((*_REACTIONS, Field.MEMBER_TERMS), str)
    | {Field.MEMBER_ACTS: lambda text: values.choice(text, _WAYS)},
}
_AN = {Kind.INDIVIDUAL.value: "an Individual", Kind.AFFILIATION.value: "an Affiliation"}
_ONLY_NAMED = "Named here, with no row of its own."


class World:
    def __init__(self, work: UnitOfWork, findings: Findings) -> None:
        self.findings = findings
        self.cast = Roster(work, findings, CastMember, "Individual")
        self.locations = Roster(work, findings, Location, "location")
        self.cultures = Roster(work, findings, Culture, "Culture")
        self.characters = Roster(work, findings, Character, "character", npc=False)
        self.ties = Links(work, Tie, "owner", "other", self.cast)
        self.areas = Links(work, Area, "culture", "location", self.locations)
        self._others: dict[RowKind | None, Roster[Any]] = {
            RowKind.LOCATION: self.locations,
            RowKind.CULTURE: self.cultures,
            RowKind.CHARACTER: self.characters,
        }
        self._outside = {
            row.id: (row.affiliation_id, row.secret_membership)
            for row in self.cast.by_id.values()
            if not row.open_affiliation_id
        }
        self._named = 0
        # The names, as keys, that any row gives as its Affiliation.
        self._affiliations: set[str] = set()

    def subjects(self, rows: Sequence[Row]) -> list[tuple[Row, Draft[Any]]]:
        """Find or create each row's entry before reading any, so that row order does not matter."""
        self._affiliations = {
            values.key(cell.text)
            for row in rows
            if (cell := row.cells.get(Field.AFFILIATION)) and row.kind not in self._others
        }
        found = []
        # Rows that give a kind go first, since they decide it for other rows with the same name.
        for row in sorted(rows, key=lambda row: row.kind is None):
            name = row.cells.pop(Field.NAME)
            with self.findings.reading(name):
                roster = self._others.get(row.kind, self.cast)
                entry = roster.find(name.text)
                if getattr(entry, "merged_into_id", None):
                    kept = self._kept(entry)
                    self.findings.warn(name, f"{entry} was merged into {kept}, so is left out.")
                    continue
                if roster is self.cast:
                    members = row.cells.get(Field.MEMBERS)
                    leads = members and not values.is_nothing(members.text)
                    usual = Kind.AFFILIATION if leads else self._usual_kind(name.text)
                    said = Kind(row.kind) if row.kind else None
                    entry = self._member(name.text, name, said, usual)
                entry = entry or roster.add(name.text, name)
                if entry.archived:
                    self.findings.warn(
                        name, f"{entry} is archived. It is updated, but stays archived."
                    )
                found.append((row, roster.draft(entry)))
        return sorted(found, key=lambda pair: pair[0].number)

    def read(self, row: Row, draft: Draft[Any]) -> None:
        describe(row, draft)
        entry = draft.row
        if isinstance(entry, CastMember):
            self._read_member(row, draft)
        if isinstance(entry, CastMember | Character):
            self._refer(row, draft, Field.CULTURE, self.cultures)
        if isinstance(entry, Culture) and (
            cell := row.take(Field.AREAS) or row.take(Field.LOCATION)
        ):
            for name in self._list(cell, self.locations):
                with self.findings.reading(cell):
                    self.areas.want(draft, self._place(name, cell, self.locations), "", cell)

    def check_memberships(self) -> None:
        for draft in self.cast.drafts.values():
            if draft.row.secret_membership and not draft.row.affiliation_id:
                _, cell = draft.given[Field.SECRET_MEMBERSHIP]
                self.findings.refuse(cell, "Name the Affiliation that they secretly belong to.")
                draft.row.secret_membership = False

    def joiners(self) -> list[CastMember]:
        """Existing entries that the import makes open members, as they were before it."""
        found = []
        for row_id, before in self._outside.items():
            if (row := self.cast.by_id[row_id]).open_affiliation_id:
                found.append(copy(row))
                found[-1].affiliation_id, found[-1].secret_membership = before
        return found

    def _read_member(self, row: Row, draft: Draft[CastMember]) -> None:
        for field, parse in _PLAIN[draft.row.kind].items():
            if (cell := row.take(field)) and (parse is str or not values.is_nothing(cell.text)):
                with self.findings.reading(cell):
                    draft.set(field, parse(cell.text), cell)
        if draft.row.is_affiliation:
            self._read_affiliation(row, draft)
        elif cell := self._naming(row, Field.AFFILIATION, self.cast):
            with self.findings.reading(cell):
                draft.refer("affiliation", self.cast, self._affiliation(cell), cell)
        self._refer(row, draft, Field.LOCATION, self.locations)
        for field, bond in ((Field.FRIENDS, Bond.FRIEND), (Field.RIVALS, Bond.RIVAL)):
            if cell := row.take(field):
                for name in self._list(cell, self.cast):
                    with self.findings.reading(cell):
                        self.ties.want(draft, self._mentioned(name, cell), bond.value, cell)

    def _read_affiliation(self, row: Row, draft: Draft[CastMember]) -> None:
        if cell := row.take(Field.MEMBERS):
            for name in self._list(cell, self.cast):
                with self.findings.reading(cell):
                    member = self.cast.draft(self._mentioned(name, cell, Kind.INDIVIDUAL))
                    member.refer("affiliation", self.cast, draft.row, cell)
        cell = self._naming(row, Field.AFFILIATION, self.cast)
        if cell and self.cast.find(cell.text) != draft.row:
            draft.keep(cell)
            why = "is an Affiliation, which cannot be a member. This is kept in its GM notes."
            self.findings.warn(cell, f"{draft.row} {why}")
        for field in (Field.SECRET_MEMBERSHIP, Field.DEAD):
            # A column of tick boxes says "no" on every row.
            if field in row.cells and row.cells[field].text.lower() in ("no", "false", "0"):
                row.take(field)

    def _affiliation(self, cell: Cell) -> CastMember:
        several = values.name_list(cell.text, self.cast.knows)
        if len(several) > 1 and (
            set(cell.text) & set(";|\n") or all(map(self.cast.knows, several))
        ):
            raise Invalid("An Individual belongs to one Affiliation, and this names several.")
        return self._member(cell.text, cell, Kind.AFFILIATION, why=_ONLY_NAMED)

    def _mentioned(self, name: str, cell: Cell, kind: Kind | None = None) -> CastMember:
        usual = kind or self._usual_kind(name)
        if not self.cast.knows(name):
            new = f"has no row of its own, so it is added as a new {usual.label}."
            self.findings.warn(cell, f"{values.quoted(name)} {new}")
        return self._member(name, cell, kind, usual, _ONLY_NAMED)

    def _usual_kind(self, name: str) -> Kind:
        return Kind.AFFILIATION if values.key(name) in self._affiliations else Kind.INDIVIDUAL

    def _member(
        self, name: str, cell: Cell, kind: Kind | None, usual: Kind = Kind.INDIVIDUAL, why: str = ""
    ) -> CastMember:
        if (member := self.cast.find(name)) is None:
            kind = kind or usual
            return self.cast.add(name, cell, kind.label, why, kind=kind.value)
        member = self._kept(member)
        if kind and member.kind != kind:
            raise Invalid(f"{member} is {_AN[member.kind]}, so cannot be {_AN[kind]} too.")
        return member

    def _kept(self, member: Any) -> CastMember:
        while member.merged_into_id:
            member = self.cast.by_id[member.merged_into_id]
        assert isinstance(member, CastMember)
        return member

    def _refer(self, row: Row, draft: Draft[Any], field: Field, roster: Roster[Any]) -> None:
        if cell := self._naming(row, field, roster):
            with self.findings.reading(cell):
                draft.refer(field.value, roster, self._place(cell.text, cell, roster), cell)

    def _place(self, name: str, cell: Cell, roster: Roster[Any]) -> Any:
        return roster.find(name) or roster.add(name, cell)

    def _naming(self, row: Row, field: Field, roster: Roster[Any]) -> Cell | None:
        cell = row.take(field)
        return (
            cell if cell and (not values.is_nothing(cell.text) or roster.knows(cell.text)) else None
        )

    def _list(self, cell: Cell, roster: Roster[Any]) -> list[str]:
        found = values.name_list(cell.text, roster.knows)
        self._named += len(found)
        limits.check_writes(self._named)
        return found


def describe(row: Row, draft: Draft[Any]) -> None:
    if cell := row.take(Field.DESCRIPTION):
        with draft.findings.reading(cell):
            draft.set("description", cell.text, cell)
    if cell := row.take(Field.GM_NOTES):
        draft.note(cell)
