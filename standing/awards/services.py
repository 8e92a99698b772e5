from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from campaign.core.characters.models import Character
from campaign.core.journal.notes import noted
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.listing import Edit
from campaign.core.refusals import Invalid
from campaign.core.rows.keys import key_of
from campaign.core.rows.models import GameRow
from campaign.world.cast.models import CastMember
from campaign.world.merging.services import Merge
from rules.standing.tiers import Change, Tier, exactly
from rules.steps import Illegal, Step, listed
from standing.records.house_rules import CAPS
from standing.records.ledger import Ledger
from standing.records.services import Changes, changes


@dataclass(frozen=True)
class Award:
    """What one thing that the characters did is worth to one target."""

    target: CastMember
    # None leaves the record altogether untouched.
    change: Change | None
    # Follows the characters' names in the journal: "gave Oda river pearls, +650".
    told: str
    # Comes before the rule's own working, by the character's id.
    steps: Mapping[str, Sequence[Step]] = field(default_factory=dict)


def grant(
    work: UnitOfWork,
    who: Sequence[Character],
    awards: Sequence[Award],
    note: str,
    confirm_hated: bool,
) -> Changes:
    """Apply each award, as written and in order, to each character."""
    told = "; ".join(award.told for award in awards)
    work.say(noted(f"{listed([character.name for character in who])} {told}", note, "note"))
    moving = [(award, award.change) for award in awards if award.change]
    ledger = Ledger(work, who, [award.target for award, _ in moving])
    for award, change in moving:
        for character in who:
            try:
                move = ledger.apply(character, award.target, change)
            except Illegal as broken:
                raise Invalid(f"{award.target}: {broken.message}") from broken
            move.steps[:0] = award.steps.get(character.id, ())
    return changes(ledger.close(confirm_hated=confirm_hated))


def acted_on(work: UnitOfWork, owner_id: str, target: str | None, field: str) -> CastMember:
    """The owner of a list or, given `target`, one of its members."""
    whom = work.find(CastMember, target or key_of(owner_id), "target")
    if owner_id not in (whom.id, whom.holder_id):
        raise Invalid(f"That is not on the list of {whom}, or of their Affiliation.", field)
    return whom


def check_score(work: UnitOfWork, edit: Edit) -> None:
    """A direct result that its tier's bucket cannot hold is refused now, and not in play."""
    row = edit.row
    unchanged = edit.old and (edit.old.tier, edit.old.score) == (row.tier, row.score)
    if row.tier and row.score and not unchanged:
        exactly(Tier(row.tier), row.score, CAPS.of(work.campaign))


def pool_history(work: UnitOfWork, merge: Merge, history: type[GameRow], of: str) -> None:
    """Where merged entries list the same name, the kept entry's takes what was done of both.

    `history` has the rows of what was done, and `of` is their reference to the list.
    """
    model: Any = history._meta.get_field(of).related_model
    kept = {row.folded: row for row in model.objects.filter(target=merge.kept, archived=False)}
    twins = model.objects.filter(target=merge.duplicate, archived=False, folded__in=kept)
    rows = list(history.objects.filter(**{f"{of}__in": twins}).select_related(of))
    for row in rows:
        setattr(row, of, kept[getattr(row, of).folded])
    if names := sorted({twin.name for twin in work.read(getattr(row, of) for row in rows)}):
        work.save(*rows)
        work.explain(f"Both list {listed([f'“{name}”' for name in names])}, so the counts add up.")
