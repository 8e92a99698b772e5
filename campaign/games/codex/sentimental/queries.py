from collections.abc import Sequence
from typing import TypedDict

from django.db.models import QuerySet

from campaign.core.rows.prepared import prepared
from campaign.games.codex.sentimental.models import SentimentalItem, SentimentalLine
from campaign.games.codex.sheets.models import CombatSheet
from campaign.games.codex.sheets.queries import sheets_of
from rules.codex.sentimental import Item, LineKind


class KnownLine(TypedDict):
    line: LineKind
    value: int
    damage_type: str


def damage_type(sheet: CombatSheet | None, line: LineKind) -> str:
    calling = sheet.callings.get(line) if sheet else None
    return calling.damage_type if calling else ""


@prepared
def kept_by(characters: Sequence[str]) -> QuerySet[SentimentalItem]:
    items = SentimentalItem.objects.filter(character__in=characters, archived=False)
    return items.order_by("serial")


@prepared
def _lines_of(items: Sequence[SentimentalItem]) -> QuerySet[SentimentalLine]:
    return SentimentalLine.objects.filter(item__in=items)


def with_lines(items: Sequence[SentimentalItem]) -> list[tuple[SentimentalItem, list[KnownLine]]]:
    """Each line takes its damage type from the owner's current Class, Path or Branch."""
    if not items:
        return []
    values = {(row.item_id, row.line): row.value for row in _lines_of(items)}
    sheets = {sheet.owner_id: sheet for sheet in sheets_of([row.character_id for row in items])}
    found = []
    for item in items:
        sheet = sheets.get(item.character_id)
        lines = [
            KnownLine(
                line=line,
                value=values.get((item.id, line), 0),
                damage_type=damage_type(sheet, line),
            )
            for line in Item(item.kind).lines
        ]
        found.append((item, lines))
    return found
