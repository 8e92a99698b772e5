from collections.abc import Iterator
from typing import Any, TypedDict

from django.urls import path
from rest_framework import serializers

from campaign.api.endpoints import CampaignEndpoint
from campaign.api.paging import Paged, PageQuery
from campaign.api.parsing import Key
from campaign.world.events.milestones import CHRONICLES
from campaign.world.events.timeline import EVENT, Timeline
from campaign.world.wiki.readers import Reader, reader_of


class TimelineQuery(PageQuery):
    kind = serializers.ChoiceField([EVENT, *(each.kind for each in CHRONICLES)], required=False)
    subject = Key(required=False)
    coming = serializers.BooleanField(
        required=False, help_text="Lists the events after today instead, soonest first."
    )


class TimelineLine(TypedDict):
    kind: str
    date: str
    title: str
    text: str
    # The names of the characters who learned it, or whose tier changed.
    characters: list[str]
    # For an event: its id, and how often it happens if that is more than once.
    event: str | None
    repeats: str


class GmTimeline(Paged, CampaignEndpoint):
    """Events, game sessions, reveals and changes of tier, newest first."""

    query = TimelineQuery
    shape = TimelineLine

    def reader(self) -> Reader | None:
        return None

    def page(self, cursor: int | None, count: int, **filters: Any) -> Iterator[tuple[int, Any]]:
        for line in Timeline(self.campaign, self.reader(), **filters).lines(cursor, count):
            row = TimelineLine(
                kind=line.kind,
                date=line.date,
                title=line.words.title,
                text=line.words.text,
                characters=list(line.words.characters),
                event=line.key,
                repeats=line.repeats,
            )
            yield line.position, row


class KnownTimeline(GmTimeline):
    """The timeline of what the caller's characters know or were told, newest first."""

    for_players = True

    def reader(self) -> Reader:
        return reader_of(self.seat)


campaign_urls = [
    path("timeline/", GmTimeline.as_view(), name="timeline"),
    path("me/timeline/", KnownTimeline.as_view(), name="known-timeline"),
]
