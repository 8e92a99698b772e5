from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.characters.models import Character
from campaign.core.characters.queries import party
from campaign.core.rows.caching import request_cached
from campaign.core.rows.prepared import first, prepared
from campaign.world.cast.models import CastMember
from campaign.world.cast.queries import cast
from campaign.world.scene.models import Scene


def current_scene(campaign: Campaign) -> Scene:
    """The scene with its `location`. Until a place is first picked, this is an unsaved blank."""
    return first(_scenes(campaign)) or Scene(campaign=campaign)


@prepared
def _scenes(campaign: Campaign) -> QuerySet[Scene]:
    return Scene.objects.filter(campaign=campaign).select_related("location")


@request_cached
@prepared
def present(campaign: Campaign) -> QuerySet[CastMember]:
    """The cast who are in the scene, with their `affiliation`."""
    here = cast(campaign).filter(presence__campaign=campaign)
    return here.select_related("affiliation").order_by("searchable", "serial")


@request_cached
@prepared
def characters_present(campaign: Campaign) -> QuerySet[Character]:
    return party(campaign).filter(absence=None)


def usually_here(scene: Scene) -> QuerySet[CastMember]:
    """The living cast who belong to the scene's location, but are not yet in the scene."""
    here = cast(scene.campaign).filter(location=scene.location, dead=False, presence=None)
    return here.order_by("searchable") if scene.location else here.none()
