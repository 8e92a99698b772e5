from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from django.db.models import Count, OuterRef, Q, Subquery, Sum
from django.http import HttpResponse

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.hooks import Registry
from campaign.core.journal.models import Entry
from campaign.core.players.projection import edition
from campaign.core.rows.keys import key_of
from campaign.web.access import Context, SeatRequest, at, shows
from campaign.web.actions import action_page
from campaign.web.paging import filters, page_of
from campaign.web.plugs import SHORTCUTS, LooseEnd, Opens, Place, Shortcut, finds_loose_ends, panel
from worgav.champions.models import Champion
from worgav.champions.queries import champion_for, champions
from worgav.rolls import forms, services
from worgav.rolls.models import Roll
from worgav.rolls.pages import FIRST_FACTOR, PAGES
from worgav.rolls.player import LoggedRoll, line, logs, waiting
from worgav.rolls.queries import TALLIED, UNRULED, every_roll, log_of
from worgav.sides import button, for_gm, for_players

SHORTCUTS.add(Shortcut("Master’s Log", "masters-log", "rolls", Game.WORGAV, opens=Opens.SCREEN))
SHORTCUTS.add(Shortcut("Call for a roll", "roll-call", game=Game.WORGAV))
SHORTCUTS.add(Shortcut("Roll on a picklist", "picklist", game=Game.WORGAV))

ON_THE_TABLE = 8
ON_THE_SHEET = 20
# A fumble stops asking for a ruling when its encounter ends. A secret roll is never banked.
SHOWN = {"secret": Q(secret=True, banked=False), "unruled": UNRULED & Q(banked=False)}


@panel(Place.BOARD, "gm/worgav/rolls/board.html", Game.WORGAV, order=20)
def board(request: SeatRequest, _: Place) -> dict[str, Any] | None:
    campaign = request.campaign
    tallied = Roll.objects.filter(TALLIED, campaign=campaign, character=OuterRef("character"))
    tally = Subquery(tallied.values("character").annotate(total=Sum("xp")).values("total"))
    in_play = champions(campaign).annotate(tally=tally)
    shown = list(in_play.filter(Q(character__npc=False) | Q(tally__isnull=False))[:50])
    if not shown:
        # Where other games are played too, the Table is theirs until there is a Champion.
        return {"champions": []} if campaign.games == [Game.WORGAV] else None
    return {
        "champions": shown,
        "tallied": any(champion.tally for champion in shown),
        "rolls": _with_lines(every_roll(campaign)[:ON_THE_TABLE]),
    }


@panel(Champion, "gm/worgav/rolls/of_champion.html", Game.WORGAV, order=90)
def of_champion(request: SeatRequest, champion: Champion) -> dict[str, Any]:
    own = champion.character_id
    return {
        "rolls": _with_lines(every_roll(request.campaign).filter(character=own)[:ON_THE_SHEET]),
        "tally": logs(request.campaign, [own])[own]["tally"],
        "waiting": waiting(request.campaign, [own])[own],
    }


@finds_loose_ends(Game.WORGAV)
def _loose_ends(campaign: Campaign) -> Iterator[LooseEnd]:
    unbanked = Roll.objects.filter(campaign=campaign, banked=False)
    counts = unbanked.aggregate(**{f"{name}_": Count("id", filter=q) for name, q in SHOWN.items()})
    log = at(campaign, "masters-log")
    if count := counts["unruled_"]:
        yield LooseEnd(f"{count} fumble{'s' * (count > 1)} to rule on", f"{log}?show=unruled")
    if count := counts["secret_"]:
        text = f"{count} roll{'s' * (count > 1)} not revealed"
        yield LooseEnd(text, f"{log}?show=secret", secret=True)


@shows("gm/worgav/rolls/log.html")
def masters_log(request: SeatRequest) -> Context:
    form, wanted = filters(request, forms.LogFilter)
    rolls = every_roll(request.campaign).filter(SHOWN.get(wanted.get("show", ""), Q()))
    if character := wanted.get("character"):
        rolls = rolls.filter(character=request.campaign.id_of(character))
    page = page_of(request, rolls)
    return {"filter": form, "page": page, "rolls": _with_lines(page.rows)}


@shows("player/worgav/rolls/log.html")
def own_log(request: SeatRequest, character: str) -> Context:
    champion = champion_for(request.seat, character)
    page = page_of(request, log_of(champion.character_id))
    return {
        "name": str(champion),
        "page": {"previous": page.previous, "next": page.next},
        "rolls": [line(roll) for roll in page.rows],
        "edition": edition(request.seat.digests),
    }


# Given some characters' ids, those whose host is dead, or whose Guardian has none.
BODILESS = Registry[Callable[[list[str]], Iterable[str]]]()


def call(request: SeatRequest) -> HttpResponse:
    party = champions(request.campaign).filter(character__npc=False)
    ids = list(party.values_list("character", flat=True))
    absent = {each for find in BODILESS for each in find(ids)}
    return action_page(
        request,
        services.call_for_roll,
        partial(forms.CallForm, characters=ids),
        title="Call for a roll",
        lead="It waits on each player's page. Whoever lacks the skill rolls it untrained.",
        submit="Call for it",
        initial={
            "who": [key_of(each) for each in ids if each not in absent],
            "factor": FIRST_FACTOR,
        },
        previews=True,
        then=at(request.campaign, "table"),
        template="gm/worgav/rolls/call.html",
    )


def picklist(request: SeatRequest) -> HttpResponse:
    # The list stays in its box, to be rolled on again.
    last = Entry.objects.filter(campaign=request.campaign, kind=services.roll_picklist.kind)
    entry = last.filter(undone_by=None).order_by("-serial").first()
    return action_page(
        request,
        services.roll_picklist,
        forms.PicklistForm,
        title="Roll on a picklist",
        lead="Picks one entry at random, with the smallest die that fits. Only you see the result.",
        submit="Roll",
        initial={"entries": "\n".join(entry.inputs["entries"])} if entry else None,
        then=request.path,
        back=at(request.campaign, "table"),
        template="gm/worgav/rolls/picklist.html",
        last=entry,
    )


def _with_lines(rolls: Iterable[Roll]) -> list[tuple[Roll, LoggedRoll]]:
    return [(roll, line(roll)) for roll in rolls]


gm_urls = for_gm(
    {
        **PAGES,
        "rolls/": ("masters-log", masters_log),
        "rolls/call/": ("roll-call", call),
        "rolls/bank/": ("rolls-bank", button(services.bank_xp)),
        "rolls/picklist/": ("picklist", picklist),
        "rolls/<key:key>/withdraw/": ("roll-withdraw", button(services.withdraw_call)),
        "rolls/<key:key>/ruling/": ("roll-ruling", button(services.rule_on_fumble)),
        "rolls/<key:key>/reveal/": ("roll-reveal", button(services.reveal_roll)),
    }
)
player_urls = for_players({**PAGES, "champions/<key:character>/log/": ("champion-log", own_log)})
