from rules.worgav.gear import AUGMENTATIONS, MOST_CREDITS, Variant, legality
from worgav.tables.lost import Figure, Filled, LostTable, Words

AUGMENTS = LostTable(
    slug="augmentations",
    title="Augmentations",
    why=(
        "Only the legality of each number survives. Players read this table. Where a price is "
        "empty, they ask you for it and type it in."
    ),
    heading="Number",
    rows={str(number): f"{number} {legality(number).label}" for number in AUGMENTATIONS},
    columns={
        "name": Words("Name"),
        **{each.value: Figure(f"{each.label} price", 0, MOST_CREDITS) for each in Variant},
    },
)


def augmentation_name(table: Filled, number: int) -> str:
    return table.text(number, "name") or f"Augmentation {number}"
