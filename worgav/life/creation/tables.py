from rules.worgav.actions import Outcome
from worgav.tables.lost import LostTable, Words

TERM_OUTCOMES = LostTable(
    slug="terms",
    title="What comes of a school term",
    why=(
        "The special consequence of each outcome, which the player reads. An empty row has "
        "none. How many skills each gives is a house rule."
    ),
    heading="Outcome",
    rows={outcome.name.lower(): f"{outcome.label} ({outcome.symbol})" for outcome in Outcome},
    columns={"consequence": Words("Consequence")},
)
