from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from campaign.core.campaigns.lookups import row_in
from campaign.core.rows.caching import read_only
from campaign.core.rows.parts import with_parts
from campaign.core.rows.prepared import prepared
from campaign.core.rows.wikilinks import opening_of
from campaign.core.subject_index.rows import model_of
from campaign.core.subjects.models import NestedRow, Subject, SubjectRow, Text, TextKind
from campaign.web.access import SeatRequest, gm_page
from campaign.web.paging import page_of
from campaign.web.plugs import ADDITIONS, Addition, Place, panel

ADDITIONS.add(Addition("A secret", "secrets-add", 10, query=lambda row: {"under": row.key}))


@prepared
def _secrets_of(subject: str) -> QuerySet[Text]:
    live = Text.objects.filter(subject=subject, kind=TextKind.SECRET, archived=False)
    return live.select_related("subject").order_by("serial")


@panel(Place.SUBJECT_TEXTS, "gm/world/subjects/secrets.html")
def secrets(request: SeatRequest, row: SubjectRow) -> dict[str, Any] | None:
    found = _secrets_of(row.id)
    return {"secrets": found} if found else None


@panel(Place.SUBJECT_MARGIN, "gm/world/subjects/inside.html", order=20)
def inside(request: SeatRequest, row: SubjectRow) -> dict[str, Any] | None:
    if not isinstance(row, NestedRow):
        return None
    page = page_of(request, row.children.filter(archived=False).order_by("searchable"))
    return {"page": page} if page.rows else None


@gm_page()
@require_safe
@read_only()
def card(request: SeatRequest, key: str) -> HttpResponse:
    subject = row_in(request.campaign, Subject, key)
    row = row_in(request.campaign, with_parts(model_of(subject.kind).objects.all()), key)
    context = {"subject": subject, "row": row, "opening": opening_of(row.description)}
    return render(request, "gm/world/subjects/card.html", context)


gm_urls = [path("cards/<key:key>/", card, name="card")]
