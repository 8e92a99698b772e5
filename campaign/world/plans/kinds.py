"""The kinds of thing that a plan can hold ready. Each game adds its own, from its `services`."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.hooks import Registry
from campaign.core.rows.models import GameRow
from campaign.world.plans.models import ReadyThing


@dataclass(frozen=True, kw_only=True, eq=False)
class ReadyKind:
    # Stored in databases and exports.
    name: str
    label: str
    # All that can be made ready, with whatever `title` and `button` read.
    rows: Callable[[Campaign], QuerySet[Any]]
    # The fields in which the GM's typing is looked for.
    searched: tuple[str, ...] = ("name",)
    title: Callable[[Any], str] = str
    # The route of a row's page, which takes its key.
    route: str
    opens_in_sheet: bool = False
    # The template of its one-tap action. It gets `item`, which is an `Item`.
    button: str
    # Those of these rows that have been used, and the word for that.
    used: Callable[[Campaign, Sequence[Any]], Iterable[GameRow]]
    used_word: str
    # The route of the form that makes one, if a plan's page should offer it.
    add_route: str | None = None
    game: Game | None = None
    order: int = 50


READY_KINDS = Registry[ReadyKind]()


@dataclass(frozen=True)
class Item:
    """A `ReadyThing`, with the row that it names."""

    ready: ReadyThing
    kind: ReadyKind
    row: Any
    used: bool

    @property
    def title(self) -> str:
        return self.kind.title(self.row)

    @property
    def done(self) -> bool:
        return self.used or self.ready.ticked


def kinds_of(campaign: Campaign) -> list[ReadyKind]:
    return sorted((k for k in READY_KINDS if campaign.plays(k.game)), key=lambda k: k.order)


def rows_by_key(campaign: Campaign, kind: ReadyKind, keys: Collection[str]) -> dict[str, Any]:
    rows = kind.rows(campaign).filter(id__in=list(map(campaign.id_of, keys))) if keys else []
    return {row.key: row for row in rows}


def items_of(campaign: Campaign, things: Iterable[ReadyThing]) -> list[Item]:
    """By kind, and then oldest first. Less any that was removed, or whose game is off."""
    by_kind = defaultdict(list)
    for ready in sorted(things, key=lambda ready: ready.serial):
        by_kind[ready.kind].append(ready)
    items = []
    for kind in kinds_of(campaign):
        held = by_kind[kind.name]
        if rows := rows_by_key(campaign, kind, {ready.thing for ready in held}):
            used = {row.key for row in kind.used(campaign, list(rows.values()))}
            found = (ready for ready in held if ready.thing in rows)
            items += [Item(each, kind, rows[each.thing], each.thing in used) for each in found]
    return items
