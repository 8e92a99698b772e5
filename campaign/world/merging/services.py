from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import Any, TypedDict

from django.db.models import TextChoices, TextField

from campaign.core.campaigns.models import Campaign
from campaign.core.characters.models import Character
from campaign.core.characters.queries import the_party
from campaign.core.hooks import Hook
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Confirmed, Key, Omittable
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.players.models import Notice
from campaign.core.players.sections import TableSection, sections_of
from campaign.core.refusals import Conflict, Invalid
from campaign.core.rows.caching import read_only
from campaign.core.rows.models import TEXT_LENGTH, GameRow, NamedRow
from campaign.core.subjects.models import DESCRIPTION, GM_NOTES, PROFILE
from campaign.world.cast.lists import AFFILIATIONS, INDIVIDUALS
from campaign.world.cast.models import CastMember, Tie
from campaign.world.cast.services import change_membership
from campaign.world.merging.references import Handover, handovers
from rules.steps import Step, listed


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
class Merge:
    duplicate: CastMember
    kept: CastMember
    keep: Keep | None
    # The ids of the characters who keep the other Standing instead.
    excepted: set[str]
    # Models whose rows stay with the duplicate, because moving them would tell players of the
    # merge.
    staying: set[type[GameRow]] = field(default_factory=lambda: {Notice})
    # The ids of single rows that stay with it.
    left_behind: set[str] = field(default_factory=set)
    # Called once everything has moved.
    afterwards: list[Callable[[], None]] = field(default_factory=list)


# Called before anything has moved.
BEFORE_MERGING = Hook[[UnitOfWork, Merge]]()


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

    Where both have the same thing, the kept entry's is used and the other stays with the duplicate.
    If a character's Standing with the two differs, it is a 409 until `keep_standing` says which to
    keep. The characters in `except_for` keep the other. If any player would see a difference, it is
    a 409 without `confirm_seen`.
    """
    spare, kept = work.find(CastMember, duplicate, "duplicate"), work.find(CastMember, into, "into")
    if spare == kept:
        raise Invalid("Choose another entry to keep.", "into")
    if spare.kind != kept.kind:
        raise Invalid("An Individual and an Affiliation cannot be merged.", "into")
    work.say(f"Merged {spare} into {kept}", secret=spare.secret_membership)
    excepted = {each.id for each in work.find_all(Character, except_for, "except_for", live=False)}
    merge = Merge(spare, kept, Keep(keep_standing) if keep_standing else None, excepted)
    merge.left_behind |= {part.id_for(spare.id) for part in (DESCRIPTION, GM_NOTES, PROFILE)}
    try:
        BEFORE_MERGING(work, merge)
    except Undecided as choice:
        if not work.preview:
            raise
        # All the rest depends on the answer, so the preview only asks.
        work.explain(choice.question, [Step(line, warning=True) for line in choice.lines])
        return {"id": kept.key}
    seen = _what_players_see(work.campaign)

    old = copy(kept)
    steps = _combine(kept, spare)
    change_membership(work, old, kept)
    for handover in handovers(spare, kept, merge.staying, merge.left_behind):
        steps += _hand_over(work, handover, merge)
    spare.archived, spare.merged_into = True, kept
    work.save(kept, spare, revised=True)
    work.explain(f"{kept} is kept, and {spare} is archived", steps)
    for finish in merge.afterwards:
        finish()

    now = _what_players_see(work.campaign)
    if changed := [who for who in now if now[who] != seen[who]]:
        whom = listed(list(dict.fromkeys(who for who, _ in changed)))
        what = listed(list(dict.fromkeys(part.replace("_", " ") for _, part in changed)))
        risk = f"{whom} will see a change ({what}), and may learn that {spare} is {kept}."
        work.confirm("confirm_seen", confirm_seen, risk)
    return {"id": kept.key}


def _combine(kept: CastMember, spare: CastMember) -> list[Step]:
    """Texts are joined. Any other field is taken only where the kept entry has left it blank."""
    listing = AFFILIATIONS if kept.is_affiliation else INDIVIDUALS
    if not kept.affiliation_id:
        kept.secret_membership = spare.secret_membership
    gained, differing = [], []
    for name in listing.fields:
        if name in ("name", "secret_membership", *listing.links):
            continue
        column, label = listing.field(name), listing.label(name)
        ours, theirs = (getattr(row, column.attname) for row in (kept, spare))
        if theirs in (ours, column.get_default()):
            continue
        if isinstance(column, TextField) or ours == column.get_default():
            both = ours and isinstance(column, TextField)
            setattr(kept, column.attname, _joined(ours, theirs, label) if both else theirs)
            gained.append(label)
        else:
            differing.append(label)
    kept.gm_notes = _joined(kept.gm_notes, f"Also entered as {spare}.", "GM notes")

    steps = [Step(f"{kept} gains from {spare}: {listed(gained)}.")] if gained else []
    if differing:
        steps.append(Step(f"They differ in {listed(differing)}: {kept}'s is kept.", warning=True))
    return steps


def _joined(ours: str, theirs: str, label: str) -> str:
    text = f"{ours}\n\n{theirs}".lstrip("\n")
    if len(text) > TEXT_LENGTH:
        raise Invalid(f"{label}: together they exceed {TEXT_LENGTH:,} characters.", "into")
    return text


def _hand_over(work: UnitOfWork, handover: Handover, merge: Merge) -> list[Step]:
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
    if isinstance(rows[0], CastMember):
        one, many = "entry that names it", "entries that name it"
    return f"{len(rows):,} {one if len(rows) == 1 else many}"


def _names(rows: list[GameRow]) -> tuple[str, ...]:
    return tuple(row.name for row in rows if isinstance(row, NamedRow))


@read_only()
def _what_players_see(campaign: Campaign) -> dict[tuple[str, str], Any]:
    """Keyed by viewer and section. It includes characters that have no player yet."""
    names = {character.id: character.name for character in the_party(campaign)}
    seen = {}
    for section in sections_of(campaign):
        if isinstance(section, TableSection):
            seen["Every player", section.name] = section.project(campaign)
        elif names:
            known = section.project(campaign, list(names))
            seen |= {(f"{name}'s player", section.name): known[pk] for pk, name in names.items()}
    return seen
