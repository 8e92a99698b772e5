from typing import Any, TypedDict

from django.db.models import BooleanField, ExpressionWrapper, Q, QuerySet
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import CampaignEndpoint, action_paths
from campaign.api.paging import Paged, PageQuery
from campaign.api.parsing import Key
from campaign.core.campaigns.lookups import row_in
from campaign.core.rows.keys import key_column
from campaign.core.subjects.models import Subject, SubjectKind
from campaign.world.links.models import WikiTarget
from campaign.world.mentions import queries, services
from campaign.world.mentions.unlinked import Mention, unlinked_mentions


class SubjectLine(TypedDict):
    id: str
    name: str
    kind: SubjectKind


class Subjects(Paged, CampaignEndpoint):
    """Everything that has a page, whatever its kind."""

    shape = SubjectLine
    computed = {"id": key_column()}

    def rows(self) -> QuerySet[Subject]:  # type: ignore[override]
        return Subject.objects.filter(campaign=self.campaign, archived=False)


class BacklinkQuery(PageQuery):
    subject = Key()


class Backlinks(Subjects):
    """The subjects whose pages link to this one."""

    query = BacklinkQuery

    def rows(self, subject: str) -> QuerySet[Subject]:  # type: ignore[override]
        return queries.linking_to(row_in(self.campaign, Subject, subject).id)


class BoundLink(TypedDict):
    """`source` is the id of the row that holds the text. `typed` is the name, in lower case."""

    source: str
    subject: str | None
    typed: str
    target: str | None
    missing: bool


class Links(Paged, CampaignEndpoint):
    """Where each `[[link]]` leads. `missing=true` lists the links to nothing."""

    shape = BoundLink
    computed = {
        "subject": key_column("subject"),
        "target": key_column("target"),
        "missing": ExpressionWrapper(Q(target=None), BooleanField()),
    }

    def rows(self, **filters: Any) -> QuerySet[WikiTarget]:
        return queries.live_links().filter(campaign=self.campaign)


class Mentions(TypedDict):
    results: list[Mention]


class UnlinkedMentions(CampaignEndpoint):
    """The first hundred texts that name a subject and do not link to it."""

    shape = Mentions

    def get(self, request: Request, campaign: str, key: str) -> Response:
        self.parsed_query()
        subject = row_in(self.campaign, Subject, key)
        return Response({"results": unlinked_mentions(self.campaign, subject)})


campaign_urls = [
    path("subjects/", Subjects.as_view(), name="subjects"),
    path("backlinks/", Backlinks.as_view(), name="backlinks"),
    path("links/", Links.as_view(), name="links"),
    path("subjects/<key:key>/mentions/", UnlinkedMentions.as_view(), name="mentions"),
    *action_paths("subjects/<key:subject>/link/", services.link_mention, "mention-link"),
]
