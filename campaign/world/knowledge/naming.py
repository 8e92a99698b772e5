"""For a service that writes a subject's name where a player will read it."""

from collections.abc import Collection

from campaign.core.campaigns.lookups import by_id
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.world.knowledge.models import Acquaintance, Mention
from campaign.world.knowledge.names import Pair, known_names
from campaign.world.knowledge.renaming import who_knows
from campaign.world.knowledge.sources import NAME_SOURCES


def mention(work: UnitOfWork, pairs: Collection[Pair]) -> dict[Pair, str]:
    """Each character's name for each subject, for a message. It is then in their wiki."""
    others = {pair for pair in pairs if pair[0] != pair[1]}
    held = Mention.objects.filter(subject__in={subject for _, subject in others})
    mine = {pair: row for row in held if (pair := (row.character_id, row.subject_id)) in others}
    work.read(mine.values())
    new = sorted(others - mine.keys())
    work.save(*(work.new(Mention, character_id=who, subject_id=subject) for who, subject in new))
    return known_names(pairs)


def names_to_copy(work: UnitOfWork, pairs: Collection[Pair]) -> dict[Pair, str]:
    """For a `NameSource` that keeps a copy. Undoing the reveal of a name then undoes the copy."""
    told = Acquaintance.objects.filter(subject__in={subject for _, subject in pairs})
    work.read(row for row in told.exclude(name="") if (row.character_id, row.subject_id) in pairs)
    return known_names(pairs)


def names_told(work: UnitOfWork) -> dict[Pair, tuple[str, str]]:
    """The old name and the new, wherever this action has changed what somebody calls a subject."""
    named = {
        (new.character_id, new.subject_id): new.name
        for old, new in work.changes.values()
        if isinstance(new, Acquaintance) and new.name not in ("", getattr(old, "name", ""))
    }
    before = who_knows({subject for _, subject in named})
    both = {pair: (row.name, named[pair]) for pair, row in before.items() if pair in named}
    return {pair: (old, new) for pair, (old, new) in both.items() if old != new}


def update_copies(work: UnitOfWork) -> None:
    """Where a character has been told a new name, it replaces each copy of their old one."""
    told = names_told(work)
    for source in NAME_SOURCES if told else ():
        if source.copy:
            stale = {}
            for shown in source.showing({subject for _, subject in told}):
                old, new = told.get((shown.character, shown.subject), (None, ""))
                if shown.copy == old:
                    stale[shown.row] = new
            rows = by_id(source.model, stale)
            for pk, row in rows.items():
                setattr(row, source.copy, stale[pk])
            work.save(*rows.values())
