from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Campaign, Game
from campaign.core.characters.queries import the_party
from campaign.core.rows.caching import read_only
from campaign.core.rows.parts import with_parts
from campaign.core.rows.prepared import prepared
from campaign.core.rows.wikilinks import opening_of
from campaign.core.subject_index.rows import model_of
from campaign.core.subjects.models import (
    NestedRow,
    Subject,
    SubjectKind,
    SubjectRow,
    Text,
    TextKind,
)
from campaign.web.access import Context, SeatRequest, gm_page, gm_shows
from campaign.web.paging import page_of
from campaign.web.plugs import Place, panel
from campaign.world.reveals.tags import knowers_for
from campaign.world.story.now import now_in

NEWEST = 12
OF_THE_WORLD = (
    SubjectKind.INDIVIDUAL,
    SubjectKind.AFFILIATION,
    SubjectKind.LOCATION,
    SubjectKind.CULTURE,
    SubjectKind.PAGE,
)


@prepared
def _secrets_of(subject: str) -> QuerySet[Text]:
    live = Text.objects.filter(subject=subject, kind=TextKind.SECRET, archived=False)
    return live.select_related("subject").order_by("serial")


@panel(Place.SUBJECT_TEXTS, "gm/world/subjects/secrets.html")
def secrets(request: SeatRequest, row: SubjectRow) -> dict[str, Any] | None:
    found = _secrets_of(row.id)
    return {"secrets": found} if found or not row.archived else None


@panel(Place.SUBJECT_MARGIN, "gm/world/subjects/inside.html", order=20)
def inside(request: SeatRequest, row: SubjectRow) -> dict[str, Any] | None:
    if not isinstance(row, NestedRow):
        return None
    page = page_of(request, row.children.filter(archived=False).order_by("searchable"))
    return {"page": page} if page.rows else None


@panel(Place.BOARD, "gm/world/subjects/newest.html", order=20)
def newest(request: SeatRequest, _: Place) -> dict[str, Any] | None:
    """The wiki has the Table between sessions, unless a game that is played there fills it."""
    campaign = request.campaign
    if campaign.plays(Game.CODEX) or campaign.plays(Game.WORGAV):
        return None
    if now_in(campaign).game_session:
        return None
    live = Subject.objects.filter(campaign=campaign, kind__in=OF_THE_WORLD, archived=False)
    subjects = list(live.order_by("-serial")[:NEWEST])
    knowers_for(request).load([subject.id for subject in subjects])
    return {"subjects": subjects, "has_party": bool(the_party(campaign))}


@gm_page()
@require_safe
@read_only()
def card(request: SeatRequest, key: str) -> HttpResponse:
    subject, row = _subject_and_row(request.campaign, key)
    context = {"subject": subject, "row": row, "opening": opening_of(row.description)}
    return render(request, "gm/world/subjects/card.html", context)


@gm_shows("gm/world/subjects/whole_card.html")
def whole_card(request: SeatRequest, key: str) -> Context:
    """What a name on the Table opens."""
    subject, row = _subject_and_row(request.campaign, key)
    places = {"texts": Place.SUBJECT_TEXTS, "card": Place.CARD}
    return {"subject": subject, "row": row, "places": places}


def _subject_and_row(campaign: Campaign, key: str) -> tuple[Subject, SubjectRow]:
    subject = row_in(campaign, Subject, key)
    return subject, row_in(campaign, with_parts(model_of(subject.kind).objects.all()), key)


gm_urls = [
    path("cards/<key:key>/", card, name="card"),
    path("cards/<key:key>/whole/", whole_card, name="whole-card"),
]
