"""What the book has lost of its schools."""

from rules.worgav.schools import BOOK_SCHOOLS, School
from rules.worgav.skills import COMBINATIONS, spelled
from worgav.tables.lost import Choice, Figure, LostTable, Words

SCHOOLS = LostTable(
    slug="schools",
    title="Schools",
    why=(
        "Each school's check, and its skills between commas. An empty check is all six "
        "abilities at the house factor. A school with no list teaches whatever is named."
    ),
    heading="School",
    rows={school.value: school.label for school in School},
    columns={
        "factor": Figure("Factor", 1, 100, places=2),
        "abilities": Choice("Abilities", COMBINATIONS, spelled),
        "skills": Words("Skills"),
    },
    book={
        school.value: {"factor": str(factor), "skills": ", ".join(skills)}
        for school, (factor, skills) in BOOK_SCHOOLS.items()
    },
)
