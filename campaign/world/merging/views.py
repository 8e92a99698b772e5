from functools import partial
from typing import Any

from django.http import HttpResponse
from django.urls import path

from campaign.core.campaigns.lookups import row_in
from campaign.core.subjects.models import Subject, SubjectRow
from campaign.web.access import SeatRequest, at, gm_page
from campaign.web.actions import action_page
from campaign.web.lists.display import url_of
from campaign.web.plugs import Place, panel
from campaign.world.cast.models import CastMember
from campaign.world.merging import services
from campaign.world.merging.forms import MergeForm


@gm_page()
def merge(request: SeatRequest, target: str) -> HttpResponse:
    campaign = request.campaign
    duplicate = row_in(campaign, Subject.objects.filter(kind__in=services.MERGEABLE), target)
    return action_page(
        request,
        services.merge_entries,
        partial(MergeForm, kind=duplicate.kind),
        title=f"Merge {duplicate} into another",
        lead=(
            "The entry that you keep gains this one's texts, secrets, pictures and all else that "
            "names it. Links to this one will lead there. This one is then archived."
        ),
        submit="Merge",
        fixed={"duplicate": target},
        previews=True,
        then=lambda entry: at(campaign, f"{duplicate.kind}s-show", entry.result["id"]),
        back=url_of(campaign, duplicate),
    )


@panel(Place.SUBJECT_MARGIN, "gm/world/merging/of_entry.html", order=99)
def of_entry(request: SeatRequest, member: SubjectRow) -> dict[str, Any] | None:
    if not isinstance(member, CastMember):
        mergeable = member.subject_kind in services.MERGEABLE and not member.archived
        return {"member": member, "kept": None, "duplicates": ()} if mergeable else None
    duplicates = member.duplicates.only("name", "merged_into").order_by("serial")
    return {"member": member, "kept": member.merged_into, "duplicates": duplicates}


gm_urls = [path("merge/<key:target>/", merge, name="merge")]
