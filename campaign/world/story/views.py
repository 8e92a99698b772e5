from typing import Any

from django.http import HttpResponse, HttpResponseRedirect
from django.urls import path
from django.views.decorators.http import require_POST

from campaign.core.campaigns.lookups import row_in
from campaign.core.journal.models import Entry
from campaign.core.refusals import NotFound
from campaign.web.access import Context, SeatRequest, at, gm_page, gm_shows
from campaign.web.actions import Attempt, action_page, announce, refused_tap, tap_view
from campaign.web.forms import CampaignForm
from campaign.web.paging import page_of
from campaign.web.plugs import LINKS, SHORTCUTS, Chapter, Link, Opens, Place, Shortcut, panel
from campaign.world.story import player, services
from campaign.world.story.forms import EndForm, WriteUpForm
from campaign.world.story.models import GameSession, WriteUp
from campaign.world.story.now import now_in
from campaign.world.story.queries import current_act, last_game_session, story_acts
from campaign.world.wiki.readers import Reader, reader_paths, render_for

LINKS.add(Link(Chapter.SESSIONS, "Recaps and acts", "story", order=60, words="story"))
SHORTCUTS.add(Shortcut("End act", "end-act", "finish"))
SHORTCUTS.add(Shortcut("Open session", "open-game-session", "start begin game", opens=Opens.TAP))
SHORTCUTS.add(Shortcut("Close session", "close-game-session", "end finish game", opens=Opens.TAP))


@panel(Place.BAR, "gm/world/story/bar.html", order=10)
def bar(request: SeatRequest, _: Place) -> dict[str, Any]:
    return {"now": now_in(request.campaign)}


@gm_shows("gm/world/story/story.html")
def story(request: SeatRequest) -> Context:
    campaign = request.campaign
    sessions = GameSession.objects.filter(campaign=campaign).select_related("write_up")
    return {
        "acts": story_acts(campaign)[::-1],
        "last": last_game_session(campaign),
        "page": page_of(request, sessions.order_by("-number"), 10),
    }


@gm_page()
def end_act(request: SeatRequest) -> HttpResponse:
    campaign = request.campaign
    ending, reviewer = current_act(campaign), services.reviewer_of(campaign)
    if (
        request.method == "GET"
        and reviewer
        and (review := reviewer.under_way(campaign, ending.number))
    ):
        return HttpResponseRedirect(at(campaign, reviewer.route, review))

    def then(entry: Entry) -> str:
        review = entry.result["review"]
        return (
            at(campaign, reviewer.route, review) if reviewer and review else at(campaign, "story")
        )

    return action_page(
        request,
        services.end_act,
        EndForm,
        title=f"End {ending}",
        submit="Begin the review" if reviewer else "End the act",
        initial={"number": ending.number},
        previews=True,
        then=then,
        back=at(campaign, "table"),
    )


@gm_page()
def title_act(request: SeatRequest, number: int) -> HttpResponse:
    titled = next((each for each in story_acts(request.campaign) if each.number == number), None)
    if titled is None:
        raise NotFound()
    return action_page(
        request,
        services.title_act,
        title=f"The title of {titled}",
        initial={"title": titled.title, "version": titled.version},
        then=at(request.campaign, "story"),
    )


@gm_page()
def write_up(request: SeatRequest, game_session: str) -> HttpResponse:
    session = row_in(request.campaign, GameSession, game_session)
    written = WriteUp.objects.filter(game_session=session).first() or WriteUp()
    return action_page(
        request,
        services.write_up,
        WriteUpForm,
        title=str(session),
        initial={name: getattr(written, name) for name in WriteUpForm.base_fields},
        then=at(request.campaign, "story"),
        template="gm/world/story/write_up.html",
        session=session,
    )


@gm_page()
@require_POST
def close(request: SeatRequest) -> HttpResponse:
    """Close the game session, and go on to its recap."""
    form = CampaignForm(request.POST, campaign=request.campaign)
    attempt = Attempt(request, services.close_game_session, form)
    if not (entry := attempt.commit()):
        return refused_tap(attempt)
    announce(request, entry)
    return HttpResponseRedirect(at(request.campaign, "write-up", entry.result["id"]))


def story_so_far(request: SeatRequest, reader: Reader) -> HttpResponse:
    context = {"story": player.story_so_far(request.campaign, reader.characters)}
    return render_for(request, reader, "player/world/story/story.html", context)


player_urls, gm_urls = reader_paths(("story/", story_so_far, "story-so-far"))
gm_urls += [
    path("story/", story, name="story"),
    path("story/acts/end/", end_act, name="end-act"),
    path("story/acts/<int:number>/", title_act, name="title-act"),
    path(
        "story/game-sessions/open/", tap_view(services.open_game_session), name="open-game-session"
    ),
    path("story/game-sessions/close/", close, name="close-game-session"),
    path("story/game-sessions/<key:game_session>/", write_up, name="write-up"),
]
