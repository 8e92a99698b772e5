from collections.abc import Iterator
from functools import partial
from typing import Any

from django.db.models import Count, Min
from django.http import HttpResponse
from django.urls import path

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Campaign, Game
from campaign.core.lists.services import edit_row
from campaign.core.rows.keys import key_of
from campaign.core.rows.prepared import Columns, prepared
from campaign.web.access import SeatRequest, at, gm_page
from campaign.web.actions import action_page
from campaign.web.forms import CampaignForm
from campaign.web.lists.display import url_of
from campaign.web.plugs import LooseEnd, finds_loose_ends, panel
from campaign.world.cast.lists import INDIVIDUALS
from campaign.world.cast.models import CastMember
from standing.records.models import HeldAct
from standing.relationships.membership import services
from standing.relationships.membership.forms import HeldForm, LeavingForm

MOST_LOOSE_ENDS = 5


@panel(CastMember, "gm/standing/relationships/membership/of_member.html", Game.CODEX, order=5)
def of_member(request: SeatRequest, member: CastMember) -> dict[str, Any] | None:
    if member.is_affiliation:
        return None
    held = member.held_acts.count()
    return {"member": member, "held": held} if held or member.affiliation_id else None


@gm_page(Game.CODEX)
def leave(request: SeatRequest, target: str) -> HttpResponse:
    member = _individual(request, target)
    return action_page(
        request,
        edit_row,
        LeavingForm,
        title=f"{member} leaves {member.affiliation or 'their Affiliation'}",
        submit="Leave",
        fixed={"slug": INDIVIDUALS.slug, "key": target},
        previews=True,
        then=url_of(request.campaign, member),
    )


@gm_page(Game.CODEX)
def reveal(request: SeatRequest, target: str) -> HttpResponse:
    member = _individual(request, target)
    home = url_of(request.campaign, member)
    return action_page(
        request,
        edit_row,
        CampaignForm,
        title=f"Make {member} an open member",
        lead="Acts toward them will no longer be held. Players are not told: that is up to you.",
        submit="Make it open",
        fixed={"slug": INDIVIDUALS.slug, "key": target, "values": {"secret_membership": False}},
        previews=True,
        then=at(request.campaign, "held", target) if member.held_acts.exists() else home,
        back=home,
    )


@gm_page(Game.CODEX)
def held(request: SeatRequest, target: str) -> HttpResponse:
    member = _individual(request, target)
    return action_page(
        request,
        services.settle_held,
        partial(HeldForm, target=member),
        title=f"Held acts toward {member}",
        lead="These have not changed Standing yet. Untick any that you want to decide on later.",
        submit="Settle",
        previews=True,
        then=url_of(request.campaign, member),
        template="gm/standing/relationships/membership/held.html",
    )


def _individual(request: SeatRequest, key: str) -> CastMember:
    member: CastMember = row_in(request.campaign, INDIVIDUALS.rows(request.campaign), key)
    return member


@prepared
def _held_by_target(campaign: Campaign) -> Columns:
    rows = HeldAct.objects.filter(campaign=campaign, target__archived=False)
    targets = rows.values_list("target", "target__name", "target__secret_membership")
    counted = targets.annotate(count=Count("id"), first=Min("serial")).order_by("first")
    return counted[:MOST_LOOSE_ENDS]


@finds_loose_ends(Game.CODEX)
def waiting(campaign: Campaign) -> Iterator[LooseEnd]:
    for target, name, secret, count, _ in _held_by_target(campaign):
        what = f"An act toward {name} is" if count == 1 else f"{count:,} acts toward {name} are"
        yield LooseEnd(f"{what} held", at(campaign, "held", key_of(target)), secret)


gm_urls = [
    path("individuals/<key:target>/leave/", leave, name="leave-affiliation"),
    path("individuals/<key:target>/reveal/", reveal, name="reveal-membership"),
    path("individuals/<key:target>/held/", held, name="held"),
]
