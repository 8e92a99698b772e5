"""An announcement stands only while all who heard it still know what it says.

Its `grounds` name each page, name and thing that it tells of. A feature may add grounds of its
own, and `withdraw` them.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from campaign.core.campaigns.lookups import rows_with
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.rows.keys import key_of
from campaign.world.announcements.announcing import standing_on
from campaign.world.announcements.models import Announcement
from campaign.world.knowledge.models import Fact, KnownSubject
from campaign.world.knowledge.names import pair_id
from campaign.world.knowledge.refreshing import Learned

_KNOWS = "knows "


def knowing(subject_or_thing: str) -> str:
    return f"{_KNOWS}{key_of(subject_or_thing)}"


def calling(subject: str, name: str) -> str:
    return f"{knowing(subject)} as {name}"


def grounds_in(row: KnownSubject | Fact | None) -> set[str]:
    if row is None:
        return set()
    if isinstance(row, Fact):
        return {knowing(row.thing)}
    names = {calling(row.subject_id, name) for name in (row.name, *row.former_names)}
    return names | ({knowing(row.subject_id)} if row.revealed else set())


def remove_forgotten(work: UnitOfWork, learned: Iterable[Learned[KnownSubject | Fact]]) -> None:
    lost: dict[str, set[str]] = defaultdict(set)
    for old, new in learned:
        # A character's own name changes for their player alone.
        if old and old.id != pair_id(old.character_id, old.character_id):
            lost[key_of(old.character_id)] |= grounds_in(old) - grounds_in(new)
    rows = standing_on(work, set().union(*lost.values()))
    work.delete(*(r for r in rows if any(lost[who] & set(r.grounds) for who in r.heard_by)))


def remove_unfounded(work: UnitOfWork, restored: Sequence[Announcement]) -> None:
    """An undo may put one back although somebody has lost what it says in another way since."""
    needed = {row: _needs(row) for row in restored}
    ids = {
        pair_id(work.campaign.id_of(who), ground.split()[1])
        for needs in needed.values()
        for who, ground in needs
    }
    rows: list[KnownSubject | Fact] = [
        *rows_with(KnownSubject, "id", ids),
        *rows_with(Fact, "id", ids),
    ]
    held = {(key_of(row.character_id), ground) for row in rows for ground in grounds_in(row)}
    work.delete(*(row for row, needs in needed.items() if not needs <= held))


def _needs(row: Announcement) -> set[tuple[str, str]]:
    grounds = [ground for ground in row.grounds if ground.startswith(_KNOWS)]
    return {(who, each) for who in row.heard_by for each in grounds if who != each.split()[1]}
