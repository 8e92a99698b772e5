from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.http import require_http_methods, require_safe

from campaign.core.refusals import Conflict, Refusal
from campaign.transfer.exports import exporting, keepsake, services
from campaign.transfer.exports.files import EXTENSION
from campaign.web.access import AccountRequest, SeatRequest, gm_page, player_page, site_page
from campaign.web.actions import form_page, posted
from campaign.web.forms import ServiceForm
from campaign.web.plugs import LINKS, Chapter, Link, panel
from campaign.world.events.known import every_event
from campaign.world.notes.audiences import Player
from campaign.world.notes.reading import read
from campaign.world.wiki.downloading import whole_wiki
from campaign.world.wiki.readers import Reader

LINKS.add(Link(Chapter.SETTINGS, "Export", "export", order=85))


class RestoreForm(ServiceForm):
    file = forms.FileField(label="The exported file", help_text=f"Its name ends in .{EXTENSION}.")


@gm_page()
@require_http_methods(["GET", "HEAD", "POST"])
def export(request: SeatRequest) -> HttpResponse:
    if request.method == "POST":
        try:
            return exporting.download(request.campaign)  # type: ignore[return-value]
        except Conflict as refusal:
            messages.error(request, refusal.message)
            return redirect("export", request.campaign.id)
    return render(request, "gm/transfer/exports/index.html")


@site_page
@login_required
def restore(request: AccountRequest) -> HttpResponse:
    form = RestoreForm(posted(request), request.FILES or None)
    if form.is_valid():
        request_key = request.POST.get("request_key", "")
        try:
            campaign = services.restore(request.user, request_key, **form.arguments())
            messages.success(request, f"Restored {campaign}. Now invite the players back.")
            return redirect("members", campaign.id)
        except Refusal as refusal:
            form.refuse(refusal)
    return form_page(request, "shared/transfer/exports/restore.html", form)


@player_page()
@require_safe
def what_i_know(request: SeatRequest) -> HttpResponse:
    return keepsake.download(request.seat)


@panel(keepsake.Keepsake, "player/world/events/kept.html", order=80)
def known_events(request: SeatRequest, kept: keepsake.Keepsake) -> dict[str, Any] | None:
    events = every_event(Reader(kept.view.campaign, kept.view.characters, offline=True))
    return {"events": events} if events else None


@panel(keepsake.Keepsake, "player/world/notes/kept.html", order=85)
def notes(request: SeatRequest, kept: keepsake.Keepsake) -> dict[str, Any] | None:
    audience = Player(Reader(request.campaign, kept.view.characters, offline=True), request.seat)
    found = read(audience, audience.notes())
    return {"notes": found, "reader": audience.reader} if found else None


@panel(keepsake.Keepsake, "player/world/wiki/kept.html", order=90)
def wiki_pages(request: SeatRequest, kept: keepsake.Keepsake) -> dict[str, Any] | None:
    return whole_wiki(kept.view)


site_urls = [path("campaigns/restore/", restore, name="restore")]
gm_urls = [path("export/", export, name="export")]
player_urls = [path("download/", what_i_know, name="what-i-know")]
