from typing import Any

from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_http_methods

from campaign.core.campaigns.models import Game
from campaign.core.characters.queries import in_hand
from campaign.core.refusals import NotFound
from campaign.web.access import SeatRequest, at, gm_page
from campaign.web.actions import Attempt, action_page, announce, posted, wants_preview
from campaign.web.plugs import panel
from campaign.world.knowledge.names import names_for
from rules.worgav.tablet import SPAWN_POINTS
from worgav.champions.queries import champion_for
from worgav.domains.managers import manager_for
from worgav.domains.pages import DomainPage
from worgav.domains.queries import members_in
from worgav.domains.tablet import picture, services
from worgav.domains.tablet.forms import JackForm
from worgav.domains.tablet.player import tablets
from worgav.domains.tablet.tables import GROUP_NAMES, NODE_NAMES, RESONANCE
from worgav.sides import GM, Pages, button, for_gm, for_players, side


@require_http_methods(["GET", "HEAD", "POST"])
def tablet(request: SeatRequest, character: str) -> HttpResponse:
    prefix = side(request)
    who = champion_for(request.seat, character).character
    (known,) = tablets(request.campaign, [who.id]).values()
    if known is None:
        raise NotFound()
    page = DomainPage(manager_for(request.seat, who.in_domain.domain.key), prefix)
    initial = {"spawn": known["spawn"], "foci": known["foci"][1:]}
    form = JackForm(posted(request), campaign=request.campaign, initial=initial)
    attempt = Attempt(request, services.jack_in, form, character=character)
    if wants_preview(request):
        # Use what the service returns, since players may not read journal entries.
        foreseen = attempt.preview()
        context = {"load": foreseen and foreseen.result, "preview": foreseen, "form": form}
        return render(request, "shared/worgav/domains/tablet.html#load", context)
    if entry := attempt.commit():
        announce(request, entry)
        return HttpResponseRedirect(page.home(request))

    others = [m for m in members_in([page.domain.id]) if m.foci and m.champion != who]
    called = names_for(request.seat, [member.champion_id for member in others])
    taken = {member.foci[0]: called[member.champion_id] for member in others}
    resonance = {each["node"]: each["level"] for each in known["resonance"]}
    drawn = {
        "page": page,
        "who": who,
        "form": form,
        "tablet": known,
        "back": page.home(request),
        "points": [(node, role, taken.get(node)) for node, role in SPAWN_POINTS.items()],
        "chosen": list(map(str, form["foci"].value() or [])),
        "nodes": picture.nodes(NODE_NAMES.of(request.campaign), resonance),
        "boughs": picture.boughs(GROUP_NAMES.of(request.campaign)),
        "resonance_url": at(request.campaign, "resonance", character) if prefix == GM else None,
    }
    return render(request, "shared/worgav/domains/tablet.html", drawn, status=attempt.status)


@gm_page(Game.WORGAV)
def resonance(request: SeatRequest, character: str) -> HttpResponse:
    champion = champion_for(request.seat, character)
    table = RESONANCE.of(request.campaign)
    effects = {label: table.text(row, "effect") for row, label in RESONANCE.rows.items()}
    return action_page(
        request,
        services.record_resonance,
        title=f"Node resonance for {champion}",
        lead=" ".join(f"{label}: {effect}" for label, effect in effects.items() if effect),
        submit="Record",
        then=at(request.campaign, "tablet", character),
        previews=True,
    )


@panel(DomainPage, "shared/worgav/domains/hebdomad.html", Game.WORGAV, order=40)
def hebdomad(request: SeatRequest, page: DomainPage) -> dict[str, Any] | None:
    members = members_in([page.domain.id])
    called = names_for(request.seat, [member.champion_id for member in members])
    lines = [
        {
            "name": called[member.champion_id],
            "spawn": member.foci and f"{member.foci[0]}, {SPAWN_POINTS[member.foci[0]]}",
            # A player is never sent the key of another player's character.
            "key": in_hand(request.seat, member.champion) and member.champion.key,
        }
        for member in members
    ]
    return {"hebdomad": lines} if lines and not page.domain.archived else None


PAGES: Pages = {
    "champions/<key:character>/tablet/": ("tablet", tablet),
    "champions/<key:character>/tablet/out/": ("jack-out", button(services.jack_out)),
}
gm_urls = [
    *for_gm(PAGES),
    path("champions/<key:character>/resonance/", resonance, name="resonance"),
]
player_urls = for_players(PAGES)
