"""The GM's page of all hibernation. Each domain's own pages are in `pages`."""

from collections.abc import Iterator

from django.contrib import messages
from django.http import HttpResponse
from django.views.decorators.http import require_POST

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.jobs.services import workers_are_running
from campaign.core.journal.actions import Actor
from campaign.core.refusals import Conflict, Invalid
from campaign.web.access import Context, SeatRequest, at, shows
from campaign.web.actions import action_page, announce, stay
from campaign.web.plugs import LINKS, SHORTCUTS, Chapter, Link, LooseEnd, Shortcut, finds_loose_ends
from campaign.web.signatures import form_for
from rules.steps import listed
from worgav.hibernation import forms, pages, services, ticking
from worgav.hibernation.models import State
from worgav.hibernation.overview import overview
from worgav.hibernation.presence.models import Leave
from worgav.hibernation.presence.queries import attendance
from worgav.hibernation.queries import HELD, coming_raids, doubts, pace_of
from worgav.sides import button, for_gm

LINKS.add(
    Link(
        Chapter.DOMAINS,
        "Hibernation",
        "hibernation",
        Game.WORGAV,
        order=24,
        covers=("threats", "presence"),
    )
)
SHORTCUTS.add(
    Shortcut("How often domains tick", "hibernation-interval", "hibernation interval", Game.WORGAV)
)
SHORTCUTS.add(Shortcut("Declare a raid", "raid-declare", "hibernation", Game.WORGAV))

STATUSES = {"here": "Here", "idle": "Idle", "unseen": "Has not come yet", **dict(Leave.choices)}


@shows("gm/worgav/hibernation/index.html")
def index(request: SeatRequest) -> Context:
    campaign = request.campaign
    domains = list(overview(campaign))
    raids = coming_raids().filter(campaign=campaign)
    return {
        "pace": pace_of(campaign),
        "domains": [(domain, State(domain.state)) for domain in domains],
        "stopped": any(domain.running for domain in domains) and not workers_are_running(),
        "doubts": doubts(campaign).select_related("domain", "holding"),
        "raids": raids.select_related("domain").annotate(held=HELD),
        "asleep": {domain.id for domain in domains if domain.state == State.HIBERNATING},
        "members": [(each, STATUSES[each["status"]]) for each in attendance(campaign)],
    }


def interval(request: SeatRequest) -> HttpResponse:
    return action_page(
        request,
        services.set_pace,
        form_for(services.set_pace, "paused"),
        title="How often domains tick",
        initial={"minutes": pace_of(request.campaign).minutes},
        then=at(request.campaign, "hibernation"),
    )


def raid(request: SeatRequest) -> HttpResponse:
    return action_page(
        request,
        services.declare_raid,
        forms.RaidForm,
        title="Declare a raid",
        lead="The AI answers it if the domain is hibernating then. If not, it waits for you.",
        submit="Declare it",
        initial=request.GET.dict(),
        template="gm/worgav/hibernation/raid.html",
        previews=True,
        then=at(request.campaign, "hibernation"),
    )


@require_POST
def tick_now(request: SeatRequest, domain: str) -> HttpResponse:
    try:
        gm = Actor.of(request.seat, request.POST.get("request_key", ""))
        ticked = ticking.tick_now(gm, domain)
    except (Conflict, Invalid) as refusal:
        messages.error(request, refusal.message)
    else:
        if ticked.entry:
            announce(request, ticked.entry)
        else:
            messages.success(request, f"Tick {ticked.ticks:,} was quiet.")
    return stay(request)


@finds_loose_ends(Game.WORGAV)
def _loose_ends(campaign: Campaign) -> Iterator[LooseEnd]:
    facts = "name", "running", "failed", "in_doubt", "raided", "held"
    domains = list(overview(campaign).values(*facts))
    url = at(campaign, "hibernation")
    if any(domain["running"] for domain in domains) and not workers_are_running():
        yield LooseEnd("The workers have stopped, so no hibernating domain ticks", url)
    if failed := [domain["name"] for domain in domains if domain["failed"]]:
        yield LooseEnd(f"The tick of {listed(failed, 2)} failed", url)
    if hurt := [domain["name"] for domain in domains if domain["in_doubt"]]:
        yield LooseEnd(f"{listed(hurt, 2)} lost a fight: decide what was lost", url)
    if raided := [d["name"] for d in domains if d["held"] or (d["raided"] and not d["running"])]:
        yield LooseEnd(f"A raid on {listed(raided, 2)} is due, and waits for you", url, secret=True)


pause = button(services.set_pace, form_for(services.set_pace, "minutes"))
gm_urls = pages.gm_urls + for_gm(
    {
        "hibernation/": ("hibernation", index),
        "hibernation/interval/": ("hibernation-interval", interval),
        "hibernation/pause/": ("hibernation-pause", pause),
        "hibernation/raids/": ("raid-declare", raid),
        "hibernation/raids/<key:raid>/call-off/": ("raid-call-off", button(services.call_off_raid)),
        "hibernation/raids/<key:raid>/release/": ("raid-release", button(services.release_raid)),
        "hibernation/losses/<key:doubt>/": ("loss-rule", button(services.rule_on_loss)),
        "domains/<key:domain>/tick/": ("domain-tick", tick_now),
    }
)
player_urls = pages.player_urls
