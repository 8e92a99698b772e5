"""The GM's page of all hibernation. Each domain's own pages are in `pages`."""

from collections.abc import Iterator

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_POST, require_safe

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.jobs.services import workers_are_running
from campaign.core.journal.actions import Actor
from campaign.core.refusals import Conflict, Invalid
from campaign.web.access import SeatRequest, at, gm_page
from campaign.web.actions import action_page, announce, stay, tapped
from campaign.web.plugs import LINKS, LOOSE_ENDS, Chapter, Link, LooseEnd, LooseEnds
from rules.steps import listed
from worgav.hibernation import forms, pages, services, ticking
from worgav.hibernation.models import State
from worgav.hibernation.overview import overview
from worgav.hibernation.presence.models import Leave
from worgav.hibernation.presence.queries import attendance
from worgav.hibernation.queries import HELD, coming_raids, doubts, pace_of

LINKS.add(
    Link(Chapter.PLAY, "Hibernation", "hibernation", Game.WORGAV, order=24, covers=("threats",))
)

STATUSES = {"here": "Here", "idle": "Idle", "unseen": "Has not come yet", **dict(Leave.choices)}


@gm_page(Game.WORGAV)
@require_safe
def index(request: SeatRequest) -> HttpResponse:
    campaign = request.campaign
    domains = list(overview(campaign))
    raids = coming_raids().filter(campaign=campaign)
    context = {
        "pace": pace_of(campaign),
        "domains": [(domain, State(domain.state)) for domain in domains],
        "stopped": any(domain.running for domain in domains) and not workers_are_running(),
        "doubts": doubts(campaign).select_related("domain", "holding"),
        "raids": raids.select_related("domain").annotate(held=HELD),
        "asleep": {domain.id for domain in domains if domain.state == State.HIBERNATING},
        "members": [(each, STATUSES[each["status"]]) for each in attendance(campaign)],
    }
    return render(request, "gm/worgav/hibernation/index.html", context)


@gm_page(Game.WORGAV)
def interval(request: SeatRequest) -> HttpResponse:
    return action_page(
        request,
        services.set_pace,
        forms.IntervalForm,
        title="How often domains tick",
        initial={"minutes": pace_of(request.campaign).minutes},
        then=at(request.campaign, "hibernation"),
    )


@gm_page(Game.WORGAV)
def pause(request: SeatRequest) -> HttpResponse:
    return tapped(request, services.set_pace, forms.PauseForm)


@gm_page(Game.WORGAV)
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


@gm_page(Game.WORGAV)
def call_off(request: SeatRequest, raid: str) -> HttpResponse:
    return tapped(request, services.call_off_raid, raid=raid)


@gm_page(Game.WORGAV)
def release(request: SeatRequest, raid: str) -> HttpResponse:
    return tapped(request, services.release_raid, raid=raid)


@gm_page(Game.WORGAV)
def rule(request: SeatRequest, doubt: str) -> HttpResponse:
    return tapped(request, services.rule_on_loss, forms.LossForm, doubt=doubt)


@gm_page(Game.WORGAV)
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


def _loose_ends(campaign: Campaign) -> Iterator[LooseEnd]:
    facts = "name", "running", "failed", "in_doubt", "raided", "held"
    domains = list(overview(campaign).values(*facts))
    url = at(campaign, "hibernation")
    if any(domain["running"] for domain in domains) and not workers_are_running():
        yield LooseEnd("The workers have stopped, so no hibernating domain ticks", url)
    if failed := [domain["name"] for domain in domains if domain["failed"]]:
        yield LooseEnd(f"The tick of {listed(failed, 2)} failed", url)
    if hurt := [domain["name"] for domain in domains if domain["in_doubt"]]:
        yield LooseEnd(f"{listed(hurt, 2)}: overrun, with losses to rule on", url)
    if raided := [d["name"] for d in domains if d["held"] or (d["raided"] and not d["running"])]:
        yield LooseEnd(f"A raid on {listed(raided, 2)} is due, and waits for you", url, secret=True)


LOOSE_ENDS.add(LooseEnds(_loose_ends, Game.WORGAV))

gm_urls = [
    path("hibernation/", index, name="hibernation"),
    path("hibernation/interval/", interval, name="hibernation-interval"),
    path("hibernation/pause/", pause, name="hibernation-pause"),
    path("hibernation/raids/", raid, name="raid-declare"),
    path("hibernation/raids/<key:raid>/call-off/", call_off, name="raid-call-off"),
    path("hibernation/raids/<key:raid>/release/", release, name="raid-release"),
    path("hibernation/losses/<key:doubt>/", rule, name="loss-rule"),
    path("domains/<key:domain>/tick/", tick_now, name="domain-tick"),
    *pages.gm_urls,
]
player_urls = pages.player_urls
