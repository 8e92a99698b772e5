"""What the book has lost about fights."""

from decimal import Decimal

from campaign.core.rows import names
from rules.worgav.combat import MOST_SCALE
from rules.worgav.hazards import LETHALITY
from worgav.tables.lost import Figure, Filled, LostTable, Words

_ROWS = {str(n): str(n) for n in range(1, 13)}

WEAPON_CLASSES = LostTable(
    slug="weapons",
    title="Weapon classes",
    why="A weapon with one of these names multiplies its damage units. Any other does not.",
    heading="Class",
    rows=_ROWS,
    columns={"name": Words("Weapon"), "scale": Figure("Times the units", 1, MOST_SCALE)},
)

ANCHORS = LostTable(
    slug="hazard-anchors",
    title="Hazard Severity anchors",
    why=(
        "The intensity, in units of your choice, at which each hazard kills 10%, 50% and 90% "
        "of standard humans. A hazard of that name can then be given by its intensity."
    ),
    heading="Row",
    rows=_ROWS,
    columns={"name": Words("Hazard")}
    | {f"hs{hs}": Figure(f"HS {hs}", Decimal("0.001"), 10**12, places=3) for hs in LETHALITY},
)


def row_named(table: Filled, name: str) -> str | None:
    wanted = names.fold(name)
    rows = (row for row in _ROWS if wanted and names.fold(table.text(row, "name")) == wanted)
    return next(rows, None)
