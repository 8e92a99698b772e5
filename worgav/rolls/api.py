from typing import Any, TypedDict

from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import ActionEndpoint, CampaignEndpoint, Endpoint, action_paths
from campaign.api.paging import Paged, PageQuery
from campaign.api.parsing import Key, StrictSerializer, parse
from campaign.core.campaigns.models import Game
from campaign.core.journal.dice import FairDice
from campaign.core.refusals import Invalid
from rules.steps import Illegal
from rules.worgav.actions import Outcome, prepare, resolve
from rules.worgav.dice import USUAL_DIE, read
from worgav.champions.queries import champion_for
from worgav.rolls import queries, services
from worgav.rolls.attempts import exact
from worgav.rolls.models import Roll
from worgav.rolls.player import Forecast, Odds, RollStep, ShownRoll, odds_of, shown

MOST_BM = 1_000


class ResolveSerializer(StrictSerializer):
    tape = serializers.CharField(required=False, max_length=200, help_text="Such as `P4`.")
    bm = serializers.IntegerField(min_value=-MOST_BM, max_value=MOST_BM)
    factor = serializers.FloatField()
    die = serializers.IntegerField(default=USUAL_DIE)
    foolish = serializers.BooleanField(default=False)


class Resolved(TypedDict):
    tape: str
    snake: float
    faith: float
    outcome: Outcome
    xp: int
    odds: Odds
    steps: list[RollStep]


class Resolve(Endpoint):
    """Resolve one NPDX action by the default rules. With no `tape`, it is rolled."""

    writes = False
    body = ResolveSerializer
    shape = Resolved

    def post(self, request: Request) -> Response:
        asked = parse(self.body, request.data)
        sides = asked["die"]
        try:
            check = prepare(
                asked["bm"], exact(asked["factor"]), sides=sides, foolish=asked["foolish"]
            )
            ruled = resolve(check, read(asked["tape"], sides) if "tape" in asked else FairDice())
        except Illegal as broken:
            raise Invalid(broken.message, broken.field) from broken
        tape = ruled.result.tape
        return Response(
            Resolved(
                tape=str(tape),
                snake=float(tape.snake),
                faith=float(check.result.faith),
                outcome=ruled.result.outcome,
                xp=tape.xp,
                odds=odds_of(check.result),
                steps=[{"text": step.text, "house": step.house} for step in ruled.steps],
            )
        )


class RollQuery(PageQuery):
    character = Key(required=False)


class WholeRoll(ShownRoll):
    secret: bool
    hide_difficulty: bool
    conditions: list[str]


def _whole(roll: Roll) -> WholeRoll:
    return {
        **shown(roll, whole=True),
        "secret": roll.secret,
        "hide_difficulty": roll.hide_difficulty,
        "conditions": list(roll.conditions),
    }


class MastersLog(Paged, CampaignEndpoint):
    """Every roll, newest first. It includes secret ones, and those that are only called for."""

    game = Game.WORGAV
    query = RollQuery
    shape = WholeRoll

    def page(self, cursor: int | None, count: int, **filters: Any) -> list[tuple[int, Any]]:
        rolls = Roll.objects.filter(campaign=self.campaign, **self.campaign.ids_of(filters))
        rolls = rolls if cursor is None else rolls.filter(serial__lt=cursor)
        return [(roll.serial, _whole(roll)) for roll in rolls.order_by("-serial")[:count]]


class OwnLog(Paged, CampaignEndpoint):
    """One Champion's log as its player has it, newest first."""

    game = Game.WORGAV
    for_players = True
    shape = ShownRoll

    def page(self, cursor: int | None, count: int, **filters: Any) -> list[tuple[int, Any]]:
        rolls = queries.log_of(champion_for(self.seat, filters["character"]).character_id)
        rolls = rolls if cursor is None else rolls.filter(place__lt=cursor)
        return [(roll.place or 0, shown(roll)) for roll in rolls[:count]]


class Foreseen(ActionEndpoint):
    """Its preview answers with the odds."""

    def answers(self, method: str) -> dict[int, Any]:
        return super().answers(method) if self.writes else {200: Forecast}


class Rolls(Foreseen):
    service = services.roll_action


class Answer(Foreseen):
    service = services.answer_call


ROLL = "rolls/<key:key>/"
site_urls = [path("rules/npdx/resolve/", Resolve.as_view(), name="npdx-resolve")]
campaign_urls = [
    *action_paths("rolls/", Rolls, "rolls"),
    *action_paths("rolls/calls/", services.call_for_roll, "roll-calls"),
    *action_paths("rolls/bank/", services.bank_xp, "rolls-bank"),
    path("rolls/log/", MastersLog.as_view(), name="rolls-log"),
    *action_paths("rolls/picklist/", services.roll_picklist, "picklist", preview=False),
    *action_paths(f"{ROLL}answer/", Answer, "roll-answer"),
    *action_paths(f"{ROLL}withdraw/", services.withdraw_call, "roll-withdraw", preview=False),
    *action_paths(f"{ROLL}reroll/", services.reroll, "roll-again", preview=False),
    *action_paths(f"{ROLL}chain/", services.roll_chain, "roll-chain", preview=False),
    *action_paths(f"{ROLL}ruling/", services.rule_on_fumble, "roll-ruling", preview=False),
    *action_paths(f"{ROLL}reveal/", services.reveal_roll, "roll-reveal", preview=False),
    path("champions/<key:character>/log/", OwnLog.as_view(), name="champion-log"),
]
