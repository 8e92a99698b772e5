from typing import Any, TypedDict

from django.db.models import QuerySet
from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import ActionEndpoint, CampaignEndpoint, Done, action_paths
from campaign.api.paging import Paged
from campaign.api.parsing import Key, Keys, OneOf, StrictSerializer, parse
from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Game
from campaign.core.rows.keys import key_column
from campaign.core.rows.models import LINE_LENGTH, NAME_LENGTH
from rules.worgav.bodies import BaseMode, Build, Vitality
from rules.worgav.combat import InitiativeMethod, Stance, Trial
from rules.worgav.hazards import HazardLayer
from worgav.champions.api import Editing, Versioned
from worgav.encounters import ending, hazards, mustering, services
from worgav.encounters.lineup import lineups
from worgav.encounters.models import MOST_UNITS, Allegiance, Encounter, Fog
from worgav.encounters.tracker import Tracker, tracker
from worgav.life.bodies.api import HarmBody, ShapeBody
from worgav.rolls.api import TapeBody


def _whole(*, null: bool = False) -> serializers.IntegerField:
    return serializers.IntegerField(required=False, allow_null=null)


def _number(*, null: bool = False) -> serializers.FloatField:
    return serializers.FloatField(required=False, allow_null=null)


def _flag() -> serializers.BooleanField:
    return serializers.BooleanField(required=False)


def _words(length: int = NAME_LENGTH) -> serializers.CharField:
    return serializers.CharField(required=False, allow_blank=True, max_length=length)


class EncounterRow(TypedDict):
    id: str
    name: str
    round: int
    ended: bool


class EncounterBody(StrictSerializer):
    known_as = _words()
    method = OneOf(InitiativeMethod, required=False)
    opposed = _flag()
    own_dice = _flag()


class NewEncounter(EncounterBody):
    name = serializers.CharField(max_length=NAME_LENGTH)
    champions = Keys(required=False)


class EncounterEdit(EncounterBody, Versioned):
    name = _words()


class Encounters(Paged, ActionEndpoint):
    """Every encounter, oldest first. Players find theirs in `me/`."""

    service = mustering.open_encounter
    body = NewEncounter
    shape = EncounterRow
    computed = {"id": key_column()}

    def rows(self, **filters: Any) -> QuerySet[Any]:
        return Encounter.objects.filter(campaign=self.campaign)


class OneEncounter(Editing):
    """The whole tracker, with nothing in the fog. PATCH writes only the fields that it names."""

    edit = mustering.edit_encounter
    body = EncounterEdit
    shape = Tracker

    def get(self, request: Request, campaign: str, encounter: str) -> Response:
        return Response(tracker(*lineups([row_in(self.campaign, Encounter, encounter)])))


class ArmsBody(StrictSerializer):
    skill = _words()
    factor = _number(null=True)
    weapon = _words()
    scale = _whole(null=True)
    grams = _number(null=True)


class UnitBody(ArmsBody, ShapeBody):
    name = _words()
    known_as = _words()
    abilities = serializers.ListField(child=_whole(), max_length=20, required=False)
    level = _whole()
    tnt = _whole(null=True)
    side = OneOf(Allegiance, required=False)
    fog = OneOf(Fog, required=False)
    position = _whole()
    speed = _whole()


class NewUnits(UnitBody):
    champions = Keys(required=False)
    holding = Key(required=False)
    count = _whole()
    build = OneOf(Build, required=False)
    base_mode = OneOf(BaseMode, required=False)


class AddUnits(ActionEndpoint):
    service = mustering.add_units
    body = NewUnits


class UnitEdit(UnitBody):
    target = Key(required=False, allow_null=True)
    stance = OneOf(Stance, required=False)
    state = OneOf(Vitality, required=False)
    momentum = _whole()
    stunned = _flag()
    version = _whole()


class EditUnit(CampaignEndpoint):
    """Write the fields that are given, and no others."""

    game = Game.WORGAV
    body = UnitEdit
    shape = Done
    created = 200

    def patch(self, request: Request, campaign: str, unit: str) -> Response:
        values = parse(self.body, request.data)
        version = values.pop("version", None)
        return self.answer(
            mustering.edit_unit(self.actor, unit=unit, values=values, version=version)
        )


class NewHazard(StrictSerializer):
    name = serializers.CharField(max_length=NAME_LENGTH)
    layer = OneOf(HazardLayer, required=False)
    severity = _whole()
    grams = _number()
    tnt = _whole()
    intensity = _number()
    cut = _whole()
    position = _whole()
    radius = _whole()
    speed = _whole()
    spread = _whole()
    missile = _flag()
    target = Key(required=False, allow_null=True)
    fuse = _whole()
    rounds = _whole(null=True)
    hidden = _flag()
    signal = _words(LINE_LENGTH)


class AddHazard(ActionEndpoint):
    service = hazards.add_hazard
    body = NewHazard


class HazardEdit(NewHazard, Versioned):
    name = _words()


class OneHazard(Editing):
    """Write the fields that are given, and no others. A new dose replaces the old."""

    edit = hazards.edit_hazard
    body = HazardEdit


class HazardEnd(StrictSerializer):
    reveal = _flag()


class EndHazard(ActionEndpoint):
    service = hazards.end_hazard
    body = HazardEnd


class TapesBody(StrictSerializer):
    tapes = serializers.ListField(
        child=serializers.CharField(max_length=200), max_length=10 * MOST_UNITS, required=False
    )


class NextStep(TapesBody):
    onward = _flag()
    version = _whole()


class AdvanceEncounter(ActionEndpoint):
    service = services.advance
    body = NextStep


class TrialCall(TapesBody):
    units = Keys()
    trial = OneOf(Trial)


class CallTrial(ActionEndpoint):
    service = services.call_trial
    body = TrialCall


class Narration(StrictSerializer):
    text = serializers.CharField(max_length=LINE_LENGTH)


class Narrate(ActionEndpoint):
    service = services.narrate
    body = Narration


class CloseEncounter(ActionEndpoint):
    service = ending.close_encounter


class AttackBody(ArmsBody, TapeBody):
    target = Key()
    defense = _words()


class Attack(ActionEndpoint):
    service = services.make_attack
    body = AttackBody


class OwedRoll(TapeBody):
    trial = OneOf(Trial, required=False)


class MakeTrial(ActionEndpoint):
    service = services.make_trial
    body = OwedRoll


class HoldBody(StrictSerializer):
    move = _whole()
    break_away = _flag()


class Hold(ActionEndpoint):
    service = services.hold
    body = HoldBody


class Rejoin(ActionEndpoint):
    service = services.rejoin


class HarmUnit(ActionEndpoint):
    service = services.harm_unit
    body = HarmBody


class CatastropheBody(StrictSerializer):
    choice = OneOf(services.Catastrophe)


class RuleOnCatastrophe(ActionEndpoint):
    service = services.rule_on_catastrophe
    body = CatastropheBody


ONE, UNIT = "encounters/<key:encounter>/", "units/<key:unit>/"
campaign_urls = [
    path("encounters/", Encounters.as_view(), name="encounters"),
    path(ONE, OneEncounter.as_view(), name="encounter"),
    *action_paths(f"{ONE}units/", AddUnits, "encounter-units"),
    *action_paths(f"{ONE}hazards/", AddHazard, "encounter-hazards"),
    *action_paths(f"{ONE}advance/", AdvanceEncounter, "encounter-advance"),
    *action_paths(f"{ONE}trials/", CallTrial, "encounter-call"),
    *action_paths(f"{ONE}end/", CloseEncounter, "encounter-end"),
    path(f"{ONE}narration/", Narrate.as_view(), name="encounter-narrate"),
    path("hazards/<key:hazard>/", OneHazard.as_view(), name="hazard"),
    path("hazards/<key:hazard>/end/", EndHazard.as_view(), name="hazard-end"),
    path(UNIT, EditUnit.as_view(), name="unit"),
    *action_paths(f"{UNIT}attack/", Attack, "unit-attack"),
    *action_paths(f"{UNIT}trial/", MakeTrial, "unit-trial"),
    *action_paths(f"{UNIT}harm/", HarmUnit, "unit-harm"),
    path(f"{UNIT}hold/", Hold.as_view(), name="unit-hold"),
    path(f"{UNIT}rejoin/", Rejoin.as_view(), name="unit-rejoin"),
    path(f"{UNIT}catastrophe/", RuleOnCatastrophe.as_view(), name="unit-catastrophe"),
]
