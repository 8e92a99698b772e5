from django.db.models import Q

from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.listing import Edit, Listing, register
from campaign.core.refusals import Invalid
from campaign.core.rows import names
from campaign.world.ties.models import LabelledTie


def check_tie(work: UnitOfWork, edit: Edit) -> None:
    tie = edit.row
    if tie.subject_id == tie.other_id:
        raise Invalid("A tie joins two different pages. Choose another.", "other")
    same = Q(subject=tie.subject_id, other=tie.other_id)
    same |= Q(subject=tie.other_id, other=tie.subject_id, mutual=True)
    twins = LabelledTie.objects.filter(same, label=names.tidy(tie.label), archived=False)
    if not tie.archived and (twin := twins.exclude(id=tie.id).first()):
        raise Invalid(f"There is already a tie {twin}.", "label")


TIES = register(
    Listing(
        slug="ties",
        model=LabelledTie,
        singular="tie",
        plural="Ties",
        blurb="How two people, places or pages are connected. Each is hidden until you reveal it.",
        fields=("subject", "label", "other", "mutual"),
        columns=("subject", "other", "mutual"),
        parent="subject",
        own_panel=True,
        previews=True,
        checks=(check_tie,),
    )
)
