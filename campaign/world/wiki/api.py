from collections.abc import Iterable
from typing import Any, TypedDict

from django.db.models import QuerySet
from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import CampaignEndpoint
from campaign.api.paging import Paged, PageQuery
from campaign.api.parsing import Key, OneOf, StrictSerializer, parse
from campaign.core.rows.keys import key_column, key_of
from campaign.core.subjects.models import SubjectKind
from campaign.world.knowledge.models import KnownSubject
from campaign.world.pictures.addresses import api_url
from campaign.world.wiki import news, pages
from campaign.world.wiki.readers import reader_of
from campaign.world.wiki.texts import as_markdown

# Further than any list goes, and within what PostgreSQL takes as an offset.
FURTHEST = 10**9


class KnownName(TypedDict):
    id: str
    name: str
    kind: SubjectKind


class KnownSecret(TypedDict):
    id: str
    text: str
    # The game date on which they learned it.
    date: str


class KnownPicture(TypedDict):
    id: str
    url: str
    caption: str
    main: bool
    pdf: bool


class KnownSubjectPage(KnownName):
    # What else the caller's characters call it, where two of them differ.
    other_names: list[str]
    description: str
    secrets: list[KnownSecret]
    pictures: list[KnownPicture]
    links: list[KnownName]
    backlinks: list[KnownName]


def named(row: KnownSubject) -> KnownName:
    return {"id": key_of(row.subject_id), "name": row.name, "kind": SubjectKind(row.kind)}


def _all_named(rows: QuerySet[KnownSubject]) -> list[KnownName]:
    """Thousands of pages may link to one, so no model instance is made."""
    columns = rows.values_list(key_column("subject"), "name", "kind")
    return [{"id": key, "name": name, "kind": kind} for key, name, kind in columns]


class KnownQuery(PageQuery):
    kind = OneOf(SubjectKind, required=False)
    new = serializers.BooleanField(default=False, help_text="Only pages with something unread.")


class KnownList(Paged, CampaignEndpoint):
    """Each subject that the caller's characters know, by the name that they know."""

    for_players = True
    query = KnownQuery
    shape = KnownName

    def page(self, cursor: int | None, count: int, **filters: Any) -> Iterable[tuple[int, Any]]:
        # The cursor counts rows. A serial's gaps would show what is hidden.
        reader, start = reader_of(self.seat), min(cursor or 0, FURTHEST)
        rows = news.new_pages(reader) if filters.pop("new") else pages.known_to(reader)
        return enumerate(_all_named(rows.filter(**filters)[start : start + count]), start + 1)


class KnownDetail(CampaignEndpoint):
    """One subject's page, as the caller's characters know it. Reading it marks nothing as read."""

    for_players = True
    shape = KnownSubjectPage

    def get(self, request: Request, campaign: str, subject: str) -> Response:
        self.parsed_query()
        page = pages.page_of_subject(reader_of(self.seat), subject)
        shown: KnownSubjectPage = {
            **named(page.subject),
            "other_names": list(dict.fromkeys(page.other_names.values())),
            "description": as_markdown(page, page.description) if page.description else "",
            "secrets": [
                {"id": fact.thing, "text": as_markdown(page, fact), "date": fact.date}
                for fact in page.secrets
            ],
            "pictures": [
                {
                    "id": fact.thing,
                    "url": api_url(request, self.campaign, fact.thing),
                    "caption": fact.details["caption"],
                    "main": fact.details["main"],
                    "pdf": fact.details["pdf"],
                }
                for fact in page.pictures
            ],
            "links": list(map(named, page.links)),
            "backlinks": _all_named(pages.mentioning(page.reader, subject)),
        }
        return Response(shown)


class ReadBody(StrictSerializer):
    subject = Key(required=False, help_text="Without it, every page is marked.")


class MarkRead(CampaignEndpoint):
    """Stop marking a page as new to the caller. It is not journalled."""

    for_players = True
    idempotent = False
    body = ReadBody

    def post(self, request: Request, campaign: str) -> Response:
        news.mark_read(self.seat, **parse(self.body, request.data))
        return Response(status=204)

    def answers(self, method: str) -> dict[int, Any]:
        return {204: None}


campaign_urls = [
    path("me/known/", KnownList.as_view(), name="known"),
    path("me/known/read/", MarkRead.as_view(), name="known-read"),
    path("me/known/<key:subject>/", KnownDetail.as_view(), name="known-page"),
]
