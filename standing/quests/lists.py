from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.listing import Edit, Listing, Reported, register
from campaign.core.refusals import Invalid
from standing.quests.models import MOST_OBJECTIVES, Objective


def take_a_place(work: UnitOfWork, edit: Edit) -> None:
    """One that is added, restored or moved to another quest goes last, if there is room."""
    row, old = edit.row, edit.old
    if row.archived or (old and not old.archived and old.quest_id == row.quest_id):
        return
    if Objective.objects.filter(quest=row.quest_id, archived=False).count() >= MOST_OBJECTIVES:
        raise Invalid(f"A quest has at most {MOST_OBJECTIVES} objectives.")
    row.position = work.entry.serial


OBJECTIVES = register(
    Listing(
        slug="objectives",
        model=Objective,
        singular="objective",
        plural="Objectives",
        blurb="The steps of a quest. Each can be ticked, and each can be hidden from players.",
        fields=("quest", "text", "hidden", "done"),
        columns=("quest", "hidden", "done"),
        parent="quest",
        own_panel=True,
        previews=True,
        checks=(take_a_place,),
        reported={"position": Reported(int, "position")},
    )
)
