from collections.abc import Callable
from functools import wraps
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import path, reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaign.core.players.projection import digest_of
from campaign.core.refusals import NotFound, Refusal
from campaign.core.rows.models import NAME_LENGTH
from campaign.people.invites.links import is_loopback, qr_code
from campaign.web.access import SeatRequest, View, gm_page
from campaign.web.actions import form_page, posted, stay
from campaign.web.forms import ServiceForm
from campaign.web.listening import listen
from campaign.web.plugs import LINKS, SHORTCUTS, Chapter, Link, Shortcut
from campaign.world.pictures import serving
from campaign.world.pictures.models import Size
from campaign.world.showing.models import ScreenLink
from campaign.world.showing.screen import links, projecting

LINKS.add(Link(Chapter.TABLE, "Table screen", "screen-links", order=80))
SHORTCUTS.add(Shortcut("Set up the table screen", "screen-links", "tv stream projector display"))


def with_link(view: Callable[..., HttpResponse]) -> View:
    """For a page that the link's secret opens. It never looks at who is signed in."""

    @require_safe
    @wraps(view)
    def page(request: HttpRequest, secret: str, **url: Any) -> HttpResponse:
        try:
            response = view(request, links.link_with(secret), secret, **url)
        except NotFound:
            response = HttpResponse(render_to_string("shared/world/showing/off.html"), status=404)
        response["Referrer-Policy"], response["X-Robots-Tag"] = "no-referrer", "noindex, nofollow"
        return response

    return page


@with_link
def screen(request: HttpRequest, link: ScreenLink, secret: str) -> HttpResponse:
    shown = projecting.project(link.campaign)
    edition = digest_of(shown)
    if request.headers.get("X-Seen") == edition:
        return HttpResponse(status=204)
    context = {
        "screen": shown,
        "edition": edition,
        "parts": [part.template for part in projecting.parts_of(link.campaign)],
        "secret": secret,
        "pushes": reverse("screen-pushes", args=[secret]),
    }
    return render(request, "shared/world/showing/screen.html", context)


@with_link
def picture(request: HttpRequest, link: ScreenLink, secret: str, key: str) -> HttpResponse:
    if not projecting.party_knows_picture(link.campaign, key):
        raise NotFound()
    size = Size.FULL if request.GET.get("size") == Size.FULL else Size.PAGE
    return serving.serve_known(request, link.campaign, key, size)


@with_link
def pushes(request: HttpRequest, link: ScreenLink, secret: str) -> HttpResponse:
    return listen(request, projecting.ScreenListener(link.campaign_id, link.id))


class LinkForm(ServiceForm):
    name = forms.CharField(label="Where will it be used?", max_length=NAME_LENGTH)


@gm_page()
@require_http_methods(["GET", "HEAD", "POST"])
def screen_links(request: SeatRequest) -> HttpResponse:
    form, context = LinkForm(posted(request)), {}
    if form.is_valid():
        try:
            link, secret = links.create_link(request.seat, **form.cleaned_data)
        except Refusal as refusal:
            form.refuse(refusal)
        else:
            url, form = links.address_of(request, secret), LinkForm()
            context = {"made": link, "url": url, "qr": qr_code(url), "local": is_loopback(url)}
    held = list(links.links_of(request.campaign))
    form.initial = {} if held else {"name": "The TV"}
    return form_page(request, "gm/world/showing/links.html", form, links=held, **context)


@gm_page()
@require_POST
def revoke(request: SeatRequest, link: str) -> HttpResponse:
    links.revoke_link(request.campaign, link)
    messages.success(request, "Revoked the link. Any screen that used it is now blank.")
    return stay(request)


gm_urls = [
    path("screen/", screen_links, name="screen-links"),
    path("screen/<key:link>/revoke/", revoke, name="revoke-screen-link"),
]
site_urls = [
    path("screen/<slug:secret>/", screen, name="screen"),
    path("screen/<slug:secret>/pictures/<key:key>/", picture, name="screen-picture"),
    path("screen/<slug:secret>/pushes/", pushes, name="screen-pushes"),
]
