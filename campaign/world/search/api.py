from collections.abc import Callable, Iterable
from typing import Any, TypedDict

from django.urls import path
from rest_framework import serializers

from campaign.api.endpoints import CampaignEndpoint
from campaign.api.paging import Paged, PageQuery
from campaign.api.parsing import OneOf
from campaign.core.campaigns.models import Seat
from campaign.core.hooks import Registry
from campaign.core.refusals import Invalid
from campaign.core.rows.keys import key_of
from campaign.core.subjects.models import TAG_LENGTH, SubjectKind
from campaign.world.search.queries import QUERY_LENGTH, Hit, Search, tags_in_use
from campaign.world.wiki.api import FURTHEST
from campaign.world.wiki.readers import reader_of


class SearchQuery(PageQuery):
    q = serializers.CharField(max_length=QUERY_LENGTH, allow_blank=True, default="")
    kind = OneOf(SubjectKind, required=False)
    tag = serializers.CharField(max_length=TAG_LENGTH, required=False, help_text="For a GM.")


class SearchHit(TypedDict):
    id: str
    name: str
    # A subject's kind, or `note` for a player's note that is on no subject.
    kind: str
    # Plain text, from the place that `where` names.
    snippet: str
    where: str
    # The start and end of each match in `snippet`, counted in code points.
    marks: list[list[int]]


# What else a search finds for one seat, such as notes. These follow the pages.
OTHER_HITS = Registry[Callable[[Seat, Search], Iterable[SearchHit]]]()


class SearchResults(Paged, CampaignEndpoint):
    """Subjects whose names or texts hold the words of `q`, best first.

    A player's search covers only what their characters know.
    """

    for_players = True
    query = SearchQuery
    shape = SearchHit

    def page(self, cursor: int | None, count: int, **filters: Any) -> Iterable[tuple[int, Any]]:
        if "tag" in filters and not self.seat.is_gm:
            raise Invalid("Only a GM can search by tag.", "tag")
        audiences = [self.campaign.id] if self.seat.is_gm else reader_of(self.seat).ids
        kinds = [filters["kind"].value] if "kind" in filters else []
        search = Search(audiences, filters["q"], kinds, filters.get("tag", ""))
        start = min(cursor or 0, FURTHEST)
        hits = list(map(_shown, search.hits(start, count)))
        if len(hits) < count and not search.tag:
            hits = self._with_others(search, hits, start)[start : start + count]
        return enumerate(hits, start + 1)

    def _with_others(self, search: Search, last: list[SearchHit], start: int) -> list[SearchHit]:
        """Every hit, and each subject once. `last` are the pages from `start` on."""
        earlier = map(_shown, search.hits(0, start)) if start else ()
        hits = {hit["id"]: hit for hit in (*earlier, *last)}
        for hit in (hit for find in OTHER_HITS for hit in find(self.seat, search)):
            if not search.kinds or hit["kind"] in search.kinds:
                hits.setdefault(hit["id"], hit)
        return list(hits.values())


def _shown(hit: Hit) -> SearchHit:
    return {
        "id": key_of(hit.id),
        "name": hit.name,
        "kind": hit.kind,
        "snippet": hit.snippet.text,
        "where": hit.snippet.where,
        "marks": list(map(list, hit.snippet.marks)),
    }


class TagInUse(TypedDict):
    name: str
    pages: int


class Tags(Paged, CampaignEndpoint):
    """Each tag, by name, with how many subjects have it."""

    shape = TagInUse

    def page(self, cursor: int | None, count: int, **filters: Any) -> Iterable[tuple[int, Any]]:
        start = cursor or 0
        some = tags_in_use(self.campaign)[start : start + count]
        return enumerate(({"name": name, "pages": pages} for name, pages in some), start + 1)


campaign_urls = [
    path("search/", SearchResults.as_view(), name="search"),
    path("tags/", Tags.as_view(), name="tags"),
]
