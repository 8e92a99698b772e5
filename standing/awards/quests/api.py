from collections.abc import Iterator
from typing import Any, TypedDict

from django.db.models import QuerySet
from django.urls import path
from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint, CampaignEndpoint, action_paths
from campaign.api.paging import Paged, PageQuery
from campaign.api.parsing import Key
from campaign.core.campaigns.models import Game
from campaign.core.characters.queries import the_party
from campaign.core.rows.keys import key_column, key_of
from rules.standing.quests import Bar
from standing.awards.api import EffectBody
from standing.awards.quests import queries, services
from standing.awards.quests.models import Completion


class CompletionRow(TypedDict):
    quest: str
    character: str
    date: str
    overridden: bool


class CompletionQuery(PageQuery):
    quest = Key(required=False)
    character = Key(required=False)


class CompletionBody(EffectBody):
    quest = Key()
    target = Key(required=False)
    override = serializers.BooleanField(required=False)


class Completions(Paged, ActionEndpoint):
    """Each time that a character handed in a quest."""

    service = services.complete_quest
    body = CompletionBody
    query = CompletionQuery
    shape = CompletionRow
    computed = {"quest": key_column("quest"), "character": key_column("character")}

    def rows(self, **keys: Any) -> QuerySet[Completion]:
        return Completion.objects.filter(campaign=self.campaign, **self.campaign.ids_of(keys))


class ChanceRow(TypedDict):
    character: str
    open: bool
    cause: Bar | None
    reopens: str | None
    completions: int


class PostingRow(TypedDict):
    quest: str
    name: str
    target: str
    points: int
    characters: list[ChanceRow]


class Board(Paged, CampaignEndpoint):
    """Each quest: to whom it is open today, why not to the rest, and when it reopens."""

    game = Game.CODEX
    shape = PostingRow

    def page(self, cursor: int | None, count: int, **filters: Any) -> Iterator[tuple[int, Any]]:
        quests = queries.on_offer(self.campaign).filter(serial__gt=cursor or 0).order_by("serial")
        for posting in queries.postings(self.campaign, quests[:count], the_party(self.campaign)):
            quest = posting.quest
            row = PostingRow(
                quest=quest.key,
                name=quest.name,
                target=key_of(quest.target_id),
                points=quest.points,
                characters=[_chance_row(chance) for chance in posting.chances],
            )
            yield quest.serial, row


def _chance_row(chance: queries.Chance) -> ChanceRow:
    closed = chance.closed
    return ChanceRow(
        character=chance.character.key,
        open=closed is None,
        cause=closed.bar if closed else None,
        reopens=closed.reopens.label if closed and closed.reopens else None,
        completions=len(chance.completions),
    )


campaign_urls = [
    path("quest-board/", Board.as_view(), name="quest-board"),
    *action_paths("standing/quests/", Completions, "completions"),
]
