from collections.abc import Sequence

from campaign.core.campaigns.models import Game
from campaign.core.hooks import Hook
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.listing import Edit
from campaign.core.refusals import Invalid
from campaign.world.cast.models import CastMember, Leaving
from rules.steps import Step, listed

# Called when Individuals openly join an Affiliation, before their own records are archived.
ON_JOINING = Hook[[UnitOfWork, Sequence[CastMember]]]()
# Called after a member has left and been saved, with the row from before and after.
ON_LEAVING = Hook[[UnitOfWork, CastMember, CastMember, Leaving]]()


def check_ties(work: UnitOfWork, edit: Edit) -> None:
    for field in ("friends", "rivals"):
        if edit.row.id in edit.links[field]:
            raise Invalid(f"{edit.row} cannot be among their own {field.title()}.", field)
    if both := set(edit.links["friends"]) & set(edit.links["rivals"]):
        other = CastMember.objects.get(id=min(both))
        raise Invalid(f"{other} cannot be both a Friend and a Rival.", "rivals")


def check_membership(work: UnitOfWork, edit: Edit) -> None:
    row, old = edit.row, edit.old
    if row.secret_membership and not row.affiliation_id:
        if not (old and old.affiliation_id):
            raise Invalid("Name the Affiliation that they secretly belong to.", "secret_membership")
        row.secret_membership = False
    if row.role.strip() and not row.affiliation_id and not (old and old.role == row.role):
        raise Invalid("Name the Affiliation in which they have this role.", "role")
    work.entry.secret |= row.secret_membership
    if edit.answers["leaving"] != Leaving.OWN and not _leaves(edit):
        raise Invalid("This applies only if they leave. Clear their Affiliation too.", "leaving")
    if old:
        change_membership(work, old, row)


def change_membership(work: UnitOfWork, old: CastMember, row: CastMember) -> None:
    """Call it before `row` is saved."""
    if row.open_affiliation_id and not old.open_affiliation_id:
        join_affiliation(work, [old], row.name)


def join_affiliation(work: UnitOfWork, joiners: Sequence[CastMember], name: str = "") -> None:
    """Call this before saving Individuals who openly join. `name` is for one also renamed."""
    if not joiners:
        return
    who = name or listed([each.name for each in joiners], most=5)
    are = (
        "is now a known member, and shares"
        if len(joiners) == 1
        else "are now known members, and share"
    )
    archived = Step("Their personal records are archived, with their history.", house=True)
    work.explain(f"{who} {are} the Affiliation's record", [archived])
    ON_JOINING(work, joiners)


def leave_affiliation(work: UnitOfWork, edit: Edit) -> None:
    if _leaves(edit):
        way = Leaving(edit.answers["leaving"])
        work.entry.secret |= edit.old.secret_membership
        becomes = Step(f"Their record becomes {way.label[0].lower()}{way.label[1:]}.", house=True)
        steps = [becomes] if work.campaign.plays(Game.CODEX) else []
        work.explain(f"{edit.row} leaves {edit.old.affiliation}", steps)
        ON_LEAVING(work, edit.old, edit.row, way)


def _leaves(edit: Edit) -> bool:
    return bool(edit.old and edit.old.affiliation_id and not edit.row.affiliation_id)
