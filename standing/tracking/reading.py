"""A story's pages: for its player, and for the GM who corrects its reasons."""

from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse
from django.urls import path

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Game
from campaign.core.refusals import NotFound
from campaign.core.rows.keys import key_of
from campaign.transfer.exports.keepsake import Keepsake
from campaign.web.access import SeatRequest, at, gm_page
from campaign.web.actions import action_page
from campaign.web.paging import PAGE_SIZE, Page, PageForm
from campaign.web.plugs import panel
from campaign.world.cast.models import Kind
from campaign.world.wiki.pages import KnownPage
from campaign.world.wiki.readers import Reader, reader_paths, render_for
from standing.records.queries import Cell
from standing.tracking import player, services, stories
from standing.tracking.models import Told
from standing.tracking.stories import Story

# How many lines a subject's page has. The rest are a tap away.
LATEST = 10


@panel(KnownPage, "player/standing/tracking/of_subject.html", Game.CODEX, order=10)
def in_a_wiki(request: SeatRequest, page: KnownPage) -> dict[str, Any] | None:
    # A download has all the stories together.
    if page.reader.offline or page.subject.kind not in Kind.values:
        return None
    if not (found := stories.stories_with(page.reader, page.id, 0, LATEST)):
        return None
    now = player.tracked_with(request.campaign, page.reader.characters, page.id)
    return {"stories": [(story, now.get(story.character_id)) for story in found]}


@panel(Keepsake, "player/standing/tracking/kept.html", Game.CODEX, order=20)
def in_a_download(request: SeatRequest, kept: Keepsake) -> dict[str, Any] | None:
    found = stories.every_story(Reader(request.campaign, kept.view.characters, offline=True))
    return {"title": "Why your Standing changed", "stories": found} if found else None


def story_page(
    request: SeatRequest, reader: Reader, game: Game, read: Callable[[int, int], Story]
) -> HttpResponse:
    """`read` takes the number of lines to skip, and the number to give."""
    if not request.campaign.plays(game):
        raise NotFound()
    form = PageForm(request.GET)
    number = form.cleaned_data["page"] if form.is_valid() else 1
    story = read((number - 1) * PAGE_SIZE, PAGE_SIZE)
    page = Page(list(story.lines), number - 1 or None, number + 1 if story.has_earlier else None)
    context = {"story": story, "page": page}
    return render_for(request, reader, "player/standing/tracking/story.html", context)


def whole_story(request: SeatRequest, reader: Reader, character: str, target: str) -> HttpResponse:
    def read(start: int, count: int) -> Story:
        return stories.story_of(reader, character, target, start, count)

    return story_page(request, reader, Game.CODEX, read)


def for_the_gm(rows: QuerySet[Told], request: SeatRequest) -> dict[str, Any] | None:
    """The context of `reasons.html`. It has a pager of its own, beside that of the history."""
    form = PageForm({"page": request.GET.get("told")})
    number = form.cleaned_data["page"] if form.is_valid() else 1
    changes = rows.exclude(notice=None).order_by("-serial")
    lines = list(changes[(number - 1) * LATEST : number * LATEST + 1])
    page = Page(lines[:LATEST], number - 1 or None, number + 1 if len(lines) > LATEST else None)
    return {"told": page} if lines else None


@panel(Cell, "gm/standing/tracking/reasons.html", Game.CODEX, order=12)
def reasons(request: SeatRequest, cell: Cell) -> dict[str, Any] | None:
    return for_the_gm(Told.objects.filter(character=cell.character, target=cell.holder), request)


@gm_page()
def correct(request: SeatRequest, line: str) -> HttpResponse:
    row = row_in(request.campaign, Told.objects.exclude(notice=None), line)
    if row.reputation_id:
        back = at(request.campaign, "reputation-show", key_of(row.reputation_id))
    else:
        back = at(request.campaign, "record", key_of(row.character_id), key_of(row.target_id or ""))
    return action_page(
        request,
        services.set_reason,
        title="Correct the reason" if row.reason else "Give a reason",
        lead=f"For the change on {row.date}. Leave it empty to give no reason.",
        initial={"reason": row.reason},
        previews=True,
        then=back,
    )


player_urls, gm_urls = reader_paths(
    ("stories/standing/<key:character>/<key:target>/", whole_story, "standing-story")
)
gm_urls += [path("told/<key:line>/reason/", correct, name="told-reason")]
