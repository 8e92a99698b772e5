from typing import Any
from urllib.parse import urlencode

from django.db.models import Q
from django.http import HttpResponse
from django.urls import path

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.rows import names
from campaign.core.rows.models import name_holds
from campaign.web.access import Context, SeatRequest, at, gm_page, gm_shows
from campaign.web.actions import action_page, tap_view
from campaign.web.paging import PAGE_SIZE, filters, page_of
from campaign.web.plugs import (
    ADDITIONS,
    LINKS,
    SHORTCUTS,
    Addition,
    Chapter,
    Link,
    Place,
    Shortcut,
    panel,
)
from campaign.world.cast.models import CastMember
from standing.reputation import queries, services, stories
from standing.reputation.forms import EntryFilter, EventForm, InvokeForm, SetForm
from standing.reputation.models import Reputation

LINKS.add(Link(Chapter.PARTY, "Reputation", "reputation", Game.REPUTATION, order=58))
SHORTCUTS.add(
    Shortcut("Helped or harmed", "reputation-record", "record reputation", Game.REPUTATION)
)
LIST = "gm/standing/reputation/panel.html"


@gm_shows("gm/standing/reputation/index.html", Game.REPUTATION)
def index(request: SeatRequest) -> Context:
    campaign = request.campaign
    form, wanted = filters(request, EntryFilter)
    entries = queries.entries(campaign)
    if wanted.get("character"):
        entries = entries.filter(character=campaign.id_of(wanted["character"]))
    if text := wanted.get("q"):
        in_cast = name_holds(text, of="target")
        entries = entries.filter(in_cast | Q(folded__contains=names.fold(text)))
    saved = queries.saved_events(campaign).select_related("character", "target")
    return {
        "filter": form,
        "page": page_of(request, queries.by_name(entries)),
        "saved": saved.reverse()[:PAGE_SIZE],
    }


@gm_page(Game.REPUTATION)
def record(request: SeatRequest) -> HttpResponse:
    initial: dict[str, Any] = request.GET.dict()
    if "characters" in initial:
        initial["characters"] = request.GET.getlist("characters")
    return action_page(
        request,
        services.record_event,
        EventForm,
        title="Helped or harmed",
        submit="Record",
        initial=initial,
        previews=True,
        then=at(request.campaign, "table" if initial.get("from") == "table" else "reputation"),
        template="gm/standing/reputation/record.html",
    )


@gm_shows("gm/standing/reputation/show.html", Game.REPUTATION)
def show(request: SeatRequest, reputation: str) -> Context:
    entry = _entry(request, reputation)
    return {"entry": entry, "page": page_of(request, queries.history(entry))}


@gm_page(Game.REPUTATION)
def invoke(request: SeatRequest, reputation: str) -> HttpResponse:
    entry = _entry(request, reputation)
    return action_page(
        request,
        services.invoke,
        InvokeForm,
        title="Invoke or burn",
        lead=f"{entry.character} with {entry.whom}: {entry.value}",
        submit="Record",
        previews=True,
        then=at(request.campaign, "reputation-show", reputation),
    )


@gm_page(Game.REPUTATION)
def set_by_hand(request: SeatRequest, reputation: str) -> HttpResponse:
    entry = _entry(request, reputation)
    return action_page(
        request,
        services.set_reputation,
        SetForm,
        title=f"{entry.character} with {entry.whom}",
        lead="Use this for a backstory, or to fix a mistake. In play, use “Helped or harmed”.",
        initial={name: getattr(entry, name) for name in ("type", "rating", "hidden", "version")},
        previews=True,
        then=at(request.campaign, "reputation-show", reputation),
    )


def _entry(request: SeatRequest, key: str) -> Reputation:
    return row_in(request.campaign, Reputation.objects.select_related("character", "target"), key)


@panel(Place.BOARD, LIST, Game.REPUTATION, order=70)
def strongest(request: SeatRequest, _: Place) -> dict[str, Any]:
    return {"entries": queries.strongest(request.campaign), "given": "from=table"}


ADDITIONS.add(
    Addition(
        "Renown or Infamy",
        "reputation-record",
        84,
        query=lambda row: {"characters": row.key},
        game=Game.REPUTATION,
        to=Character,
    )
)


@panel(Character, LIST, Game.REPUTATION, order=30)
def of_character(request: SeatRequest, character: Character) -> dict[str, Any] | None:
    entries = queries.of_character(character, most=PAGE_SIZE)
    given = urlencode({"characters": character.key})
    return {"entries": entries, "given": given} if entries else None


@panel(CastMember, LIST, Game.REPUTATION, order=30)
def of_target(request: SeatRequest, target: CastMember) -> dict[str, Any] | None:
    entries = queries.by_name(queries.entries(request.campaign).filter(target=target))
    given = urlencode({"target_name": target.name})
    return {"entries": entries, "given": given} if entries else None


player_urls = stories.player_urls
gm_urls = [
    *stories.gm_urls,
    path("reputation/", index, name="reputation"),
    path("reputation/record/", record, name="reputation-record"),
    path(
        "reputation/saved/<key:event>/discard/",
        tap_view(services.discard_event),
        name="discard-event",
    ),
    path("reputation/<key:reputation>/", show, name="reputation-show"),
    path("reputation/<key:reputation>/invoke/", invoke, name="reputation-invoke"),
    path("reputation/<key:reputation>/set/", set_by_hand, name="reputation-set"),
]
