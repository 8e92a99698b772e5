from typing import TypedDict

from campaign.api.endpoints import ActionEndpoint, Lookup, action_paths
from campaign.core.campaigns.lookups import row_in
from campaign.core.characters.models import Character
from campaign.core.characters.queries import in_hand
from campaign.core.refusals import NotFound
from campaign.world.sharing import services
from campaign.world.sharing.queries import hearers_of, sharing_is_on


class HearerRow(TypedDict):
    # For the `characters` of `tell/`, which also takes their own id.
    id: str
    name: str


class Hearers(TypedDict):
    characters: list[HearerRow]


class Tell(Lookup, ActionEndpoint):
    """GET lists whom this character can tell. POST tells them something that the character knows.

    The answer is the same whatever the others knew already.
    """

    service = services.tell

    def look_up(self, character: str) -> Hearers:
        teller = row_in(self.campaign, Character, character)
        if not in_hand(self.seat, teller):
            raise NotFound()
        hearers = hearers_of(self.campaign, teller.id)
        return {"characters": [{"id": each.handle, "name": each.name} for each in hearers]}


class Allowed(TypedDict):
    allowed: bool


class Sharing(Lookup, ActionEndpoint):
    """Whether players can tell each other's characters what theirs know. By default they can."""

    service = services.allow_sharing

    def look_up(self) -> Allowed:
        return {"allowed": sharing_is_on(self.campaign)}


campaign_urls = [
    *action_paths("me/characters/<key:character>/tell/", Tell, "tell", preview=False),
    *action_paths("sharing/", Sharing, "sharing", preview=False),
]
