from collections.abc import Sequence
from functools import partial
from typing import Any

from django.http import HttpResponse
from django.urls import path

from campaign.core.campaigns.lookups import row_in
from campaign.core.characters.queries import the_party
from campaign.core.lists.services import add_row
from campaign.core.rows.models import name_holds
from campaign.core.subjects.models import SubjectKind, SubjectRow
from campaign.web.access import Context, SeatRequest, at, gm_page, gm_shows
from campaign.web.actions import action_page, tap_view, tapped
from campaign.web.paging import SearchForm, filters, page_of
from campaign.web.plugs import LINKS, SHORTCUTS, Chapter, Link, Place, Shortcut, panel
from campaign.world.wiki.pages import KnownPage
from standing.awards.models import Quest, Status
from standing.quests import known, queries, services
from standing.quests.forms import FinishForm, ObjectiveForm
from standing.quests.lists import OBJECTIVES
from standing.quests.models import Objective

OBJECTIVES_AT_THE_TABLE = 6

LINKS.add(Link(Chapter.PLOTS, "Quests", "quest-log", order=10, covers=("quests", "objectives")))
SHORTCUTS.add(Shortcut("New quest", "quests-add", "add plot job task"))


@gm_shows("gm/standing/quests/log.html")
def log(request: SeatRequest) -> Context:
    form, wanted = filters(request, SearchForm)
    quests = queries.by_status(request.campaign).select_related("target")
    if text := wanted.get("q"):
        quests = quests.filter(name_holds(text) | name_holds(text, of="target"))
    page = page_of(request, quests)
    objectives = queries.objectives_of(request.campaign, page.rows)
    groups: dict[Status, list[Any]] = {}
    for quest in page.rows:
        left = [each for each in objectives[quest.id] if not each.done]
        total = len(objectives[quest.id])
        line = {"quest": quest, "done": total - len(left), "total": total, "next": left[:1]}
        groups.setdefault(Status(quest.status), []).append(line)
    return {"filter": form, "page": page, "filtered": bool(text), "groups": list(groups.items())}


@gm_page()
def finish(request: SeatRequest, quest: str) -> HttpResponse:
    row = row_in(request.campaign, Quest, quest)
    return action_page(
        request,
        services.finish,
        partial(FinishForm, quest=row),
        title=f"Finish “{row}”",
        lead="Each character gets these. Empty one to drop it.",
        submit="Finish",
        previews=True,
        then=at(request.campaign, "quests-show", quest),
        template="gm/standing/quests/finish.html",
    )


@gm_page()
def add_objective(request: SeatRequest) -> HttpResponse:
    return tapped(request, add_row, ObjectiveForm, slug=OBJECTIVES.slug)


@panel(Place.SUBJECT_TEXTS, "gm/standing/quests/plot.html", order=10)
def plot(request: SeatRequest, row: SubjectRow) -> dict[str, Any] | None:
    if not isinstance(row, Quest):
        return None
    objectives = queries.objectives_of(request.campaign, [row])[row.id]
    statuses = [Status.OFFERED, Status.UNDER_WAY, Status.DONE, Status.FAILED]
    return {"status": queries.status_of(row), "statuses": statuses, "objectives": objectives}


@panel(Place.CARD, "gm/standing/quests/of_card.html")
def giver_and_rewards(request: SeatRequest, row: SubjectRow) -> dict[str, Any] | None:
    return {"quest": row} if isinstance(row, Quest) and (row.target or row.rewards) else None


@panel(Place.MARGIN, "gm/standing/quests/under_way.html", order=30)
def under_way(request: SeatRequest, _: Place) -> dict[str, Any] | None:
    if not (found := queries.under_way(request.campaign)):
        return None
    quests = found[: queries.MOST_AT_THE_TABLE]
    objectives = queries.objectives_of(request.campaign, quests)
    return {
        "quests": [(quest, *_next_few(objectives[quest.id])) for quest in quests],
        "more_quests": len(found) > len(quests),
        "party_size": len(the_party(request.campaign)),
    }


def _next_few(objectives: Sequence[Objective]) -> tuple[list[Objective], int]:
    """Those that the Table shows, and how many it leaves out. The first ticked ones go first."""
    over = max(len(objectives) - OBJECTIVES_AT_THE_TABLE, 0)
    dropped = [each for each in objectives if each.done][:over]
    return [each for each in objectives if each not in dropped][:OBJECTIVES_AT_THE_TABLE], over


@panel(KnownPage, "player/standing/quests/of_quest.html", order=10)
def known_plot(request: SeatRequest, page: KnownPage) -> dict[str, Any] | None:
    if page.subject.kind != SubjectKind.QUEST:
        return None
    if not page.reader.offline:
        return {"quest": known.in_wiki(page.reader, page.id).get(page.id)}
    # A download has every page, so it reads all the quests once.
    if "known_quests" not in vars(request):
        vars(request)["known_quests"] = known.in_wiki(page.reader)
    return {"quest": vars(request)["known_quests"].get(page.id)}


gm_urls = [
    path("quest-log/", log, name="quest-log"),
    path("quests/<key:quest>/status/", tap_view(services.set_status), name="quest-status"),
    path("quests/<key:quest>/finish/", finish, name="quest-finish"),
    path("objectives/jot/", add_objective, name="objective-jot"),
    path("objectives/<key:objective>/tick/", tap_view(services.tick), name="objective-tick"),
    path(
        "objectives/<key:objective>/move/", tap_view(services.move_objective), name="objective-move"
    ),
]
