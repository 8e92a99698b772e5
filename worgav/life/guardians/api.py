from django.urls import path

from campaign.api.endpoints import action_paths
from worgav.champions.endpoints import Editing, OfChampion, Record
from worgav.life.guardians import services
from worgav.life.guardians.models import LifeEvent
from worgav.life.guardians.player import KnownEvent, guardians


class OneGuardian(OfChampion, Editing):
    """The Guardian, its mascot and its profession's pools. PATCH changes only what it names."""

    project = guardians
    edit = services.edit_guardian


class Life(Record):
    """The record of a Champion's creation, growth and hosts, with the working of each roll."""

    model = LifeEvent
    shape = KnownEvent


OF = "champions/<key:character>"
campaign_urls = [
    path(f"{OF}/guardian/", OneGuardian.as_view(), name="guardian"),
    path(f"{OF}/life/", Life.as_view(), name="life"),
    *action_paths(f"{OF}/experiences/", services.note_experience, "experiences", preview=False),
]
