"""What the book has lost about hosts."""

from rules.worgav.dice import USUAL_DIE, face_name
from rules.worgav.gear import MOST_CREDITS
from rules.worgav.hosts import BOOK_PRICES, BOOK_TRAITS, FIRST_BODIES
from worgav.tables.lost import Figure, LostTable, Words

HOST_TYPES = LostTable(
    slug="hosts",
    title="Host types",
    why="Players read this table. Where a price is empty, they ask you for it and type it in.",
    heading="Host",
    rows={body.value: body.label for body in FIRST_BODIES},
    columns={"price": Figure("Price", 0, MOST_CREDITS), "traits": Words("Traits")},
    book={
        body.value: {"price": str(price)}
        | ({"traits": BOOK_TRAITS[body]} if body in BOOK_TRAITS else {})
        for body, price in BOOK_PRICES.items()
    },
)

INSANITY = LostTable(
    slug="insanity",
    title="The insanity roll",
    why=(
        "For a host that comes out of the Body Bank in a coma. The die is a house rule. The "
        "player reads the row that they roll; an empty one waits for your call."
    ),
    heading="Face",
    rows={str(face): face_name(face) for face in range(1, USUAL_DIE + 1)},
    columns={"effect": Words("What happens")},
)
