from django.urls import path

from campaign.api.endpoints import ActionEndpoint
from campaign.api.parsing import Key, OneOf, StrictSerializer
from campaign.core.rows.models import LINE_LENGTH
from rules.worgav.creation import Faction, LifeForm
from rules.worgav.schools import Service
from worgav.champions.api import Editing, Versioned
from worgav.life.guardians import services
from worgav.life.guardians.endpoints import OfChampion, Record, Text
from worgav.life.guardians.models import LifeEvent
from worgav.life.guardians.player import KnownEvent, KnownGuardian, guardians


class GuardianFields(StrictSerializer):
    alias = Text()
    faction = OneOf(Faction, required=False)
    origin = Text()
    life_form = OneOf(LifeForm, required=False)
    mascot_name = Text()
    mascot_species = Text()
    mascot_sex = Text()
    profession = Key(required=False, allow_null=True)


class GuardianEdit(GuardianFields, Versioned):
    service = OneOf(Service, required=False)


class OneGuardian(OfChampion, Editing):
    """The Guardian, its mascot and its profession's pools. PATCH writes only what it names."""

    project = guardians
    shape = KnownGuardian | None
    edit = services.edit_guardian
    body = GuardianEdit


class Life(Record):
    """The record of a Champion's creation, growth and hosts, with the working of each roll."""

    model = LifeEvent
    shape = KnownEvent


class ExperienceBody(StrictSerializer):
    text = Text(LINE_LENGTH, required=True)


class Experiences(ActionEndpoint):
    service = services.note_experience
    body = ExperienceBody


campaign_urls = [
    path("champions/<key:character>/guardian/", OneGuardian.as_view(), name="guardian"),
    path("champions/<key:character>/life/", Life.as_view(), name="life"),
    path("champions/<key:character>/experiences/", Experiences.as_view(), name="experiences"),
]
