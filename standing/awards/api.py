from collections.abc import Iterator
from typing import Any, TypedDict

from django.urls import path

from campaign.api.endpoints import ActionEndpoint, CampaignEndpoint, action_paths
from campaign.api.paging import ModelPages, Paged
from campaign.api.shapes import row_shape
from campaign.core.campaigns.models import Game
from campaign.core.characters.queries import the_party
from campaign.core.rows.keys import key_of
from rules.standing.quests import Bar
from standing.awards import queries, services
from standing.awards.models import Completion, Giving


class Givings(ModelPages, ActionEndpoint):
    """Each time that a character gave a listed gift."""

    service = services.give_gift
    model = Giving


class Completions(ModelPages, ActionEndpoint):
    """Each time that a character handed in a quest."""

    service = services.complete_quest
    model = Completion
    shape = row_shape(Completion, without=["month_number"])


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
    """For each quest and character: whether it is open today and, if not, why and until when."""

    game = Game.CODEX
    shape = PostingRow

    def page(self, cursor: int | None, count: int, **filters: Any) -> Iterator[tuple[int, Any]]:
        quests = queries.on_offer(self.campaign).filter(serial__gt=cursor or 0).order_by("serial")
        for posting in queries.postings(self.campaign, quests[:count], the_party(self.campaign)):
            quest = posting.quest
            row = PostingRow(
                quest=quest.key,
                name=quest.name,
                target=key_of(quest.target_id or ""),
                points=quest.points,
                characters=[_chance_row(chance) for chance in posting.chances],
            )
            yield quest.serial, row


def _chance_row(chance: queries.Availability) -> ChanceRow:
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
    *action_paths("standing/changes/", services.change_standing, "changes"),
    *action_paths("standing/mixed/", services.record_awards, "mixed"),
    *action_paths("standing/favors/", services.apply_favor, "favors-done"),
    *action_paths("standing/gifts/", Givings, "givings"),
    *action_paths("standing/quests/", Completions, "completions"),
]
