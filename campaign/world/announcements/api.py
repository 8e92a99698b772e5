from collections.abc import Iterable
from datetime import datetime
from typing import Any, TypedDict

from django.urls import path

from campaign.api.endpoints import CampaignEndpoint
from campaign.api.paging import Paged
from campaign.core.rows.keys import key_column, key_of
from campaign.world.announcements.models import Announcement, Audience, Topic
from campaign.world.wiki.api import FURTHEST
from campaign.world.wiki.readers import reader_of


class Announced(TypedDict):
    id: str
    topic: Topic
    text: str
    at: datetime
    date: str


class PartyFeed(Paged, CampaignEndpoint):
    """What the whole party was told, oldest first.

    A player gets what was said while one of their characters was in the party.
    """

    for_players = True
    shape = Announced
    computed = {"id": key_column()}

    def page(self, cursor: int | None, count: int, **filters: Any) -> Iterable[tuple[int, Any]]:
        topics = [topic for topic in Topic if topic.audience is Audience.PARTY]
        rows = Announcement.objects.filter(campaign=self.campaign, topic__in=topics)
        if not self.seat.is_gm:
            rows = rows.filter(heard_by__overlap=list(map(key_of, reader_of(self.seat).ids)))
        # The cursor counts rows. A serial's gaps would show what is hidden.
        start, columns = min(cursor or 0, FURTHEST), self.columns
        found = rows.order_by("serial").values_list(*columns.values())[start : start + count]
        return enumerate((dict(zip(columns, row, strict=True)) for row in found), start + 1)


campaign_urls = [path("party/feed/", PartyFeed.as_view(), name="party-feed")]
