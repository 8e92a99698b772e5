from functools import partial
from typing import Any

from django.db.models import Q
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_http_methods, require_safe

from campaign.core.campaigns.lookups import row_in
from campaign.core.rows import names
from campaign.core.rows.caching import read_only
from campaign.core.rows.keys import key_of
from campaign.core.rows.prepared import prepared
from campaign.core.subjects.models import Subject, SubjectRow
from campaign.web.access import SeatRequest, at, gm_page
from campaign.web.actions import action_page, posted, tap_view, tapped
from campaign.web.paging import page_of
from campaign.web.plugs import ADDITIONS, LINKS, SHORTCUTS, Addition, Chapter, Link, Shortcut, panel
from campaign.world.maps import known, services
from campaign.world.maps.forms import EditPinForm, NewMapForm, PinForm, PositionForm
from campaign.world.maps.models import MapPin, map_name
from campaign.world.maps.player import PINS
from campaign.world.maps.queries import maps_of, named_pins
from campaign.world.pictures.models import Picture
from campaign.world.pictures.player import PICTURES
from campaign.world.pictures.views import upload_from
from campaign.world.reveals.tags import knowers_for
from campaign.world.wiki.pages import KnownPage
from campaign.world.wiki.readers import Reader, reader_paths, render_for

MOST_ON_A_PAGE = 24

LINKS.add(Link(Chapter.WORLD, "Maps", "maps", order=17, covers=("pins",)))
SHORTCUTS.add(Shortcut("New map", "add-map", "add create upload"))
ADDITIONS.add(Addition("A map", "add-map-of", order=25))


@gm_page()
@require_safe
@read_only()
def index(request: SeatRequest) -> HttpResponse:
    page = page_of(request, maps_of(request.campaign), MOST_ON_A_PAGE)
    knowers_for(request).load([row.subject_id for row in page.rows if row.subject_id])
    maps = [(row, map_name(row)) for row in page.rows]
    return render(request, "gm/world/maps/index.html", {"page": page, "maps": maps})


@gm_page()
@require_http_methods(["GET", "HEAD", "POST"])
def add(request: SeatRequest, subject: str | None = None) -> HttpResponse:
    campaign = request.campaign
    initial = {"subject": row_in(campaign, Subject, subject).name} if subject else {}
    files = request.FILES or None
    form = NewMapForm(posted(request), files=files, campaign=campaign, initial=initial)
    entry, status = upload_from(
        request, form, form.cleaned_data["subject"] if form.is_valid() else ""
    )
    if entry:
        return HttpResponseRedirect(at(campaign, "map-page", entry.result["ids"][0]))
    return render(
        request,
        "gm/world/maps/add.html",
        {"form": form, "back": at(campaign, "maps")},
        status=status,
    )


def _map_in(request: SeatRequest, key: str) -> Picture:
    maps = Picture.objects.filter(map=True, archived=False).select_related("subject")
    return row_in(request.campaign, maps, key)


@gm_page()
@require_safe
@read_only()
def show(request: SeatRequest, picture: str) -> HttpResponse:
    row = _map_in(request, picture)
    pins = sorted(named_pins().filter(map=row), key=lambda pin: names.searchable(str(pin)))
    knowers_for(request).load([pin.subject_id for pin in pins])
    sources = maps_of(request.campaign).filter(id__in=row.pinned_on.values("map"))
    context = {
        "map": row,
        "name": map_name(row),
        "pins": [(pin, _opens(pin)) for pin in pins],
        "sources": [(each, map_name(each)) for each in sources],
        "form": PinForm(campaign=request.campaign, on=row),
    }
    return render(request, "gm/world/maps/map.html", context)


def _opens(pin: MapPin) -> str:
    """The name of the map that it leads to, while that is still a map."""
    other = pin.leads_to
    return map_name(other) if other and other.map and not other.archived else ""


@gm_page()
def add_pin(request: SeatRequest, picture: str) -> HttpResponse:
    return tapped(
        request, services.add_pin, partial(PinForm, on=_map_in(request, picture)), map=picture
    )


@gm_page()
def edit_pin(request: SeatRequest, pin: str) -> HttpResponse:
    row = row_in(request.campaign, named_pins(), pin)
    initial = {name: getattr(row, name) for name in ("label", "x", "y", "version")}
    initial["subject"] = "" if row.bare else row.subject.name
    initial["leads_to"] = key_of(row.leads_to_id or "")
    return action_page(
        request,
        services.edit_pin,
        partial(EditPinForm, on=row.map),
        title=f"Edit the pin “{row}”",
        initial=initial,
        fixed={"key": pin},
        previews=True,
        then=at(request.campaign, "map-page", row.map.key),
    )


@gm_page()
def move_pin(request: SeatRequest, pin: str) -> HttpResponse:
    return tapped(request, services.edit_pin, PositionForm, key=pin)


@gm_page()
def remove_pin(request: SeatRequest, pin: str) -> HttpResponse:
    return tapped(request, services.remove_pin, key=pin)


@panel(Picture, "gm/world/maps/of_picture.html")
def of_picture(request: SeatRequest, picture: Picture) -> dict[str, Any] | None:
    return None if picture.pdf or picture.pasted or picture.archived else {}


@prepared
def _own_maps(subject: str) -> Any:
    maps = Picture.objects.filter(subject=subject, map=True, archived=False)
    return maps.select_related("subject").order_by("serial")[:MOST_ON_A_PAGE]


@prepared
def _pins_of(subject: str) -> Any:
    shown = Q(map__map=True, map__archived=False, map__subject__archived=False)
    pins = named_pins().filter(shown, subject=subject).exclude(map__subject=subject)
    return pins.order_by("serial")[:MOST_ON_A_PAGE]


@panel(SubjectRow, "gm/world/maps/of_subject.html", order=16)
def of_subject(request: SeatRequest, row: SubjectRow) -> dict[str, Any] | None:
    maps = [(each, map_name(each)) for each in _own_maps(row.id)]
    pins = [(pin, map_name(pin.map)) for pin in _pins_of(row.id)]
    return {"maps": maps, "pins": pins} if maps or pins else None


def known_index(request: SeatRequest, reader: Reader) -> HttpResponse:
    maps = known.known_maps(reader).values()
    return render_for(request, reader, "player/world/maps/index.html", {"maps": maps})


def known_map(request: SeatRequest, reader: Reader, picture: str) -> HttpResponse:
    shown, pins = known.map_with_pins(reader, picture)
    return render_for(request, reader, "player/world/maps/map.html", {"map": shown, "pins": pins})


@panel(Reader, "player/world/maps/link.html", order=20)
def link(request: SeatRequest, reader: Reader) -> dict[str, Any] | None:
    return {} if known.map_facts(reader).exists() else None


@panel(KnownPage, "player/world/maps/of_subject.html", order=16)
def of_known_subject(request: SeatRequest, page: KnownPage) -> dict[str, Any] | None:
    own = {fact.thing for fact in page.facts_of(PICTURES.kind) if fact.details["map"]}
    facts = page.facts_of(PINS.kind)
    if not (own or facts):
        return None
    if not page.reader.offline:
        maps = known.known_maps(page.reader, own | known.maps_named_by(facts))
    elif not (maps := vars(request).get("known_maps", {})):
        # A download has every page, so they share one read.
        maps = vars(request)["known_maps"] = known.known_maps(page.reader)
    pins = known.known_pins(facts, maps, page.subjects)
    return {
        "maps": [each for each in maps.values() if each.key in own],
        # With no map to open, a download lists the labels on this page's own maps too.
        "pins": [pin for pin in pins if page.reader.offline or not pin.bare],
    }


player_urls, gm_urls = reader_paths(
    ("maps/", known_index, "known-maps"), ("maps/<key:picture>/", known_map, "known-map")
)
gm_urls += [
    path("maps/", index, name="maps"),
    path("maps/add/", add, name="add-map"),
    path("maps/use/", tap_view(services.use_as_map), name="use-as-map"),
    path("maps/of/<key:subject>/add/", add, name="add-map-of"),
    path("maps/<key:picture>/", show, name="map-page"),
    path("maps/<key:picture>/pins/add/", add_pin, name="add-pin"),
    path("pins/<key:pin>/edit/", edit_pin, name="edit-pin"),
    path("pins/<key:pin>/move/", move_pin, name="move-pin"),
    path("pins/<key:pin>/remove/", remove_pin, name="remove-pin"),
]
