from collections.abc import Mapping, Sequence
from copy import copy
from typing import Any, TypedDict

from django.db.models import ForeignKey

from campaign.core.hooks import Hook
from campaign.core.journal.actions import action
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.listing import LISTINGS, Edit, Links, Listing
from campaign.core.refusals import Invalid, NotFound
from campaign.core.rows.keys import key_of
from campaign.core.rows.models import GameRow, ListedRow
from campaign.core.rows.parts import part_fields
from campaign.core.rows.snapshots import snapshot_of
from rules.steps import listed

# Called once any list's row has been added or edited.
AFTER_EDIT = Hook[[UnitOfWork, Edit]]()


class Saved(TypedDict):
    id: str


@action("list.add", "Added to a list")
def add_row(work: UnitOfWork, *, slug: str, values: Mapping[str, Any]) -> Saved:
    listing = _listing(work, slug)
    row = work.new(listing.model, **listing.fixed)
    _write(work, listing, row, None, values)
    work.say(f"Added the {listing.singular} {row}")
    return {"id": row.key}


@action("list.edit", "Edited, archived or restored")
def edit_row(
    work: UnitOfWork, *, slug: str, key: str, values: Mapping[str, Any], version: int | None = None
) -> Saved:
    """Change only the fields that are in `values`. `archived` can be one of them."""
    listing = _listing(work, slug)
    row = work.find(listing.model, key, live=False)
    if not listing.holds(row):
        raise NotFound()
    work.expect(row, version)
    old = copy(row)
    changed = _write(work, listing, row, old, values)
    if row.archived != old.archived:
        work.say(f"{'Archived' if row.archived else 'Restored'} {row}")
    else:
        work.say(f"Edited {row}: {listed([listing.label(n) for n in changed]) or 'no change'}")
    return {"id": row.key}


def _listing(work: UnitOfWork, slug: str) -> Listing:
    listing = LISTINGS[slug]
    if not work.campaign.plays(listing.game):
        raise NotFound()
    return listing


def _write(
    work: UnitOfWork,
    listing: Listing,
    row: ListedRow,
    old: ListedRow | None,
    values: Mapping[str, Any],
) -> list[str]:
    """Save the row and its links. Returns the names of the fields that changed."""
    for name, value in values.items():
        if name not in (*listing.links, *listing.questions):
            _set(work, listing, row, name, value)

    held: dict[str, list[str]] = {}
    gained: list[GameRow] = []
    lost: list[GameRow] = []
    relinked = []
    for name, links in listing.links.items():
        present = {link.serializable_value(links.other): link for link in links.rows(row.id)}
        held[name] = list(present)
        if name in values:
            held[name] = _referred(work, links.reference, values[name], name, keeping=held[name])
            gained += [_link(work, links, row, pk) for pk in held[name] if pk not in present]
            lost += [present[pk] for pk in present.keys() - held[name]]
            relinked += [name] if present.keys() != set(held[name]) else []

    answers = {name: values.get(name) or asked.default for name, asked in listing.questions.items()}
    edit = Edit(row, old, held, answers)
    for check in listing.checks:
        check(work, edit)
    apart = [name for name in part_fields(listing.model) if name in values]
    rewritten = [name for name in apart if old and getattr(old, name) != getattr(row, name)]
    work.delete(*reuse_links(gained, lost))
    work.save(row, revised=bool(relinked))
    work.save(*gained)
    for follow_up in listing.after_save:
        follow_up(work, edit)
    AFTER_EDIT(work, edit)
    before, after = snapshot_of(old or row), snapshot_of(row)
    changed = {*relinked, *rewritten, *(name for name in after if before[name] != after[name])}
    return [name for name in listing.fields if name in changed]


def _set(work: UnitOfWork, listing: Listing, row: ListedRow, name: str, value: Any) -> None:
    field = listing.field(name)
    if isinstance(field, ForeignKey):
        present = getattr(row, field.attname)
        ids = _referred(work, field, [value] if value else [], name, [present] if present else [])
        if not ids and not field.null:
            raise Invalid("This field is required.", name)
        setattr(row, field.attname, ids[0] if ids else None)
    else:
        setattr(row, name, value)


def _referred(
    work: UnitOfWork,
    reference: ForeignKey[Any, Any],
    keys: Sequence[str],
    field: str,
    keeping: list[str],
) -> list[str]:
    """Check these keys and return their ids. Ids in `keeping` pass even if they are archived."""
    model: Any = reference.related_model
    kept = set(map(key_of, keeping))
    new = work.find_all(model, [key for key in keys if key not in kept], field)
    if new and (limit := reference.get_limit_choices_to()):
        fits = model.objects.filter(id__in=[other.id for other in new]).complex_filter(limit)
        fitting = set(fits.values_list("id", flat=True))
        if misfit := next((other for other in new if other.id not in fitting), None):
            raise Invalid(f"{misfit} cannot be the {reference.verbose_name}.", field)
    return list(dict.fromkeys(map(work.campaign.id_of, keys)))


def reuse_links(gained: Sequence[GameRow], lost: Sequence[GameRow]) -> list[GameRow]:
    """Give each new link the id of a lost one between the same rows. Returns those still lost.

    So a Friend who becomes a Rival is the same tie, and those who knew of it still do.
    """

    def ends(link: GameRow) -> tuple[Any, ...]:
        references = (field.attname for field in link._meta.fields if field.is_relation)
        return type(link), *(getattr(link, column) for column in references)

    spare = {ends(link): link for link in lost}
    for link in gained:
        if old := spare.get(ends(link)):
            link.id, link.serial = old.id, old.serial
    reused = {link.id for link in gained}
    return [link for link in lost if link.id not in reused]


def _link(work: UnitOfWork, links: Links, row: ListedRow, other_id: str) -> GameRow:
    ends = {f"{links.owner}_id": row.id, f"{links.other}_id": other_id}
    return work.new(links.model, **ends, **links.fixed)
