from collections.abc import Iterator
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path

from campaign.core.accounts.models import User
from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Campaign
from campaign.core.campaigns.seating import members
from campaign.core.characters.models import Character
from campaign.core.refusals import Conflict, NotFound
from campaign.core.rows.prepared import prepared
from campaign.people.accounts.forms import SignUpForm
from campaign.people.accounts.views import admit
from campaign.people.invites import links, queries, services
from campaign.people.invites.forms import InviteForm
from campaign.web.access import Context, SeatRequest, at, gm_page, gm_shows, home_of, site_page
from campaign.web.actions import action_page, form_page, posted, tap_view
from campaign.web.plugs import SHORTCUTS, LooseEnd, Shortcut, finds_loose_ends, panel
from rules.steps import listed

SHORTCUTS.add(Shortcut("Invite a player", "invite-add", "add member somebody"))

MOST_NAMED = 4


@gm_page()
def add(request: SeatRequest) -> HttpResponse:
    return action_page(
        request,
        services.create_invite,
        InviteForm,
        title="Invite somebody",
        lead="You get a link and a QR code that let one person join.",
        submit="Make the invite",
        then=lambda entry: at(request.campaign, "invite", entry.result["id"]),
        back=at(request.campaign, "members"),
    )


@gm_shows("gm/people/invites/show.html")
def show(request: SeatRequest, key: str) -> Context:
    invite = row_in(request.campaign, queries.invites(), key)
    is_open = queries.open_invites(request.campaign).filter(id=invite.id).exists()
    context: dict[str, Any] = {"invite": invite, "open": is_open}
    context["lost"] = is_open and queries.has_lost_its_character(invite)
    # A co-GM who kept another's link could come back with it after being removed.
    if is_open and invite.made_by == request.seat:
        link = links.link_to(request, invite)
        context |= {"link": link, "qr": links.qr_code(link), "loopback": links.is_loopback(link)}
    return context


@site_page
def join(request: HttpRequest, code: str) -> HttpResponse:
    form = SignUpForm(None if request.user.is_authenticated else posted(request))
    admit(request, form, partial(services.sign_up_by_invite, code))
    user = request.user if isinstance(request.user, User) else None
    try:
        if user and request.method == "POST":
            return redirect(home_of(services.accept(user, code)))
        invite = queries.invite_with(code, user)
    except NotFound:
        return render(request, "shared/people/invites/dead.html", status=404)
    except Conflict as conflict:
        messages.error(request, conflict.message)
        return redirect("home")
    if invite.taken_by:
        return redirect(home_of(invite.taken_by))
    return form_page(
        request,
        "shared/people/invites/join.html",
        form,
        invite=invite,
        seated=user and members(invite.campaign).filter(user=user).exists(),
        lost=queries.has_lost_its_character(invite) and services.CHARACTER_LOST,
    )


@panel(Campaign, "gm/people/invites/of_campaign.html")
def of_campaign(request: SeatRequest, campaign: Campaign) -> dict[str, Any]:
    waiting = {"uninvited": queries.uninvited(campaign), "invites": queries.open_invites(campaign)}
    return {**waiting, "days": services.DAYS}


_unplayed = prepared(queries.unplayed)


@panel(Character, "gm/people/invites/of_character.html", order=5)
def of_character(request: SeatRequest, character: Character) -> dict[str, Any] | None:
    if character not in _unplayed(request.campaign):
        return None
    invite = queries.open_invites(request.campaign).filter(character=character).last()
    return {"character": character, "invite": invite, "days": services.DAYS}


@finds_loose_ends()
def without_players(campaign: Campaign) -> Iterator[LooseEnd]:
    if waiting := [character.name for character in queries.uninvited(campaign)]:
        whom = listed(waiting) if len(waiting) <= MOST_NAMED else f"{len(waiting):,} characters"
        players = "players" if len(waiting) > 1 else "a player"
        yield LooseEnd(f"Invite {players} for {whom}", at(campaign, "members"))


gm_urls = [
    path("members/invites/add/", add, name="invite-add"),
    path("members/invites/<key:key>/", show, name="invite"),
    path(
        "members/invites/<key:key>/revoke/", tap_view(services.revoke_invite), name="invite-revoke"
    ),
]
site_urls = [path("join/<slug:code>/", join, name="join")]
