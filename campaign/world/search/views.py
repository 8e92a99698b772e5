from collections.abc import Sequence
from typing import Any, NamedTuple

from django import forms
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from campaign.core.subjects.models import TAG_LENGTH, Subject
from campaign.web.access import SeatRequest, gm_page
from campaign.web.lists.display import url_of
from campaign.web.paging import PageForm, SearchForm, filters
from campaign.web.plugs import SHORTCUTS, Opens, Shortcut
from campaign.world.search.queries import Search, tags_in_use
from campaign.world.wiki.pages import SHELVES, kinds_on
from campaign.world.wiki.readers import Reader, reader_paths, render_for

SHORTCUTS.add(Shortcut("Search", "search", "find", opens=Opens.SCREEN))
SHORTCUTS.add(Shortcut("Tags", "tags", opens=Opens.SCREEN))

HITS = 20


class WikiSearchForm(SearchForm):
    kind = forms.ChoiceField(choices=[("", "Any"), *SHELVES.items()], required=False)


class GMSearchForm(WikiSearchForm):
    tag = forms.CharField(required=False, max_length=TAG_LENGTH)


def _results(
    request: SeatRequest, audiences: Sequence[str], form_class: type[WikiSearchForm]
) -> dict[str, Any]:
    form, wanted = filters(request, form_class)
    form.fields["q"].widget.attrs["autofocus"] = not request.GET
    kinds = kinds_on(wanted["kind"]) if wanted.get("kind") else []
    search = Search(audiences, wanted.get("q", ""), kinds, wanted.get("tag", ""))
    paging = PageForm(request.GET)
    number = paging.cleaned_data["page"] if paging.is_valid() else 1
    hits = search.hits((number - 1) * HITS, HITS + 1)
    return {
        "filter": form,
        "search": search,
        "hits": hits[:HITS],
        "page": {"previous": number - 1, "next": len(hits) > HITS and number + 1},
    }


@gm_page()
@require_safe
def search(request: SeatRequest) -> HttpResponse:
    context = _results(request, [request.campaign.id], GMSearchForm)
    subjects = [(hit, Subject(id=hit.id, kind=hit.kind, name=hit.name)) for hit in context["hits"]]
    context["linked"] = [(hit, row, url_of(request.campaign, row)) for hit, row in subjects]
    return render(request, "gm/world/search/search.html", context)


@gm_page()
@require_safe
def tags(request: SeatRequest) -> HttpResponse:
    return render(request, "gm/world/search/tags.html", {"tags": tags_in_use(request.campaign)})


class PlayersSearch(NamedTuple):
    """The subject of panels under a player's results. Those of a `Search` are for the GM."""

    reader: Reader
    search: Search


def search_wiki(request: SeatRequest, reader: Reader) -> HttpResponse:
    context = _results(request, reader.ids, WikiSearchForm)
    context["theirs"] = PlayersSearch(reader, context["search"])
    return render_for(request, reader, "player/world/search/search.html", context)


player_urls, gm_urls = reader_paths(("wiki/search/", search_wiki, "wiki-search"))
gm_urls += [path("search/", search, name="search"), path("tags/", tags, name="tags")]
