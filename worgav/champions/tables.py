"""The skills that a campaign knows by name: the book's, and those that the GM has added."""

from collections.abc import Iterable

from campaign.core.rows import names
from rules.worgav.skills import BOOK_SKILLS, COMBINATIONS, Skill, Tier, spelled
from worgav.tables.lost import Filled, LostTable, Words


def _surviving(abilities: str) -> str:
    return ", ".join(n for s in BOOK_SKILLS.values() if s.abilities == abilities for n in s.names)


SKILL_NAMES = LostTable(
    slug="skills",
    title="Skills",
    why=(
        "What each combination of abilities is called. Put commas between names; at Tier 2 "
        "the first is the skill and the rest are its aliases. A sheet can take any other skill."
    ),
    heading="Abilities",
    rows={abilities: " + ".join(abilities) for abilities in COMBINATIONS},
    spelled_out=spelled,
    columns={"names": Words("Names")},
    book={s.abilities: {"names": _surviving(s.abilities)} for s in BOOK_SKILLS.values()},
)


def split_names(text: str) -> list[str]:
    return [names.tidy(name) for name in text.split(",") if name.strip()]


def known_skills(table: Filled) -> list[Skill]:
    """The skills in a campaign's `SKILL_NAMES`. Names for the same two abilities are aliases."""
    known = []
    for abilities in COMBINATIONS:
        written = split_names(table.text(abilities, "names"))
        groups = [written] if written and len(abilities) == Tier.BASIC else [[n] for n in written]
        for name, *aliases in groups:
            book = named(BOOK_SKILLS.values(), name)
            if book and book.abilities == abilities and not aliases:
                known.append(book)
            else:
                known.append(Skill(name, abilities, tuple(aliases), bool(book and book.attack)))
    return list(dict.fromkeys(known))


def named(skills: Iterable[Skill], name: str) -> Skill | None:
    """The skill that has this name or alias."""
    wanted = names.fold(name)
    return next((skill for skill in skills if wanted in map(names.fold, skill.names)), None)
