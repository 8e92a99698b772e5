from collections.abc import Mapping

from campaign.core.campaigns.models import Game
from campaign.core.journal.actions import action
from campaign.core.journal.unit_of_work import UnitOfWork
from worgav.tables.lost import LostTable, table_named
from worgav.tables.models import FilledTable

Cells = Mapping[str, Mapping[str, object]]


@action("worgav.table", "Lost tables", Game.WORGAV)
def fill_table(work: UnitOfWork, *, table: str, cells: Cells, version: int | None = None) -> None:
    """Write these cells, by row and then by column. An empty one goes back to the book's."""
    lost = table_named(table)
    write_cells(work, lost, cells, version)
    work.say(f"Filled in the table: {lost.title}")


def write_cells(
    work: UnitOfWork, table: LostTable, cells: Cells, version: int | None = None
) -> None:
    before = table.of(work.campaign)
    stored = before.stored or work.new(FilledTable, slug=table.slug)
    work.expect(stored, version)
    after = {row: dict(values) for row, values in before.cells.items()}
    for row, values in cells.items():
        for column, value in values.items():
            text = table.checked(row, column, value)
            after.setdefault(row, {}).pop(column, None)
            if text and text != table.book.get(row, {}).get(column):
                after[row][column] = text
            if after[row].get(column) != before.cells.get(row, {}).get(column):
                work.explain(f"{table.heading} {table.label_of(row)}: {text or 'emptied'}")
    stored.cells = {row: values for row, values in after.items() if values}
    work.save(stored)
