from typing import Any

from django.http import HttpResponse
from django.urls import path

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.games.codex.professions import services
from campaign.games.codex.professions.forms import PursueForm
from campaign.games.codex.professions.lists import PROFESSIONS
from campaign.games.codex.professions.models import CodexProfession, Pursuit
from campaign.games.codex.professions.queries import Network, careers
from campaign.web.access import Context, SeatRequest, at, gm_page, gm_shows
from campaign.web.actions import action_page, tap_view
from campaign.web.lists.display import url_of
from campaign.web.paging import page_of
from campaign.web.plugs import (
    ADDITIONS,
    CATALOGUES,
    LINKS,
    SHORTCUTS,
    Addition,
    Chapter,
    Link,
    Shortcut,
    panel,
)

LINKS.add(
    Link(
        Chapter.SETTINGS,
        PROFESSIONS.plural,
        PROFESSIONS.slug,
        Game.CODEX,
        order=45,
        covers=("profession-skills", "occupations"),
        group=CATALOGUES,
    )
)
SHORTCUTS.add(Shortcut("Take up a profession", "pursue", game=Game.CODEX))


@gm_page(Game.CODEX)
def pursue(request: SeatRequest) -> HttpResponse:
    return action_page(
        request,
        services.pursue,
        PursueForm,
        title="Take up a profession",
        submit="Take it up",
        initial=request.GET.dict(),
        previews=True,
        then=lambda entry: at(request.campaign, "pursuit", entry.result["id"]),
        back=at(request.campaign, PROFESSIONS.slug),
    )


@gm_shows("gm/games/codex/pursuit.html", Game.CODEX)
def show(request: SeatRequest, pursuit: str) -> Context:
    row = row_in(request.campaign, Pursuit.objects.filter(profession__archived=False), pursuit)
    (own,) = careers([row.character_id]).values()
    network = Network(row.profession)
    return {
        "pursuit": row,
        "career": next(career for career in own if career.pursuit == row),
        "leads": network.suggestions(row),
        "vacancies": network.vacancies(),
    }


@gm_page(Game.CODEX)
def advance(request: SeatRequest, pursuit: str) -> HttpResponse:
    row = row_in(request.campaign, Pursuit, pursuit)
    return action_page(
        request,
        services.advance,
        title=f"{row.character} advances as {row.profession}",
        lead=f"Now: {row.level}.",
        submit="Advance",
        previews=True,
        then=at(request.campaign, "pursuit", pursuit),
    )


@gm_page(Game.CODEX)
def give_up(request: SeatRequest, pursuit: str) -> HttpResponse:
    row = row_in(request.campaign, Pursuit, pursuit)
    return action_page(
        request,
        services.give_up,
        title=f"Give up {row.profession}",
        lead="To keep its Expertise, take up another profession instead.",
        submit="Give it up",
        previews=True,
        then=url_of(request.campaign, row.character),
    )


ADDITIONS.add(
    Addition(
        "A profession",
        "pursue",
        85,
        query=lambda row: {"character": row.key},
        game=Game.CODEX,
        to=Character,
    )
)


@panel(Character, "gm/games/codex/professions.html", Game.CODEX, order=61)
def of_character(request: SeatRequest, character: Character) -> dict[str, Any] | None:
    theirs = careers([character.id])[character.id]
    return {"character": character, "careers": theirs} if theirs else None


@panel(CodexProfession, "gm/games/codex/of_profession.html", Game.CODEX)
def of_profession(request: SeatRequest, profession: CodexProfession) -> dict[str, Any]:
    cast = profession.practices.filter(archived=False, individual__archived=False)
    pursuits = profession.pursuits.filter(character__archived=False, profession__archived=False)
    return {
        "profession": profession,
        "pursuits": pursuits.select_related("character").order_by("serial"),
        "page": page_of(request, cast.select_related("individual").order_by("serial")),
    }


# Under the list's own path, so that the menu highlights Professions.
_UNDER = f"{PROFESSIONS.slug}/pursuits"
gm_urls = [
    path(f"{_UNDER}/add/", pursue, name="pursue"),
    path(f"{_UNDER}/<key:pursuit>/", show, name="pursuit"),
    path(f"{_UNDER}/<key:pursuit>/advance/", advance, name="pursuit-advance"),
    path(f"{_UNDER}/<key:pursuit>/give-up/", give_up, name="pursuit-give-up"),
    path(
        f"{_UNDER}/<key:pursuit>/introduce/",
        tap_view(services.introduce),
        name="pursuit-introduce",
    ),
    path("introductions/<key:introduction>/end/", tap_view(services.part), name="introduction-end"),
]
