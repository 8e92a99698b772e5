from typing import TypedDict

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.paging import ModelPages
from campaign.core.campaigns.lookups import row_in
from worgav.champions.endpoints import Editing, edit_path
from worgav.encounters import ending, hazards, mustering, services
from worgav.encounters.lineup import lineups
from worgav.encounters.models import Encounter
from worgav.encounters.tracker import Tracker, tracker


class EncounterRow(TypedDict):
    id: str
    name: str
    round: int
    ended: bool


class Encounters(ModelPages, ActionEndpoint):
    """Every encounter, oldest first. Players find theirs in `me/`."""

    service = mustering.open_encounter
    shape = EncounterRow
    model = Encounter


class OneEncounter(Editing):
    """The whole tracker, hidden units included. PATCH changes only the fields that it names."""

    edit = mustering.edit_encounter
    shape = Tracker

    def get(self, request: Request, campaign: str, encounter: str) -> Response:
        return Response(tracker(*lineups([row_in(self.campaign, Encounter, encounter)])))


ONE, UNIT = "encounters/<key:encounter>/", "units/<key:unit>/"
campaign_urls = [
    *action_paths("encounters/", Encounters, "encounters", preview=False),
    path(ONE, OneEncounter.as_view(), name="encounter"),
    *action_paths(f"{ONE}units/", mustering.add_units, "encounter-units"),
    *action_paths(f"{ONE}hazards/", hazards.add_hazard, "encounter-hazards"),
    *action_paths(f"{ONE}advance/", services.advance, "encounter-advance"),
    *action_paths(f"{ONE}trials/", services.call_trial, "encounter-call"),
    *action_paths(f"{ONE}end/", ending.close_encounter, "encounter-end"),
    *action_paths(f"{ONE}narration/", services.narrate, "encounter-narrate", preview=False),
    edit_path("hazards/<key:hazard>/", hazards.edit_hazard, "hazard"),
    *action_paths("hazards/<key:hazard>/end/", hazards.end_hazard, "hazard-end", preview=False),
    edit_path(UNIT, mustering.edit_unit, "unit"),
    *action_paths(f"{UNIT}attack/", services.make_attack, "unit-attack"),
    *action_paths(f"{UNIT}trial/", services.make_trial, "unit-trial"),
    *action_paths(f"{UNIT}harm/", services.harm_unit, "unit-harm"),
    *action_paths(f"{UNIT}hold/", services.hold, "unit-hold", preview=False),
    *action_paths(f"{UNIT}rejoin/", services.rejoin, "unit-rejoin", preview=False),
    *action_paths(
        f"{UNIT}catastrophe/", services.rule_on_catastrophe, "unit-catastrophe", preview=False
    ),
]
