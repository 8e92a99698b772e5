from typing import Any, TypedDict

from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import ActionEndpoint, CampaignEndpoint, Endpoint, action_paths
from campaign.api.paging import Paged, PageQuery
from campaign.api.parsing import Key, Keys, OneOf, StrictSerializer, parse
from campaign.core.campaigns.models import Game
from campaign.core.journal.dice import FairDice
from campaign.core.refusals import Invalid
from campaign.core.rows.models import LINE_LENGTH, NAME_LENGTH
from rules.steps import Illegal
from rules.worgav.actions import Outcome, prepare, resolve
from rules.worgav.dice import SIZES, USUAL_DIE, read
from rules.worgav.faith import Condition
from rules.worgav.fumbles import Chain
from worgav.champions.queries import champion_for
from worgav.rolls import queries, services
from worgav.rolls.attempts import exact
from worgav.rolls.models import MOST_CONDITIONS, Roll
from worgav.rolls.player import Forecast, Odds, RollStep, ShownRoll, odds_of, shown

MOST_BM = 1_000


def _name() -> serializers.CharField:
    return serializers.CharField(required=False, allow_blank=True, max_length=NAME_LENGTH)


def _flag() -> serializers.BooleanField:
    return serializers.BooleanField(required=False)


class TapeBody(StrictSerializer):
    tape = serializers.CharField(required=False, max_length=200, help_text="Such as `P4`.")


class FacesBody(StrictSerializer):
    faces = serializers.ListField(child=serializers.IntegerField(), required=False, max_length=200)


class ResolveBody(TapeBody):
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
    body = ResolveBody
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


class TermsBody(StrictSerializer):
    skill = _name()
    abilities = serializers.CharField(required=False, max_length=40, help_text="Such as `CLP`.")
    factor = serializers.FloatField(required=False)
    conditions = serializers.ListField(
        child=OneOf(Condition), required=False, max_length=MOST_CONDITIONS
    )
    nodes = serializers.IntegerField(required=False)
    hype = serializers.IntegerField(required=False)
    die = serializers.IntegerField(required=False)
    foolish = _flag()
    chain = OneOf(Chain, required=False)
    hide_difficulty = _flag()
    repair = _flag()
    repairs = Key(required=False)
    action = _name()
    node = _name()
    target = _name()
    object = _name()


class RollBody(TermsBody, TapeBody):
    character = Key()
    warned = _flag()
    secret = _flag()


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
    """Every roll and call, secrets and all, newest first."""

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
    def answers(self, method: str) -> dict[int, Any]:
        return super().answers(method) if self.writes else {200: Forecast}


class Rolls(Foreseen):
    service = services.roll_action
    body = RollBody


class CallBody(TermsBody):
    characters = Keys()


class Calls(ActionEndpoint):
    service = services.call_for_roll
    body = CallBody


class AnswerBody(TapeBody):
    warned = _flag()
    apex = _flag()
    node = _name()
    object = _name()


class Answer(Foreseen):
    service = services.answer_call
    body = AnswerBody


class Withdraw(ActionEndpoint):
    service = services.withdraw_call


class Reroll(ActionEndpoint):
    service = services.reroll
    body = TapeBody


class FumbleChain(ActionEndpoint):
    service = services.roll_chain
    body = FacesBody


class RulingBody(StrictSerializer):
    effect = serializers.CharField(max_length=LINE_LENGTH)
    repair_factor = serializers.FloatField(required=False, allow_null=True)
    keep = _flag()


class Ruling(ActionEndpoint):
    service = services.rule_on_fumble
    body = RulingBody


class RevealRollBody(StrictSerializer):
    difficulty = _flag()


class Reveal(ActionEndpoint):
    service = services.reveal_roll
    body = RevealRollBody


class Bank(ActionEndpoint):
    service = services.bank_xp


class PicklistBody(FacesBody):
    entries = serializers.ListField(
        child=serializers.CharField(max_length=LINE_LENGTH), max_length=SIZES[-1]
    )


class Picklist(ActionEndpoint):
    service = services.roll_picklist
    body = PicklistBody


site_urls = [path("rules/npdx/resolve/", Resolve.as_view(), name="npdx-resolve")]
campaign_urls = [
    *action_paths("rolls/", Rolls, "rolls"),
    *action_paths("rolls/calls/", Calls, "roll-calls"),
    *action_paths("rolls/bank/", Bank, "rolls-bank"),
    path("rolls/log/", MastersLog.as_view(), name="rolls-log"),
    path("rolls/picklist/", Picklist.as_view(), name="picklist"),
    *action_paths("rolls/<key:key>/answer/", Answer, "roll-answer"),
    path("rolls/<key:key>/withdraw/", Withdraw.as_view(), name="roll-withdraw"),
    path("rolls/<key:key>/reroll/", Reroll.as_view(), name="roll-again"),
    path("rolls/<key:key>/chain/", FumbleChain.as_view(), name="roll-chain"),
    path("rolls/<key:key>/ruling/", Ruling.as_view(), name="roll-ruling"),
    path("rolls/<key:key>/reveal/", Reveal.as_view(), name="roll-reveal"),
    path("champions/<key:character>/log/", OwnLog.as_view(), name="champion-log"),
]
