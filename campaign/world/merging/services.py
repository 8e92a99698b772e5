from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypedDict

from django.db.models import TextChoices

from campaign.core.characters.models import Character
from campaign.core.hooks import Hook
from campaign.core.journal.actions import Actor, action
from campaign.core.journal.arguments import Confirmed, Key, Omittable
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.listing import listing_of
from campaign.core.players.learning import WhoLearns
from campaign.core.players.models import Notice
from campaign.core.refusals import Conflict, Invalid
from campaign.core.rows.keys import key_of
from campaign.core.rows.models import GameRow, NamedRow
from campaign.core.subject_index.rows import model_of
from campaign.core.subjects.models import (
    DESCRIPTION,
    GM_NOTES,
    PROFILE,
    Subject,
    SubjectKind,
    SubjectRow,
)
from campaign.world.cast.models import CastMember, Tie
from campaign.world.cast.services import change_membership
from campaign.world.knowledge.models import Acquaintance
from campaign.world.links.models import WikiTarget
from campaign.world.merging import knowing
from campaign.world.merging.combining import combine
from campaign.world.merging.references import Handover, handovers
from rules.steps import Step

MERGEABLE = (
    SubjectKind.INDIVIDUAL,
    SubjectKind.AFFILIATION,
    SubjectKind.LOCATION,
    SubjectKind.CULTURE,
    SubjectKind.PAGE,
)


class Keep(TextChoices):
    """Whose Standing is kept, where the two entries differ."""

    INTO = "into", "The Standing with the entry to keep"
    DUPLICATE = "duplicate", "The Standing with the duplicate"

    @property
    def other(self) -> Keep:
        return Keep.DUPLICATE if self is Keep.INTO else Keep.INTO


class Undecided(Conflict):
    """The merge waits for `keep_standing`. Each of `lines` gives one character's two Standings."""

    def __init__(self, question: str, lines: list[str]) -> None:
        super().__init__(" ".join([question, *lines]), "keep_standing")
        self.question, self.lines = question, lines


@dataclass
class AnyMerge[Row: SubjectRow]:
    duplicate: Row
    kept: Row
    keep: Keep | None
    # The ids of the characters who keep the other Standing instead.
    excepted: set[str]
    # Models whose rows are not moved, because moving them would tell players of the merge.
    staying: set[type[GameRow]] = field(default_factory=lambda: {Notice, Acquaintance})
    # Models whose rows may name the kept one twice. Any other row that joins the two stays.
    joining: set[type[GameRow]] = field(default_factory=lambda: {WikiTarget})
    # The ids of single rows that stay with the duplicate.
    left_behind: set[str] = field(default_factory=set)
    # Called once everything has moved.
    afterwards: list[Callable[[], None]] = field(default_factory=list)


type Merge = AnyMerge[CastMember]

# Called before anything has moved: the first for two of the cast, and the second for any two.
BEFORE_MERGING = Hook[[UnitOfWork, Merge]]()
BEFORE_MERGING_ANY = Hook[[UnitOfWork, AnyMerge[Any]]]()


class Merged(TypedDict):
    id: str


@action("cast.merge", "Entries merged")
def merge_entries(
    work: UnitOfWork,
    *,
    duplicate: Key,
    into: Key,
    keep_standing: Omittable[Keep] = None,
    except_for: Sequence[Key] = (),
    confirm_seen: Confirmed = False,
) -> Merged:
    """Move everything from a duplicate to the entry that is kept, and archive the duplicate.

    They are two Individuals, Affiliations, locations, Cultures or pages.
    Where both have the same thing, the kept entry's is used and the other stays with the duplicate.
    If a character's Standing with the two differs, it is a 409 until `keep_standing` says which to
    keep. The characters in `except_for` keep the other.
    If any player would see a difference, it is a 409 without `confirm_seen`.
    """
    spare, kept = _the_two(work, duplicate, into)
    if not (work.preview or confirm_seen):
        # Only a preview compares what players see, so one is run first.
        tried = merge_entries(
            Actor(work.campaign.id, preview=True),
            duplicate=duplicate,
            into=into,
            keep_standing=keep_standing,
            except_for=except_for,
        )
        if risk := tried.confirmations.get("confirm_seen"):
            work.confirm("confirm_seen", False, risk)
    work.say(f"Merged {spare} into {kept}", secret=getattr(spare, "secret_membership", False))
    excepted = {each.id for each in work.find_all(Character, except_for, "except_for", live=False)}
    merge = AnyMerge[Any](spare, kept, Keep(keep_standing) if keep_standing else None, excepted)
    try:
        if isinstance(spare, CastMember):
            BEFORE_MERGING(work, merge)
    except Undecided as choice:
        if not work.preview:
            raise
        # All the rest depends on the answer, so the preview only asks.
        work.explain(choice.question, [Step(line, warning=True) for line in choice.lines])
        work.depends_on = "your choice"
        return {"id": kept.key}
    BEFORE_MERGING_ANY(work, merge)
    work.explain(f"{kept} is kept, and {spare} is archived", _merge(work, merge))
    for finish in merge.afterwards:
        finish()
    knowing.follow(work, spare, kept)
    work.if_seen = partial(_ask_first, work, merge)
    return {"id": kept.key}


def _the_two(work: UnitOfWork, duplicate: str, into: str) -> tuple[SubjectRow, SubjectRow]:
    spare, kept = work.find(Subject, duplicate, "duplicate"), work.find(Subject, into, "into")
    if spare.kind not in MERGEABLE:
        only = "Only Individuals, Affiliations, locations, Cultures and pages can be merged."
        raise Invalid(only, "duplicate")
    if spare == kept:
        raise Invalid("Choose another entry to keep.", "into")
    if spare.kind != kept.kind:
        kinds = f"{spare} ({spare.hint}) and {kept} ({kept.hint})"
        raise Invalid(f"{kinds} are of different kinds, so they cannot be merged.", "into")
    first, second = work.find_all(model_of(spare.kind), [duplicate, into], "into")
    return first, second


def _merge(work: UnitOfWork, merge: AnyMerge[Any]) -> list[Step]:
    spare, kept, old = merge.duplicate, merge.kept, copy(merge.kept)
    listing = listing_of(kept)
    assert listing
    if isinstance(kept, CastMember) and not kept.affiliation_id:
        kept.secret_membership = spare.secret_membership
    steps = combine(work, listing, kept, spare)
    if isinstance(kept, CastMember):
        change_membership(work, old, kept)
        spare.merged_into = kept
    else:
        spare.gm_notes = f"Merged into {kept}."

    work.save(kept, revised=True)

    # These need no handing over: their fields have been combined.
    settled = {kept.id, spare.id}
    settled |= {part.id_for(spare.id) for part in (DESCRIPTION, GM_NOTES, PROFILE)}
    emptied = [key_of(pk) for pk in settled - {kept.id}]
    work.delete(*WikiTarget.objects.filter(campaign=work.campaign, source__in=emptied))
    for handover in handovers(spare, kept, merge, settled):
        steps += _hand_over(work, handover, merge)
    spare.archived = True
    work.save(spare)
    return steps


def _ask_first(work: UnitOfWork, merge: AnyMerge[Any], seen: WhoLearns) -> None:
    first = seen["learners"][0]["changes"][0]
    risk = f"They may learn that {merge.duplicate} is {merge.kept}."
    work.confirm("confirm_seen", False, f"{seen['summary']} ({first}.) {risk}")


def _hand_over(work: UnitOfWork, handover: Handover, merge: AnyMerge[Any]) -> list[Step]:
    work.save(*handover.moving)
    work.read(handover.staying)
    if handover.model is Tie:
        # Otherwise somebody's list of Friends would still name both.
        spare_id = merge.duplicate.id
        work.delete(*(t for t in handover.staying if t.serializable_value("other") == spare_id))
    fates = {
        f"Moved to {merge.kept}": handover.moving,
        "Left with the duplicate, because they would clash": handover.staying,
    }
    return [
        Step(f"{fate}: {_counted(rows)}.", details=_names(rows))
        for fate, rows in fates.items()
        if rows
    ]


def _counted(rows: list[GameRow]) -> str:
    meta = rows[0]._meta
    one, many = meta.verbose_name, meta.verbose_name_plural
    if isinstance(rows[0], SubjectRow):
        one, many = "entry that names it", "entries that name it"
    return f"{len(rows):,} {one if len(rows) == 1 else many}"


def _names(rows: list[GameRow]) -> tuple[str, ...]:
    return tuple(row.name for row in rows if isinstance(row, NamedRow))
