from django import forms
from django.contrib import messages
from django.http import HttpResponse, HttpResponseRedirect
from django.urls import path
from django.views.decorators.http import require_POST

from campaign.core.rows.wikilinks import opening_of
from campaign.web.access import SeatRequest, at, player_page
from campaign.web.paging import page_of
from campaign.world.wiki import news, pages
from campaign.world.wiki.readers import Reader, reader_in, reader_paths, render_for

MENTIONS = 30


def index(request: SeatRequest, reader: Reader) -> HttpResponse:
    shelves, shelf = pages.shelves_of(reader), request.GET.get("show", "")
    if shelf == "new":
        rows = news.new_pages(reader)
    elif shelf in shelves:
        rows = pages.known_to(reader).filter(kind__in=pages.kinds_on(shelf))
    else:
        rows, shelf = pages.known_to(reader), ""
    context = {
        "shelves": shelves,
        "shelf": shelf,
        "any_new": news.any_new(reader),
        "page": page_of(request, rows),
    }
    return render_for(request, reader, "player/world/wiki/index.html", context)


def subject(request: SeatRequest, reader: Reader, subject: str) -> HttpResponse:
    known = pages.page_of_subject(reader, subject)
    context = {
        "known_page": known,
        "new": news.new_on(known),
        "page": page_of(request, pages.mentioning(reader, subject), MENTIONS),
    }
    return render_for(request, reader, "player/world/wiki/page.html", context)


def card(request: SeatRequest, reader: Reader, subject: str) -> HttpResponse:
    known = pages.page_of_subject(reader, subject)
    opening = known.description and opening_of(known.description.text)
    context = {"known_page": known, "opening": opening}
    return render_for(request, reader, "player/world/wiki/card.html", context)


class ReadForm(forms.Form):
    subject = forms.CharField(required=False, empty_value=None)
    shown = forms.CharField()


@player_page()
@require_POST
def mark_read(request: SeatRequest) -> HttpResponse:
    """An open page posts this itself once it is on the screen. A button marks them all."""
    form = ReadForm(request.POST)
    if form.is_valid():
        news.mark_read(request.seat, reader=reader_in(request), **form.cleaned_data)
    if "subject" in request.POST:
        return HttpResponse(status=204)
    if form.is_valid() and form.cleaned_data["shown"] == request.edition:
        messages.success(request, "Marked everything as read.")
        return HttpResponseRedirect(at(request.campaign, "wiki"))
    messages.info(request, "You have just learned something, so nothing was marked as read.")
    return HttpResponseRedirect(f"{at(request.campaign, 'wiki')}?show=new")


player_urls, gm_urls = reader_paths(
    ("wiki/", index, "wiki"),
    ("wiki/<key:subject>/", subject, "wiki-page"),
    ("wiki/cards/<key:subject>/", card, "wiki-card"),
)
player_urls += [path("wiki/read/", mark_read, name="wiki-read")]
