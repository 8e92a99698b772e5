"""Keeps a Reputation entry with its target when that is renamed or merged."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Q

from campaign.core.campaigns.lookups import by_id
from campaign.core.characters.models import Character
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.rows import names
from campaign.world.cast.models import CastMember
from campaign.world.knowledge.naming import update_copies
from campaign.world.merging.services import AnyMerge, Merge
from campaign.world.places.models import Location
from rules.steps import Step
from standing.reputation.models import Event, PairedRow, Reputation

_NAMED = {model._meta.label_lower: model for model in (CastMember, Location)}


def follow_new_names(work: UnitOfWork) -> None:
    """Rename the entries that are stored under the old name of a location or a cast member."""
    for touch in [each for each in work.touches.values() if each.model in _NAMED]:
        if not (touch.before and touch.after) or touch.before["name"] == touch.after["name"]:
            continue
        old, new, model = touch.before["name"], touch.after["name"], _NAMED[touch.model]
        namesakes = model.objects.filter(campaign=work.campaign, folded=names.fold(old))
        if namesakes.filter(archived=False).exclude(id=touch.row).exists():
            continue
        target = by_id(CastMember, [touch.row])[touch.row] if model is CastMember else None
        _follow(work, old, target, new)


def follow_merged_place(work: UnitOfWork, merge: AnyMerge[Any]) -> None:
    if isinstance(merge.kept, Location):
        _follow(work, merge.duplicate.name, None, merge.kept.name)


def _follow(work: UnitOfWork, old: str, target: CastMember | None, new: str) -> None:
    moved, clashing = _hand_over(work, old, target, new)
    if moved:
        update_copies(work)
    steps = [Step(f"{entry.character}: {entry.value}.") for entry in moved] + [
        Step(
            f"{entry.character} already has an entry with {new}, so {entry.value} stays "
            f"under {old}.",
            warning=True,
        )
        for entry in clashing
    ]
    if steps:
        work.explain(f"Reputation with {old} is now with {new}", steps)


def adopt(work: UnitOfWork, target: CastMember, who: Sequence[Character] | None = None) -> None:
    """Link the entries and events under a typed name to the cast member who now has that name."""
    _hand_over(work, target.name, target, target.name, who)


def compare_entries(work: UnitOfWork, merge: Merge) -> None:
    """Two ratings cannot be added up. The duplicate's stays with it, and so does its history."""
    adopt(work, merge.duplicate)
    adopt(work, merge.kept)
    kept = {entry.character_id: entry for entry in Reputation.objects.filter(target=merge.kept)}
    both = Reputation.objects.filter(target=merge.duplicate, character__in=kept).order_by("serial")
    steps = [
        Step(
            f"{entry.character} keeps {kept[entry.character_id].value} with {merge.kept}. "
            f"{entry.value} stays with {merge.duplicate}.",
            warning=entry.value != kept[entry.character_id].value,
        )
        for entry in both.select_related("character")
    ]
    if steps:
        work.explain("Both have a Reputation entry", steps)
        past = Event.objects.filter(target=merge.duplicate, character__in=both.values("character"))
        merge.left_behind.update(past.filter(saved=False).values_list("id", flat=True))


def _hand_over(
    work: UnitOfWork,
    old: str,
    target: CastMember | None,
    new: str,
    who: Sequence[Character] | None = None,
) -> tuple[list[Reputation], list[Reputation]]:
    """Move the entries and events under the name `old` to `target`, or else to the name `new`.

    Returns the entries that moved, and those that could not because their character has both.
    """
    typed = Q(campaign=work.campaign, target=None, folded=names.fold(old))
    typed &= Q(character__in=who) if who else Q()
    entries = list(Reputation.objects.filter(typed).select_related("character").order_by("serial"))
    clashing: list[Reputation] = []
    if entries:
        there = Q(target=target) if target else Q(target=None, folded=names.fold(new))
        taken = Reputation.objects.filter(there, campaign=work.campaign).exclude(typed)
        rated = {entry.character_id for entry in taken}
        clashing = [entry for entry in entries if entry.character_id in rated]
    moved = [entry for entry in entries if entry not in clashing]
    events = Event.objects.filter(typed).exclude(character__in=[e.character_id for e in clashing])
    for entry in moved:
        # Its player goes on reading the name that they had, until they are told another.
        entry.known_as = "" if entry.hidden else entry.known_as or entry.target_name
    rows: list[PairedRow] = [*moved, *events]
    for row in rows:
        row.target, row.target_name = target, new
    work.save(*rows)
    return moved, clashing
