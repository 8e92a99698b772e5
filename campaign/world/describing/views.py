from typing import Any

from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_http_methods

from campaign.core.campaigns.lookups import row_in
from campaign.core.characters.models import Character
from campaign.core.journal.actions import Actor
from campaign.core.players.sections import Tab
from campaign.core.refusals import NotFound, Refusal
from campaign.web.access import SeatRequest, at, player_page
from campaign.web.actions import action_page, announce, posted, tapped
from campaign.web.plugs import panel
from campaign.world.describing import services
from campaign.world.describing.forms import DescriptionForm, PortraitForm
from campaign.world.describing.queries import description_on, own_page
from campaign.world.wiki.readers import CHOICE, Reader


@panel(Tab.ME, "player/world/describing/panel.html", order=10)
def on_the_me_tab(request: SeatRequest, reader: Reader) -> dict[str, Any] | None:
    return {"page": own_page(reader)} if reader.characters else None


def _played(request: SeatRequest, key: str) -> tuple[Reader, str]:
    """One of their own characters, and the way back to its tab."""
    played = Character.objects.filter(player=request.seat, archived=False)
    character = row_in(request.campaign, played, key)
    reader = Reader(request.campaign, {character.id: character.name})
    return reader, f"{at(request.campaign, 'play-me')}?{CHOICE}={key}"


@player_page()
def describe(request: SeatRequest, character: str) -> HttpResponse:
    reader, back = _played(request, character)
    return action_page(
        request,
        services.describe,
        DescriptionForm,
        title=f"Describe {reader.name}",
        initial={"text": description_on(own_page(reader)), "version": 0},
        then=back,
        template="player/world/describing/form.html",
    )


@player_page()
@require_http_methods(["GET", "HEAD", "POST"])
def portrait(request: SeatRequest, character: str) -> HttpResponse:
    reader, back = _played(request, character)
    form = PortraitForm(posted(request), files=request.FILES or None, campaign=request.campaign)
    status = 400 if form.is_bound else 200
    if form.is_valid():
        try:
            actor = Actor.of(request.seat, request.POST.get("request_key", ""))
            announce(request, services.upload_portrait(actor, character, form.cleaned_data["file"]))
            return HttpResponseRedirect(back)
        except NotFound:
            raise
        except Refusal as refusal:
            status = refusal.status
            form.refuse(refusal)
    context = {"form": form, "title": f"A portrait of {reader.name}", "back": back}
    return render(request, "player/world/describing/form.html", context, status=status)


@player_page()
def remove_portrait(request: SeatRequest, character: str) -> HttpResponse:
    return tapped(request, services.remove_portrait, character=character)


player_urls = [
    path("me/<key:character>/description/", describe, name="own-description"),
    path("me/<key:character>/portrait/", portrait, name="own-portrait"),
    path("me/<key:character>/portrait/remove/", remove_portrait, name="own-portrait-remove"),
]
