"""The lost tables that a roll looks things up in."""

from decimal import Decimal

from rules.worgav.actions import TOP_OF_WEDGE
from rules.worgav.dice import SIZES
from rules.worgav.faith import HIGHEST_FACTOR
from rules.worgav.fumbles import CATASTROPHE, CATEGORIES, FRIENDLY_FIRE, SELF_HARM, Chain
from rules.worgav.skills import Tier
from worgav.tables.lost import Choice, Figure, LostTable, Words

_CATEGORIES = {str(category): str(category) for category in CATEGORIES}
_FUMBLE_COLUMNS = {
    "effect": Words("What happens"),
    "repair": Figure("Repair factor", Decimal("0.01"), HIGHEST_FACTOR, places=2),
}
_WHILE_EMPTY = (
    "The player reads the row that they roll; an empty one waits for your call. Give a mechanical "
    "failure the factor of its repair."
)

FUMBLES = {
    Chain.STANDARD: LostTable(
        slug="fumbles",
        title="The Fumble Chain",
        why=f"For weapon attacks, and actions that use none of L, I and P. {_WHILE_EMPTY}",
        heading="Category",
        rows=_CATEGORIES,
        columns=_FUMBLE_COLUMNS,
        book={
            str(FRIENDLY_FIRE): {"effect": "Friendly fire. In combat, an ally takes an h hit."},
            str(SELF_HARM): {"effect": "Self-harm. In combat, 1 unit of damage."},
            str(CATASTROPHE): {
                "effect": "A catastrophe. In combat the GM picks death, ruin or lost control."
            },
        },
    ),
    Chain.OCCULT: LostTable(
        slug="occult-fumbles",
        title="The occult and psychic Fumble Chain",
        why=f"For occult skills, and other actions that use L, I or P. {_WHILE_EMPTY}",
        heading="Category",
        rows=_CATEGORIES,
        columns=_FUMBLE_COLUMNS,
    ),
}

WEDGE = LostTable(
    slug="wedge",
    title="The Foolish Fumble Wedge",
    why=(
        "The highest snake with which a foolish failure is only a miss. In an empty row, "
        "every foolish failure fumbles. The bands are a house rule."
    ),
    heading="Faith",
    rows={
        **{str(faith): f"{faith} to under {faith + 1}" for faith in range(TOP_OF_WEDGE)},
        str(TOP_OF_WEDGE): f"{TOP_OF_WEDGE} or more",
    },
    columns={"safe": Figure("Only a miss up to", 0, SIZES[-1], places=2)},
)

TIERS = LostTable(
    slug="tiers",
    title="Each tier's die and time",
    why=(
        "The die that a tier of skill rolls, and how long its actions take. An empty row "
        "rolls NPD10. A bigger die is harder: Faith 5 succeeds 50% on NPD10, and 25% on NPD20."
    ),
    heading="Tier",
    rows={str(tier.value): f"{tier.value} {tier.label}" for tier in Tier},
    columns={"die": Choice("Faces", SIZES), "time": Words("Time taken")},
)
