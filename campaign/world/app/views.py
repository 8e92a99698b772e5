from collections.abc import Callable

from django import forms
from django.http import HttpResponse
from django.urls import path
from django.views.decorators.http import require_POST

from campaign.core.players.sections import Tab
from campaign.core.rows.caching import read_only
from campaign.web.access import SeatRequest, player_page
from campaign.world.app import news
from campaign.world.app.frame import ROUTES
from campaign.world.app.installing import manifest
from campaign.world.wiki.readers import Reader, reader_paths, render_for

PATHS = {Tab.NOW: "", Tab.ME: "me/", Tab.WORLD: "world/", Tab.STORY: "your-story/"}


def page_of_tab(tab: Tab) -> Callable[[SeatRequest, Reader], HttpResponse]:
    @read_only()
    def view(request: SeatRequest, reader: Reader) -> HttpResponse:
        return render_for(request, reader, f"player/world/app/{tab.lower()}.html", {"tab": tab})

    return view


class LookForm(forms.Form):
    tab = forms.TypedChoiceField(choices=[(tab, tab) for tab in Tab], coerce=Tab)
    character = forms.CharField(required=False)
    shown = forms.CharField()


@player_page(visit=False)
@require_POST
def looked(request: SeatRequest) -> HttpResponse:
    """An open tab posts this itself, once it is on a screen that somebody can see."""
    form = LookForm(request.POST)
    if form.is_valid():
        news.look_at(request.seat, **form.cleaned_data)
    return HttpResponse(status=204)


player_urls, gm_urls = reader_paths(*((PATHS[tab], page_of_tab(tab), ROUTES[tab]) for tab in Tab))
player_urls += [
    path("looked/", looked, name="looked"),
    path("app.webmanifest", manifest, name="manifest"),
]
