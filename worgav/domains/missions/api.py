from typing import Any

from django.urls import path

from campaign.api.endpoints import ActionEndpoint, Done, Perhaps, action_paths
from campaign.api.paging import ModelPages, Paged
from campaign.api.shapes import row_shape
from campaign.core.campaigns.models import Game
from campaign.core.lists.services import Saved
from worgav.champions.endpoints import Editing
from worgav.domains.managers import manager_for
from worgav.domains.missions import rewards, services
from worgav.domains.missions.models import Mission, Status
from worgav.domains.missions.player import KnownMission, all_of, known_mission


class Missions(ModelPages):
    """Every mission, with its sealed orders. Players find theirs in `me/`."""

    game = Game.WORGAV
    model = Mission
    shape = row_shape(Mission, id=str, status=Status)


class Assign(Paged, ActionEndpoint):
    """All of a domain's missions as its players know them, oldest first."""

    service = services.assign_mission
    shape = KnownMission

    def page(self, cursor: int | None, count: int, **url: Any) -> list[tuple[int, Any]]:
        # The cursor counts rows. Gaps between serials would show a player that secret rows exist.
        start = min(cursor or 0, 2**31)
        rows = all_of(manager_for(self.seat, url["domain"]).domain).order_by("serial")
        known = (known_mission(row, for_gm=self.seat.is_gm) for row in rows[start : start + count])
        return list(enumerate(known, start + 1))


class OneMission(Editing):
    """Changes only the fields given. A commander can give only `name`, `kind` and `briefing`."""

    for_players = True
    edit = services.edit_mission

    def answers(self, method: str) -> dict[int, Any]:
        return {200: (Perhaps(Done), Saved)}


MISSIONS = "domains/<key:domain>/missions/"
ONE = f"{MISSIONS}<key:mission>/"
campaign_urls = [
    path("missions/", Missions.as_view(), name="missions"),
    *action_paths(MISSIONS, Assign, "mission-assign", preview=False),
    path(ONE, OneMission.as_view(), name="mission"),
    *action_paths(f"{ONE}reward/", rewards.pay_reward, "mission-reward"),
    *action_paths(f"{ONE}seal/", services.seal_orders, "mission-seal", preview=False),
    *action_paths(f"{ONE}steps/", services.advance_mission, "mission-step", preview=False),
]
