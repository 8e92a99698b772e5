from functools import partial
from typing import Any

from django.http import HttpResponse
from django.urls import path

from campaign.core.players.sections import Tab
from campaign.core.refusals import NotFound
from campaign.web.access import SeatRequest, at, gm_page, player_page
from campaign.web.actions import action_page
from campaign.web.plugs import SHORTCUTS, Place, Shortcut, panel
from campaign.world.clocks.player import CLOCK
from campaign.world.knowledge.kinds import excerpt
from campaign.world.knowledge.models import Fact
from campaign.world.sharing import services
from campaign.world.sharing.forms import TellForm
from campaign.world.sharing.queries import TELLABLE, can_be_told, hearers_of, sharing_is_on
from campaign.world.wiki.pages import KnownPage, page_of_subject
from campaign.world.wiki.readers import Reader, reader_of

SHORTCUTS.add(Shortcut("Players telling each other", "allow-sharing", "share knowledge"))


def _things_on(page: KnownPage) -> dict[str, str]:
    """What can be told of it, by key."""
    whole = "Its name, description and main picture" if page.subject.revealed else "Its name"
    things = {page.key: f"{whole}: {page.name}"} if can_be_told(page.subject) else {}
    names = {pk: known.name for pk, known in page.subjects.items()}
    facts = [fact for fact in page.facts if fact.kind in TELLABLE]
    pictures = [fact.thing for fact in page.gallery]
    for fact in facts:
        if fact.other_id:
            words = f"{names[fact.page_id]} {fact.details['label']} {names[fact.other_id]}"
        elif fact.kind == "picture":
            place = f"number {pictures.index(fact.thing) + 1}" if fact.thing in pictures else ""
            words = fact.details["caption"] or place or "the portrait"
        else:
            words = fact.details.get("label") or excerpt(fact.text)
        things[fact.thing] = f"A {fact.kind}: {words}"
    return things


def _loose_clocks(reader: Reader) -> dict[str, str]:
    """Those that are on nobody's page."""
    facts = Fact.objects.filter(character__in=reader.ids, kind=CLOCK, subject=None)
    return {f.thing: f"A clock: {f.details['label']}" for f in facts.order_by("-serial")}


@player_page()
def tell(request: SeatRequest, character: str, subject: str | None = None) -> HttpResponse:
    teller = request.campaign.id_of(character)
    reader = reader_of(request.seat).only(teller)
    if teller not in reader.characters:
        raise NotFound()
    page = page_of_subject(reader, subject) if subject else None
    things = _things_on(page) if page else _loose_clocks(reader)
    return action_page(
        request,
        services.tell,
        partial(TellForm, things=things, hearers=hearers_of(request.campaign, teller)),
        fixed={"character": character},
        title=f"Tell somebody about {page.name if page else 'a clock'}",
        then=reader.url("wiki-page", page.key) if page else reader.url("play"),
        template="player/world/sharing/tell.html",
        reader=reader,
    )


def _button(reader: Reader, label: str, route: str, *keys: str) -> dict[str, Any] | None:
    if reader.offline or reader.viewed_as or not sharing_is_on(reader.campaign):
        return None
    return {"label": label, "url": at(reader.campaign, route, reader.key, *keys)}


@panel(KnownPage, "player/world/sharing/button.html", order=60)
def on_a_page(request: SeatRequest, page: KnownPage) -> dict[str, Any] | None:
    return _button(page.reader, "Tell somebody about this", "tell", page.key)


@panel(Tab.NOW, "player/world/sharing/button.html", order=90)
def by_the_clocks(request: SeatRequest, reader: Reader) -> dict[str, Any] | None:
    if not _loose_clocks(reader):
        return None
    return _button(reader, "Tell somebody about a clock", "tell-of-clock")


@panel(Place.SETTINGS, "gm/world/sharing/switch.html", order=20)
def in_settings(request: SeatRequest, _: Place) -> dict[str, Any]:
    return {"allowed": sharing_is_on(request.campaign)}


@gm_page()
def switch(request: SeatRequest) -> HttpResponse:
    return action_page(
        request,
        services.allow_sharing,
        title="Players telling each other",
        initial={"allowed": sharing_is_on(request.campaign)},
        then=at(request.campaign, "settings"),
    )


player_urls = [
    path("tell/<key:character>/clock/", tell, name="tell-of-clock"),
    path("tell/<key:character>/<key:subject>/", tell, name="tell"),
]
gm_urls = [path("sharing/", switch, name="allow-sharing")]
