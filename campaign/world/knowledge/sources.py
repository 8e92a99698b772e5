"""Rows outside the wiki that show a character a subject's name, as a tracked Standing does."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.db.models import Q, Value

from campaign.core.hooks import Registry
from campaign.core.rows.models import GameRow
from campaign.core.rows.prepared import Columns, prepared
from campaign.world.knowledge.models import Mention


class Shown(NamedTuple):
    """One row shows one character the name of one subject. The first three are ids."""

    row: str
    character: str
    subject: str
    # The row's own copy of that name. If it is empty, the row shows their name for the subject.
    copy: str


@dataclass(frozen=True)
class NameSource:
    """Each such row puts its subject in its character's wiki, so a rename tells them nothing."""

    model: type[GameRow]
    # Its reference to the subject.
    subject: str
    where: Q = field(default_factory=Q)
    character: str = "character"
    # The field that holds a copy of the name, if it has one. It changes when they are told another.
    copy: str | None = None

    def subjects_of(self, written: Sequence[Any]) -> Iterable[str]:
        """The subjects whose names these rows may have shown to somebody, or stopped showing."""
        rows = (row for row in written if isinstance(row, self.model))
        return filter(None, (row.serializable_value(self.subject) for row in rows))

    def showing(self, subjects: Collection[str]) -> Iterable[Shown]:
        return map(Shown._make, _showing(subjects, source=self))


@prepared
def _showing(subjects: Collection[str], *, source: NameSource) -> Columns:
    rows = source.model.objects.filter(source.where, Q((f"{source.subject}__in", subjects)))
    return rows.values_list("id", source.character, source.subject, source.copy or Value(""))


NAME_SOURCES = Registry[NameSource]()
NAME_SOURCES.add(NameSource(Mention, "subject"))
