"""What is written on the two pages: texts are joined, lists are united, and blanks are filled."""

import re
from typing import Any

from django.db.models import TextField

from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.listing import Listing
from campaign.core.refusals import Invalid
from campaign.core.rows import names
from campaign.core.rows.keys import key_of
from campaign.core.rows.parts import part_fields
from campaign.core.rows.wikilinks import FOLDERS, PATTERN, WikiLink
from campaign.core.subjects.models import NestedRow, SubjectRow
from campaign.world.links.models import WikiTarget
from rules.steps import Step, listed


def combine(work: UnitOfWork, listing: Listing, kept: SubjectRow, spare: SubjectRow) -> list[Step]:
    """Sets the fields of both rows, for the caller to save. The duplicate's texts are emptied, or
    each of their links would be listed twice.
    """
    disguise = spare.known_as
    gained, differing = _unite_lists(kept, spare), []
    for name in listing.fields:
        if name in ("name", "tags", "fields", "parent", "secret_membership", *listing.links):
            continue
        if name == "role" and not _belong_together(kept, spare):
            continue
        column, label = listing.field(name), listing.label(name)
        ours, theirs = (getattr(row, column.attname) for row in (kept, spare))
        if isinstance(column, TextField):
            setattr(spare, name, "")
        if theirs in (ours, column.get_default()):
            continue
        if isinstance(column, TextField):
            theirs = _with_its_links(work, name, theirs, kept, spare)
            setattr(kept, name, _joined(listing, name, ours, theirs))
        elif ours == column.get_default():
            setattr(kept, column.attname, theirs)
        else:
            differing.append(label)
            continue
        gained.append(label)
    if isinstance(kept, NestedRow) and isinstance(spare, NestedRow):
        _take_place_in_tree(kept, spare)
    lost = f", known to players as {disguise}" if disguise not in ("", kept.known_as) else ""
    kept.gm_notes = _joined(listing, "gm_notes", kept.gm_notes, f"Also entered as {spare}{lost}.")

    steps = [Step(f"{kept} gains from {spare}: {listed(gained)}.")] if gained else []
    if differing:
        steps.append(Step(f"They differ in {listed(differing)}: {kept}'s is kept.", warning=True))
    return steps


def _belong_together(kept: Any, spare: Any) -> bool:
    return bool(kept.affiliation_id == spare.affiliation_id)


def _joined(listing: Listing, name: str, ours: str, theirs: str) -> str:
    text, most = f"{ours}\n\n{theirs}".lstrip("\n"), listing.field(name).max_length
    if most and len(text) > most:
        raise Invalid(f"{listing.label(name)}: together they exceed {most:,} characters.", "into")
    return text


def _unite_lists(kept: SubjectRow, spare: SubjectRow) -> list[str]:
    """Returns the labels of what the kept one gains."""
    had = {names.fold(tag) for tag in kept.tags}
    tags = [tag for tag in spare.tags if names.fold(tag) not in had]
    ours = kept.fields
    fields = [field for field in spare.fields if field not in ours]
    # A label that the kept one has left blank gives way to one that is filled in.
    filled = {field["label"] for field in (*ours, *fields) if field["value"]}
    kept.fields = [f for f in (*ours, *fields) if f["value"] or f["label"] not in filled]
    kept.tags = [*kept.tags, *tags]
    return [label for label, new in {"Tags": tags, "Labelled fields": fields}.items() if new]


def _take_place_in_tree(kept: NestedRow, spare: NestedRow) -> None:
    """What was inside the duplicate moves into the kept one, which must not end up in itself."""
    outermost = kept.parent_id is None and kept not in spare.ancestors()
    if outermost or spare in kept.ancestors():
        kept.parent_id = spare.parent_id


def _with_its_links(
    work: UnitOfWork, field: str, text: str, kept: SubjectRow, spare: SubjectRow
) -> str:
    """Bind the links of a text that is about to move, so that each leads where it did.

    Where the text that it joins means something else by a name, the link is spelled out anew.
    """
    apart = part_fields(type(kept)).get(field)
    old, new = (key_of(apart.part.id_for(row.id) if apart else row.id) for row in (spare, kept))
    bound = WikiTarget.objects.filter(campaign=work.campaign, source__in=[old, new])
    rows = list(bound.select_related("target"))
    taken = {row.typed: row.target_id for row in rows if row.source == new}
    theirs = {row.typed: row for row in rows if row.source == old and row.target_id}
    work.save(
        *(
            work.new(
                WikiTarget,
                source=new,
                source_model=row.source_model,
                subject_id=kept.id,
                typed=typed,
                target_id=row.target_id,
            )
            for typed, row in theirs.items()
            if typed not in taken
        )
    )

    def spelled_out(match: re.Match[str]) -> str:
        link = WikiLink.of(match)
        row = theirs.get(link.typed)
        if not (row and row.target) or link.typed not in taken:
            return match[0]
        ends = {row.target_id, taken[link.typed]}
        if len(ends) == 1 or ends == {kept.id, spare.id}:
            return match[0]
        name = kept.name if row.target_id == spare.id else row.target.name
        heading = f"#{link.heading}" if link.heading else ""
        return rf"[[{FOLDERS[row.target.kind]}/{name}{heading}\|{link.shown}]]"

    return PATTERN.sub(spelled_out, text)
