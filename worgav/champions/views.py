from typing import Any

from django.forms import model_to_dict
from django.http import HttpResponse
from django.urls import path

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.rows.keys import key_of
from campaign.web.access import Context, SeatRequest, at, gm_page, gm_shows
from campaign.web.actions import action_page
from campaign.web.paging import page_of
from campaign.web.plugs import LINKS, SHORTCUTS, Chapter, Link, Shortcut, panel
from worgav.champions import services
from worgav.champions.forms import ChampionForm, EnterForm, SkillEditForm, SkillForm
from worgav.champions.models import Champion, LearnedSkill
from worgav.champions.player import sheets
from worgav.champions.queries import champion_for, champions
from worgav.champions.tables import SKILL_NAMES, known_skills

LINKS.add(
    Link(
        Chapter.PARTY,
        "Champions",
        "champions",
        Game.WORGAV,
        order=57,
        covers=("rolls", "npcs", "skill-pools"),
    )
)
SHORTCUTS.add(Shortcut("Enter a Champion’s sheet", "champion-enter", "add new", Game.WORGAV))


class Roster:
    """Stands for the list of Champions, so that other features can add panels to that page."""


@gm_shows("gm/worgav/champions/index.html", Game.WORGAV)
def index(request: SeatRequest) -> Context:
    page = page_of(request, champions(request.campaign))
    return {"page": page, "roster": Roster()}


@gm_shows("gm/worgav/champions/sheet.html", Game.WORGAV)
def sheet(request: SeatRequest, character: str) -> Context:
    champion = champion_for(request.seat, character)
    (shown,) = sheets(request.campaign, [champion.character_id]).values()
    return {"champion": champion, "sheet": shown}


@gm_page(Game.WORGAV)
def enter(request: SeatRequest) -> HttpResponse:
    return action_page(
        request,
        services.enter_champion,
        EnterForm,
        title="Enter a Champion’s sheet",
        lead="Copy in a Champion who already exists on paper. You add the skills next.",
        submit="Enter",
        initial=request.GET.dict(),
        then=lambda entry: at(request.campaign, "champion", entry.result["id"]),
        back=at(request.campaign, "champions"),
        previews=True,
        template="gm/worgav/champions/abilities.html",
    )


@gm_page(Game.WORGAV)
def edit(request: SeatRequest, character: str) -> HttpResponse:
    champion = champion_for(request.seat, character)
    return action_page(
        request,
        services.edit_champion,
        ChampionForm,
        title=f"Edit the sheet of {champion}",
        initial=model_to_dict(champion),
        then=at(request.campaign, "champion", character),
        previews=True,
        template="gm/worgav/champions/abilities.html",
    )


@gm_page(Game.WORGAV)
def add_skill(request: SeatRequest, character: str) -> HttpResponse:
    champion = champion_for(request.seat, character)
    home = at(request.campaign, "champion", character)
    return action_page(
        request,
        services.add_skill,
        SkillForm,
        title=f"Enter a skill for {champion}",
        submit="Add",
        then=request.path if "another" in request.POST else home,
        back=home,
        template="gm/worgav/champions/skill.html",
        known=known_skills(SKILL_NAMES.of(request.campaign)),
    )


@gm_page(Game.WORGAV)
def edit_skill(request: SeatRequest, key: str) -> HttpResponse:
    row = row_in(request.campaign, LearnedSkill, key)
    typed = {"abilities": list(row.abilities), "aliases": ", ".join(row.aliases)}
    return action_page(
        request,
        services.edit_skill,
        SkillEditForm,
        title=f"Edit {row.character}’s {row}",
        initial=model_to_dict(row) | typed,
        then=at(request.campaign, "champion", key_of(row.character_id)),
    )


@panel(Character, "gm/worgav/champions/of_character.html", Game.WORGAV, order=5)
def of_character(request: SeatRequest, character: Character) -> dict[str, Any]:
    champion = Champion.objects.filter(character=character).first()
    return {"character": character, "champion": champion}


gm_urls = [
    path("champions/", index, name="champions"),
    path("champions/enter/", enter, name="champion-enter"),
    path("champions/<key:character>/", sheet, name="champion"),
    path("champions/<key:character>/edit/", edit, name="champion-edit"),
    path("champions/<key:character>/skills/add/", add_skill, name="skill-add"),
    path("champions/skills/<key:key>/", edit_skill, name="skill-edit"),
]
