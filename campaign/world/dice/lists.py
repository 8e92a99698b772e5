from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.listing import Edit, Listing, register
from campaign.world.dice.models import RandomTable
from rules import random_tables


def check_rows(work: UnitOfWork, edit: Edit) -> None:
    random_tables.read(edit.row.rows)


RANDOM_TABLES = register(
    Listing(
        slug="random-tables",
        model=RandomTable,
        singular="random table",
        plural="Random tables",
        blurb="Paste a list of rumours, names or encounters, and roll on it with one tap.",
        fields=("name", "rows"),
        columns=("rows",),
        drawn_by_panel=("rows",),
        checks=(check_rows,),
    )
)
