from django.urls import path

from campaign.api.endpoints import Lookup, action_paths
from campaign.core.refusals import NotFound
from campaign.world.wiki.readers import reader_of
from standing.quests import services
from standing.quests.known import KnownQuest, in_wiki


class OwnQuest(Lookup):
    """One quest's status, giver, objectives and rewards, as the caller's characters know them."""

    for_players = True

    def look_up(self, quest: str) -> KnownQuest:
        pk = self.campaign.id_of(quest)
        if found := in_wiki(reader_of(self.seat), pk).get(pk):
            return found
        raise NotFound()


campaign_urls = [
    path("me/quests/<key:quest>/", OwnQuest.as_view(), name="known-quest"),
    *action_paths("quests/<key:quest>/status/", services.set_status, "quest-status"),
    *action_paths("quests/<key:quest>/finish/", services.finish, "quest-finish"),
    *action_paths("objectives/<key:objective>/tick/", services.tick, "objective-tick"),
    *action_paths("objectives/<key:objective>/move/", services.move_objective, "objective-move"),
]
