from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.characters.models import Character
from campaign.core.characters.queries import party
from campaign.core.rows.caching import request_cached
from campaign.core.rows.prepared import first, prepared
from campaign.world.cast.models import CastMember
from campaign.world.cast.queries import cast
from standing.scene.models import Scene


def current_scene(campaign: Campaign) -> Scene:
    """With its `location`. Until a place is picked it is a blank, which is not saved."""
    return first(_scenes(campaign)) or Scene(campaign=campaign)


@prepared
def _scenes(campaign: Campaign) -> QuerySet[Scene]:
    return Scene.objects.filter(campaign=campaign).select_related("location")


@request_cached
@prepared
def present(campaign: Campaign) -> QuerySet[CastMember]:
    """With their `affiliation`."""
    here = cast(campaign).filter(presence__campaign=campaign)
    return here.select_related("affiliation").order_by("searchable", "serial")


@prepared
def characters_present(campaign: Campaign) -> QuerySet[Character]:
    return party(campaign).filter(absence=None)


def usually_here(scene: Scene) -> QuerySet[CastMember]:
    """The living whose location is the scene's, and who are not yet in it."""
    here = cast(scene.campaign).filter(location=scene.location, dead=False, presence=None)
    return here.order_by("searchable") if scene.location else here.none()
