"""The lost tables that a domain looks things up in."""

from rules.worgav.domains import HIGHEST_SCALE
from worgav.tables.lost import Choice, LostTable, Words

UNIT_SCALE = LostTable(
    slug="unit-scale",
    title="Unit scale",
    why=(
        "What a force of each size is called, and how complex a plot it suits. A domain "
        "shows the row that holds all its people, or just the number."
    ),
    heading="Scale: up to",
    rows={str(n): f"{n}: {2**n:,}" for n in range(HIGHEST_SCALE + 1)},
    columns={"unit": Words("Unit"), "plot": Choice("Plot rating", "ABCDEF")},
    book={"0": {"unit": "Individual"}},
    public=True,
)

CODEX_ACTIONS = LostTable(
    slug="codex-actions",
    title="The 15 Codex actions",
    why="A claim is made with one of these. While the table is empty, a claim names none.",
    heading="Action",
    rows={str(n): str(n) for n in range(1, 16)},
    columns={"name": Words("Name")},
    public=True,
)
