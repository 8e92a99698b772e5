from django.db.models import Prefetch
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import path, reverse

from campaign.core.campaigns import seating
from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Seat
from campaign.core.characters.queries import party
from campaign.people.members import services
from campaign.people.members.forms import MemberForm, RenameForm
from campaign.web.access import Context, SeatRequest, at, gm_page, gm_shows, player_page
from campaign.web.actions import action_page
from campaign.web.plugs import LINKS, Chapter, Link

LINKS.add(Link(Chapter.SETTINGS, "Members", "members", order=10, words="players invites"))


@gm_shows("gm/people/members/index.html")
def index(request: SeatRequest) -> Context:
    played = Prefetch("characters", party(request.campaign))
    seats = seating.members(request.campaign).select_related("user").prefetch_related(played)
    return {"seats": seats}


@gm_page()
def edit(request: SeatRequest, key: str) -> HttpResponse:
    seat = _member(request, key)
    # A co-GM who steps down can no longer see the list.
    stepping_down = seat == request.seat and request.POST.get("role") == "player"
    return action_page(
        request,
        services.edit_member,
        RenameForm if seat.is_owner else MemberForm,
        title=f"Edit {seat}",
        initial={"name": seat.name, "role": seat.role, "version": seat.version},
        then=at(request.campaign, "play" if stepping_down else "members"),
    )


@gm_page()
def remove(request: SeatRequest, key: str) -> HttpResponse:
    seat, members = _member(request, key), at(request.campaign, "members")
    return action_page(
        request,
        services.remove_member,
        title=f"Remove {seat}?",
        lead="They lose access at once, and need a new invite to come back. "
        "Their characters stay as they are, with no player.",
        submit=f"Remove {seat}",
        grave=True,
        then=reverse("home") if seat == request.seat else members,
        back=members,
    )


@gm_page()
def hand_on(request: SeatRequest, key: str) -> HttpResponse:
    seat = _member(request, key)
    return action_page(
        request,
        services.hand_on,
        title=f"Hand the campaign on to {seat}?",
        lead="They become its main GM, and you become a co-GM. You can then leave, or they can "
        "remove you. Only they can hand it back.",
        submit=f"Hand it on to {seat}",
        then=at(request.campaign, "members"),
    )


def _left_already(request: SeatRequest, campaign: str) -> HttpResponse | None:
    again = request.method == "POST" and services.has_left(campaign, request.user.pk)
    return redirect("home") if again else None


@player_page(unseated=_left_already)
def leave(request: SeatRequest) -> HttpResponse:
    return action_page(
        request,
        services.remove_member,
        title=f"Leave {request.campaign}?",
        lead="Your characters stay with the GM. You will need a new invite to come back.",
        submit="Leave the campaign",
        grave=True,
        fixed={"key": request.seat.key},
        then=reverse("home"),
        template="shared/people/accounts/form.html",
    )


def _member(request: SeatRequest, key: str) -> Seat:
    return row_in(request.campaign, seating.members(request.campaign), key)


gm_urls = [
    path("members/", index, name="members"),
    path("members/<key:key>/edit/", edit, name="member-edit"),
    path("members/<key:key>/remove/", remove, name="member-remove"),
    path("members/<key:key>/hand-on/", hand_on, name="member-hand-on"),
]
player_urls = [path("leave/", leave, name="leave")]
