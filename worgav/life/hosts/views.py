from collections.abc import Iterator
from functools import partial
from typing import Any

from django.db.models import Min, OuterRef, Q, Subquery, Sum
from django.forms import model_to_dict
from django.http import HttpResponse

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.journal.actions import Action
from campaign.web.access import Context, SeatRequest, at
from campaign.web.forms import CampaignForm
from campaign.web.plugs import LooseEnd, finds_loose_ends
from campaign.web.signatures import form_for
from campaign.world.calendar.queries import today
from rules.steps import counted
from rules.worgav.gear import in_credits
from worgav.champions.models import Champion
from worgav.champions.queries import champion_for, champions
from worgav.life.credits.pages import paying_form
from worgav.life.guardians.pages import champion_panel, known_of, life_button, life_page
from worgav.life.guardians.player import known_event, life_of
from worgav.life.hosts import forms, services
from worgav.life.hosts.clones import lose_clone, ship_clone, store_clones
from worgav.life.hosts.models import Clone, Echo, Host
from worgav.life.hosts.player import clones, hosts, prospects
from worgav.life.peculiarities.player import peculiarities
from worgav.sides import Pages, beside, button, for_gm, for_players

MOST_LOOSE_ENDS = 8


def show(request: SeatRequest, champion: Champion) -> Context:
    known = partial(known_of, request.campaign, champion)
    return {
        "host": known(hosts),
        "clones": known(clones),
        "prospects": known(prospects),
        "peculiarities": known(peculiarities),
        "events": list(map(known_event, life_of(champion.character_id)[:1])),
    }


def _form(
    request: SeatRequest, character: str, service: Action[...], form: Any, **options: Any
) -> HttpResponse:
    then = beside(request, "host", character)
    options.setdefault("previews", True)
    return paying_form(request, character, service, form, then=then, **options)


def _known(request: SeatRequest, character: str, project: Any) -> Any:
    return known_of(request.campaign, champion_for(request.seat, character), project)


def depart(request: SeatRequest, character: str) -> HttpResponse:
    return _form(
        request,
        character,
        services.leave_host,
        forms.DepartForm,
        title="The Guardian of {} leaves its host",
        lead="You move into the mascot. The host then dies unless it passes a bond check.",
        submit="Leave, and roll",
    )


def leave(request: SeatRequest, character: str) -> HttpResponse:
    form = partial(forms.LeaveForm, skills=_known(request, character, prospects))
    return _form(
        request, character, services.leave_host, form, title="{} loses the host", submit="Record it"
    )


def take(request: SeatRequest, character: str) -> HttpResponse:
    return _form(
        request,
        character,
        services.take_host,
        partial(forms.TakeForm, clones=_known(request, character, clones)),
        title="A new host for {}",
        submit="Bond, and roll",
        template="shared/worgav/take_host.html",
    )


def edit(request: SeatRequest, character: str) -> HttpResponse:
    row = Host.objects.filter(character=request.campaign.id_of(character)).first() or Host()
    return _form(
        request,
        character,
        services.edit_host,
        forms.HostForm,
        title="The host of {}",
        initial=model_to_dict(row) | {"ceiling": f"{row.ceiling:.2f}".removesuffix(".00")},
        previews=False,
    )


def mark(request: SeatRequest, character: str) -> HttpResponse:
    return _form(
        request,
        character,
        services.mark_memories,
        partial(forms.MemoryForm, skills=_known(request, character, prospects)),
        title="What the Guardian of {} keeps",
        lead="Only kinetic (muscle memory) skills can fade. The book does not say which they are.",
    )


def store(request: SeatRequest, character: str, lead: str = "") -> HttpResponse:
    return _form(
        request,
        character,
        store_clones,
        forms.StoreForm,
        title="Store clones of {}",
        lead=f"A city charges 1,000 Cr for each clone, now and at the start of every month. {lead}",
        submit="Store",
        costs=True,
    )


def ship(request: SeatRequest, character: str, form: Any = None) -> HttpResponse:
    return _form(
        request,
        character,
        ship_clone,
        form,
        title="Ship a clone of {}",
        submit="Ship it",
        costs=True,
        initial={"clone": request.GET.get("clone", "")},
    )


champion_panel("life/hosts/of_champion.html", 20, host=hosts, clones=clones)


@finds_loose_ends(Game.WORGAV)
def _loose_ends(campaign: Campaign) -> Iterator[LooseEnd]:
    def own(rows: Any, value: Any) -> Subquery:
        mine = rows.filter(character=OuterRef("character")).values("character")
        return Subquery(mine.annotate(value=value).values("value"))

    host = Host.objects.filter(character=OuterRef("character"))
    owing = Clone.objects.filter(archived=False, owed__gt=0)
    troubled = Host.objects.filter(Q(in_mascot=True) | Q(awaits_call=True) | Q(dies__isnull=False))
    found = champions(campaign).filter(
        Q(character__in=troubled.filter(campaign=campaign).values("character"))
        | Q(character__in=owing.filter(campaign=campaign).values("character"))
    )
    rows = found.annotate(
        **{name: Subquery(host.values(name)) for name in ("in_mascot", "awaits_call", "dies")},
        fades=own(Echo.objects, Min("fades")),
        owed=own(owing, Sum("owed")),
    )
    now = None
    for row in rows[:MOST_LOOSE_ENDS]:
        now = now or today(campaign).number
        url = at(campaign, "host", row.character.key)
        for text in _troubles(row, now):
            yield LooseEnd(text, url, secret=row.character.npc)


def _troubles(row: Any, now: int) -> Iterator[str]:
    if row.in_mascot:
        fading = f": skills fade in {counted(row.fades - now, 'day')}" if row.fades else ""
        yield f"{row} has no host{fading}"
    if row.dies:
        yield f"{row}’s henchman host dies in {counted(row.dies - now, 'day')}"
    if row.awaits_call:
        yield f"{row}’s new host is in a coma or insane: decide what that means"
    if row.owed:
        yield f"{row} owes {in_credits(row.owed)} in clone rent"


def _under_host(pages: Pages) -> Pages:
    lose = life_button(lose_clone)
    every = {**pages, "take/": ("host-take", take), "clones/lose/": ("clone-lose", lose)}
    return {f"champions/<key:character>/host/{end}": page for end, page in every.items()}


player_urls = for_players(
    _under_host(
        {
            "": ("host", life_page("shared/worgav/host.html")(show)),
            "leave/": ("host-leave", depart),
            "clones/": ("clones-store", store),
            "clones/ship/": (
                "clone-ship",
                partial(ship, form=form_for(ship_clone, "character", "waived")),
            ),
        }
    )
)
gm_urls = for_gm(
    _under_host(
        {
            "": ("host", life_page("gm/worgav/life/hosts/host.html")(show)),
            "leave/": ("host-leave", leave),
            "edit/": ("host-edit", edit),
            "rest/": ("host-rest", button(services.rest, CampaignForm)),
            "memories/": ("memories", mark),
            "clones/": (
                "clones-store",
                partial(
                    store, lead="Leave the city empty to keep them with the Guardian for free."
                ),
            ),
            "clones/ship/": ("clone-ship", ship),
        }
    )
)
