"""Imports lists that are stored as link rows: Friends and Rivals, and a Culture's areas."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from django.db.models import Value

from campaign.core.campaigns.lookups import by_id
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.services import reuse_links
from campaign.core.refusals import Invalid
from campaign.core.rows.models import GameRow, NamedRow
from rules.steps import listed
from standing.spreadsheets.imports.drafts import Draft, Roster, check_live
from standing.spreadsheets.imports.report import Cell, Findings


class Links:
    """A filled cell replaces the whole list, except for links to archived entries."""

    def __init__(
        self, work: UnitOfWork, model: type[GameRow], owner: str, other: str, others: Roster[Any]
    ) -> None:
        self.work, self.model, self.others = work, model, others
        self.owner, self.other = f"{owner}_id", f"{other}_id"
        # For each owner, the id and the bond of its link to each other row.
        self._present: dict[str, dict[str, tuple[str, str]]] = defaultdict(dict)
        links = model.objects.filter(campaign=work.campaign)
        columns = self.owner, self.other, "id", "bond" if hasattr(model, "bond") else Value("")
        for owner_id, other_id, pk, bond in links.values_list(*columns):
            self._present[owner_id][other_id] = pk, bond
        # For each owner, the bond that is wanted with each other row. An area has a blank one.
        self._wanted: dict[str, dict[str, str]] = defaultdict(dict)
        self._lists: dict[tuple[str, str], tuple[Draft[Any], Cell]] = {}

    def want(self, draft: Draft[Any], other: NamedRow, bond: str, cell: Cell) -> None:
        owner = draft.row
        if other.id == owner.id:
            raise Invalid(f"{owner} cannot be among their own {bond.title()}s.")
        if other.id not in self._present[owner.id]:
            check_live(other)
        if self._wanted[owner.id].setdefault(other.id, bond) != bond:
            raise Invalid(f"{other} cannot be both a Friend and a Rival of {owner}.")
        self._lists.setdefault((owner.id, bond), (draft, cell))

    def finished(self, findings: Findings) -> tuple[list[GameRow], list[GameRow]]:
        """The links to save, and those to delete."""
        gained: list[GameRow] = []
        lost: set[str] = set()
        for (owner, bond), (draft, cell) in self._lists.items():
            present, wanted = self._present[owner], self._wanted[owner]
            held = {pk: link for pk, (link, its_bond) in present.items() if its_bond == bond}
            new = [pk for pk in wanted if wanted[pk] == bond and pk not in held]
            gone = [pk for pk in held if wanted.get(pk) != bond and not self._archived(pk)]
            fixed = {self.owner: owner} | ({"bond": bond} if bond else {})
            gained += [self.work.new(self.model, **fixed, **{self.other: pk}) for pk in new]
            lost |= {present[pk][0] for pk in (*gone, *new) if pk in present}
            if (new or gone) and not draft.created:
                draft.dirty = True
                findings.change(cell, draft.row.name, self._told({"Gains": new, "Loses": gone}))
        return gained, reuse_links(gained, list(by_id(self.model, lost).values()))

    def _archived(self, row_id: str) -> bool:
        return bool(self.others.by_id[row_id].archived)

    def _told(self, changes: Mapping[str, list[str]]) -> str:
        return " ".join(
            f"{verb} {listed([self.others.by_id[pk].name for pk in ids], most=10)}."
            for verb, ids in changes.items()
            if ids
        )
