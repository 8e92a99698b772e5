"""A listed row's fields as people read them: names, links and sentences."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet, TextField
from django.utils.html import format_html, format_html_join

from campaign.core.campaigns.models import Campaign
from campaign.core.lists.listing import Column, Listing, Words, listing_of
from campaign.core.rows.models import ListedRow
from campaign.core.rows.parts import with_parts
from campaign.core.rows.wikilinks import as_plain_text
from campaign.core.subjects.models import Subject
from campaign.web.access import at


@dataclass(frozen=True)
class Fact:
    name: str
    label: str
    value: Any
    secret: bool
    # A text that may run to paragraphs.
    long: bool


@dataclass(frozen=True)
class TableRow:
    row: ListedRow
    url: str
    cells: list[Any]
    headings: list[str]

    def headed(self) -> list[tuple[str, Any]]:
        """Each cell with its column's heading, which a phone shows beside it."""
        return list(zip(self.headings, self.cells, strict=True))


def url_of(campaign: Campaign, row: ListedRow) -> str:
    if isinstance(row, Subject):
        return at(campaign, f"{row.kind}s-show", row.key)
    listing = listing_of(row)
    assert listing
    return at(campaign, f"{listing.slug}-show", row.key)


def link_to(campaign: Campaign, row: Any) -> str:
    if isinstance(row, Subject) or listing_of(row):
        return format_html('<a href="{}">{}</a>', url_of(campaign, row), row)
    return str(row)


def facts(
    campaign: Campaign, listing: Listing, row: ListedRow, without: Collection[str] = ()
) -> list[Fact]:
    words = listing.words(campaign, [row])
    shown = (name for name in listing.fields_in(campaign) if name not in without)
    values = {name: _value(campaign, listing, row, name, words) for name in shown}
    plain = (name for name in listing.fields if name not in listing.links)
    texts = {name for name in plain if isinstance(listing.field(name), TextField)}
    return [
        Fact(name, listing.label(name), value, name in listing.secret, name in texts)
        for name, value in values.items()
        if value and name != "name"
    ]


def in_order(listing: Listing, rows: QuerySet[Any]) -> QuerySet[Any]:
    """The rows as a list shows them, with what its columns need."""
    if listing.parent:
        rows = rows.select_related(listing.parent)
    rows = with_parts(rows, [column for column in listing.columns if isinstance(column, str)])
    for column in listing.columns:
        if isinstance(column, Column):
            rows = column.needs(rows)
        elif listing.references((column,)):
            rows = rows.select_related(column)
    return rows.order_by("searchable" if listing.named else "serial", "serial")


def table(
    campaign: Campaign, listing: Listing, rows: Collection[ListedRow], without: str | None = None
) -> dict[str, Any]:
    """The context of `gm/web/lists/table.html`. `without` is a column to leave out.

    A column that none of these rows fills is left out.
    """
    words = listing.words(campaign, rows)
    filled = {}
    for column in listing.columns:
        if column == without:
            continue
        cells = [_cell(campaign, listing, row, column, words) for row in rows]
        if any(cell != "" for cell in cells):
            filled[column.label if isinstance(column, Column) else listing.label(column)] = cells
    headings = list(filled)
    lines = [
        TableRow(row, url_of(campaign, row), [cells[n] for cells in filled.values()], headings)
        for n, row in enumerate(rows)
    ]
    return {"listing": listing, "lines": lines, "headings": headings}


def _cell(
    campaign: Campaign, listing: Listing, row: ListedRow, name: str | Column, words: Words
) -> Any:
    if isinstance(name, Column):
        return name.show(row)
    if isinstance(listing.field(name), TextField):
        # A table's rows make no sense when they are run together.
        lines = (line for line in getattr(row, name)[:400].splitlines() if not line.startswith("|"))
        text = " · ".join(filter(None, map(as_plain_text, lines)))
        return text and format_html('<span class="excerpt">{}</span>', text)
    value = _value(campaign, listing, row, name, words)
    if value and name in listing.secret_if and getattr(row, listing.secret_if[name]):
        return format_html('{} <small class="secret-mark">Secret</small>', value)
    return value


def _value(campaign: Campaign, listing: Listing, row: ListedRow, name: str, words: Words) -> Any:
    if links := listing.links.get(name):
        others = (getattr(k, links.other) for k in links.rows(row).select_related(links.other))
        return format_html_join(", ", "{}", ((link_to(campaign, other),) for other in others))
    field, value = listing.field(name), getattr(row, name)
    if value is None or value == "" or value is False:
        return ""
    if field.is_relation:
        return link_to(campaign, value)
    if name in words:
        return words[name][value]
    if field.choices:
        return getattr(row, f"get_{name}_display")()
    return "Yes" if value is True else f"{value:,}" if isinstance(value, int) else value
