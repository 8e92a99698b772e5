from django.urls import path

from campaign.web.access import Context, SeatRequest, gm_shows
from campaign.web.paging import SearchForm, filters
from campaign.world.finding.queries import choices


@gm_shows("gm/world/finding/choices.html")
def find(request: SeatRequest) -> Context:
    text = filters(request, SearchForm)[1].get("q", "")
    return {"text": text, "choices": choices(request.campaign, text)}


gm_urls = [path("find/", find, name="find")]
