from collections.abc import Iterator
from typing import Any

from django.http import HttpResponse
from django.urls import path

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Campaign, Game
from campaign.core.characters.queries import the_party
from campaign.core.rows.models import name_holds
from campaign.web.access import Context, SeatRequest, at, gm_page, gm_shows
from campaign.web.actions import action_page
from campaign.web.paging import SearchForm, filters, page_of
from campaign.web.plugs import LINKS, Chapter, Link, LooseEnd, finds_loose_ends, panel
from campaign.web.signatures import form_for
from campaign.world.calendar.queries import today
from standing.awards import queries, services
from standing.awards.models import Quest

MOST_LOOSE = 3

LINKS.add(Link(Chapter.PLOTS, "Quest board", "quest-board", Game.CODEX, order=20))


@gm_shows("gm/standing/awards/quests/board.html", Game.CODEX)
def board(request: SeatRequest) -> Context:
    campaign = request.campaign
    form, wanted = filters(request, SearchForm)
    quests = queries.on_offer(campaign).order_by("searchable", "serial")
    if text := wanted.get("q"):
        quests = quests.filter(name_holds(text) | name_holds(text, of="target"))
    page, characters = page_of(request, quests), the_party(campaign)
    context = {"filter": form, "page": page, "filtered": bool(text), "characters": characters}
    context["postings"] = queries.postings(campaign, page.rows, characters)
    return context


@gm_page(Game.CODEX)
def hand_in(request: SeatRequest, quest: str) -> HttpResponse:
    row = row_in(request.campaign, Quest, quest)
    (posting,) = queries.postings(request.campaign, [row], the_party(request.campaign))
    only_some = 0 < len(posting.open_to) < len(posting.chances)
    return action_page(
        request,
        services.complete_quest,
        form_for(services.complete_quest, "quest", "target", "effect"),
        title=f"Hand in “{row}”",
        submit="Hand in",
        initial={"characters": [c.key for c in posting.open_to]} if only_some else None,
        previews=True,
        then=at(request.campaign, "quest-board"),
    )


@panel(Quest, "gm/standing/awards/quests/of_quest.html", Game.CODEX)
def of_quest(request: SeatRequest, quest: Quest) -> dict[str, Any] | None:
    (posting,) = queries.postings(request.campaign, [quest], the_party(request.campaign))
    return {"posting": posting} if posting.chances and quest.target_id else None


@finds_loose_ends(Game.CODEX)
def open_again(campaign: Campaign) -> Iterator[LooseEnd]:
    if known := [quest for quest in queries.gatherings(campaign) if quest.months]:
        now, url = today(campaign), at(campaign, "quest-board")
        waiting = [quest for quest in known if quest.waits(now)]
        if len(waiting) > MOST_LOOSE:
            yield LooseEnd(f"{len(waiting):,} gathering quests can be handed in again", url)
        else:
            yield from (LooseEnd(f"“{quest.label}” opens again", url) for quest in waiting)


gm_urls = [
    path("quest-board/", board, name="quest-board"),
    path("quest-board/<key:quest>/", hand_in, name="hand-in"),
]
