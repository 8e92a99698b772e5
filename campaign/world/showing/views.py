from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path

from campaign.core.campaigns.lookups import row_in, rows_of
from campaign.core.characters.queries import the_party
from campaign.core.refusals import NotFound
from campaign.core.rows.keys import key_of
from campaign.core.subjects.models import Subject
from campaign.web.access import SeatRequest, gm_page
from campaign.web.actions import tap_view, tapped
from campaign.web.lists.display import url_of
from campaign.web.plugs import Place, panel
from campaign.world.pictures.models import Picture
from campaign.world.reveals.knowers import Knowers, thing_in
from campaign.world.showing import services
from campaign.world.showing.forms import ShowForm
from campaign.world.showing.models import Showing
from campaign.world.showing.queries import on_show_and_offered


@gm_page()
def show_now(request: SeatRequest, subject: str) -> HttpResponse:
    """A post shows it. The page, which also opens over any other, has a button for each phone."""
    campaign, thing = request.campaign, thing_in(request.campaign, subject)
    if not isinstance(thing, Picture | Subject):
        raise NotFound()
    if request.method not in ("GET", "HEAD"):
        return tapped(request, services.show_now, ShowForm, subject=subject)
    picture = thing if isinstance(thing, Picture) else None
    page = row_in(campaign, Subject, key_of(picture.subject_id or "") if picture else subject)
    knowing = {each.character for each in Knowers(campaign).of(thing) if each.revealed}
    seeing = {row.character_id for row in rows_of(campaign, Showing) if row.shown_id == thing.id}
    context = {
        "title": f"Show {services.described(page, picture)}",
        "key": subject,
        "subject": page,
        "picture": picture,
        "back": url_of(campaign, page),
        "lines": [(each, each in knowing, each.id in seeing) for each in the_party(campaign)],
    }
    return render(request, "gm/world/showing/choose.html", context)


@panel(Place.MARGIN, "gm/world/showing/panel.html", order=5)
def on_the_table(request: SeatRequest, _: Place) -> dict[str, Any] | None:
    shown, offered = on_show_and_offered(request.campaign)
    return {"shown": shown, "offered": offered} if shown or offered else None


gm_urls = [
    path("show/<key:subject>/", show_now, name="show-now"),
    path("show/<key:subject>/put-away/", tap_view(services.put_away), name="put-away"),
]
