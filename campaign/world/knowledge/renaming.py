"""A character keeps the name that they know a subject by, until the GM tells them another."""

from collections.abc import Collection, Mapping

from campaign.core.campaigns.lookups import rows_with
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.listing import Edit
from campaign.core.subjects.models import SubjectRow
from campaign.world.knowledge.models import Acquaintance, KnownSubject
from campaign.world.knowledge.names import Pair, first_names
from campaign.world.knowledge.refreshing import affected
from rules.steps import listed


def acquaintances(work: UnitOfWork, pairs: Collection[Pair]) -> dict[Pair, Acquaintance]:
    """A row for each pair. Those that are new are not yet saved."""
    stored = rows_with(Acquaintance, "subject", {subject for _, subject in pairs})
    held = {(row.character_id, row.subject_id): row for row in stored}
    return {
        pair: held.get(pair) or work.new(Acquaintance, character_id=pair[0], subject_id=pair[1])
        for pair in pairs
    }


def call_it(row: Acquaintance, name: str, before: KnownSubject | None) -> None:
    if before and before.name != name:
        row.former_names = [*dict.fromkeys([*row.former_names, before.name])]
    row.former_names = [former for former in row.former_names if former != name]
    row.name = name


def keep_old_names(work: UnitOfWork) -> None:
    """Runs after every action, so a rename by an import or any other route tells nobody.

    Archiving takes a subject out of most wikis, so names are also kept then: it may come back
    under another.
    """
    subjects, _ = affected(work.campaign, work.written)
    writes = list(work.changes.values())
    archived = {new.id for _, new in writes if isinstance(new, SubjectRow) and new.archived}
    forgotten = {
        (old.character_id, old.subject_id)
        for old, new in writes
        if isinstance(old, Acquaintance) and not new
    }
    known = who_knows(subjects)
    _drop_forgotten_names(work, subjects, known)
    first = first_names({subject for _, subject in known})
    stale = {
        pair: row.name
        for pair, row in known.items()
        if pair[1] in archived or (row.name != first.get(pair[1]) and pair not in forgotten)
    }
    unnamed = {pair: row for pair, row in acquaintances(work, stale).items() if not row.name}
    for pair, row in unnamed.items():
        row.name = stale[pair]
    work.save(*(row for (who, subject), row in unnamed.items() if who != subject))


def _drop_forgotten_names(
    work: UnitOfWork, subjects: Collection[str], known: Collection[Pair]
) -> None:
    """Whoever has lost all trace of a subject starts again from the name that it goes by today."""
    restored = {pk for pk, (old, _) in work.changes.items() if getattr(old, "archived", False)}
    named = Acquaintance.objects.filter(subject__in=subjects, subject__archived=False)
    work.delete(
        *(
            row
            for row in named.exclude(name="")
            if (row.character_id, row.subject_id) not in known
            and row.subject_id not in restored
            and not work.has_written(row.id)
        )
    )


def tell_new_name(work: UnitOfWork, edit: Edit) -> None:
    """Those who know it under a disguise learn a new disguise, but never the true name."""
    if not (isinstance(edit.row, SubjectRow) and edit.old and edit.answers["tell"]):
        return
    name, disguise = edit.row.name, edit.row.known_as
    known = who_knows([edit.row.id])
    rows = acquaintances(work, known)
    for pair, row in rows.items():
        has_true_name = known[pair].name == edit.old.name
        call_it(row, name if has_true_name else disguise or name, known[pair])
    work.save(*rows.values())


def who_would_be_told(subject: SubjectRow) -> str:
    """For the edit form: who knows it, and by which name. It is empty if nobody does."""
    known = KnownSubject.objects.filter(subject=subject.id, character__archived=False)
    by_name: dict[str, list[str]] = {}
    for character, name in known.order_by("character__serial").values_list(
        "character__name", "name"
    ):
        by_name.setdefault(name, []).append(character)
    return " ".join(
        f"{listed(who)} {'knows' if len(who) == 1 else 'know'} it as “{name}”."
        for name, who in by_name.items()
    )


def who_knows(subjects: Collection[str]) -> Mapping[Pair, KnownSubject]:
    """As it stood when the action began."""
    known = rows_with(KnownSubject, "subject", subjects)
    return {(row.character_id, row.subject_id): row for row in known}
