"""After any action, the links in the texts that it wrote are bound to their targets."""

from campaign.core.campaigns.lookups import rows_with
from campaign.core.journal.actions import AFTER_ACTION
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid
from campaign.core.rows.markdown import long_texts
from campaign.core.rows.models import MOST_KEYS, NAME_LENGTH, GameRow
from campaign.core.rows.wikilinks import WikiLink, address, links_in
from campaign.core.subjects.models import Profile, Subject, SubjectRow, Text
from campaign.world.links.models import WikiTarget
from campaign.world.links.queries import resolve


@AFTER_ACTION.add
def bind_links(work: UnitOfWork) -> None:
    changes = list(work.changes.values())
    wanted = {}
    for old, new in changes:
        row, links = new or old, _links_of(new)
        if row and (links or _links_of(old)):
            wanted[row] = links
    if wanted:
        _bind(work, wanted)
    _bind_missing(work, [new for old, new in changes if new and _name(new) != _name(old)])


def _links_of(row: GameRow | None) -> dict[str, WikiLink]:
    texts = long_texts(row).values() if row else ()
    found = (link for text in texts if "[[" in text for link in links_in(text))
    return {link.typed: link for link in found if 0 < len(link.name) <= NAME_LENGTH}


def _bind(work: UnitOfWork, wanted: dict[GameRow, dict[str, WikiLink]]) -> None:
    if any(len(links) > MOST_KEYS for links in wanted.values()):
        raise Invalid(f"One text can link to at most {MOST_KEYS:,} different names.")
    stored = rows_with(WikiTarget, "source", [row.key for row in wanted], work.campaign)
    held = {(k.source, k.typed): k for k in stored}
    new, moved = [], []
    for row, links in wanted.items():
        for typed, link in links.items():
            kept = held.pop((row.key, typed), None)
            if kept is None:
                new.append((row, link))
            elif kept.subject_id != _subject_of(row):
                kept.subject_id = _subject_of(row)
                moved.append(kept)
    # A passage that moves between one subject's texts keeps its links, whatever was renamed since.
    neighbours = rows_with(
        WikiTarget, "subject", {pk for row, _ in new if (pk := _subject_of(row))}
    )
    nearby = {(k.subject_id, k.typed): k.target_id for k in neighbours}
    targets = resolve(work.campaign, [link for _, link in new])
    work.delete(*held.values())
    work.save(
        *moved,
        *(
            work.new(
                WikiTarget,
                source=row.key,
                source_model=row._meta.label_lower,
                subject_id=_subject_of(row),
                typed=link.typed,
                target_id=nearby.get((_subject_of(row), link.typed)) or targets.get(link.typed),
            )
            for row, link in new
        ),
    )


def _bind_missing(work: UnitOfWork, named: list[GameRow]) -> None:
    """A link to nothing takes the first subject that comes to have its name."""
    names: dict[str | None, list[str]] = {_subject_of(row): [] for row in named}
    for row in named:
        names[_subject_of(row)] += filter(None, [_name(row)])
    if not any(names.values()):
        return
    targets = {
        address(name, kind): subject
        for subject, own_kind in Subject.objects.filter(id__in=names).values_list("id", "kind")
        for name in names[subject]
        for kind in (None, own_kind)
    }
    missing = WikiTarget.objects.filter(campaign=work.campaign, target=None, typed__in=targets)
    for link in missing:
        link.target_id = targets[link.typed]
    work.save(*missing)


def _name(row: GameRow | None) -> str:
    if isinstance(row, SubjectRow):
        return "" if row.archived else row.name
    return row.known_as if isinstance(row, Profile) else ""


def _subject_of(row: GameRow) -> str | None:
    if isinstance(row, Text | Profile):
        return row.subject_id
    return row.id if isinstance(row, SubjectRow) else None
