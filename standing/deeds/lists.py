from campaign.core.campaigns.models import Game
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.listing import Edit, Listing, register
from campaign.core.refusals import Invalid
from standing.deeds.models import DeedGroup
from standing.deeds.queries import groups


def check_overlap(work: UnitOfWork, edit: Edit) -> None:
    members = set() if edit.row.archived else edit.row.members
    for other in groups(work.campaign).exclude(id=edit.row.id):
        if shared := members & other.members:
            raise Invalid(f"“{min(shared)}” is already in the group {other}.", "deed_types")


DEED_GROUPS = register(
    Listing(
        slug="deed-groups",
        model=DeedGroup,
        singular="group of deeds",
        plural="Similar deeds",
        blurb="Deeds in one group, such as theft and burglary, count as repeats of each other.",
        fields=("name", "deed_types"),
        columns=("deed_types",),
        game=Game.CODEX,
        checks=(check_overlap,),
    )
)
