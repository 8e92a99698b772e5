from campaign.core.characters.models import Character
from standing.awards.quests.models import Quest
from standing.awards.quests.services import complete_quest
from tests.promises.moves import move


@move(complete_quest)
def hand_in(pick):
    return {"characters": pick.keys(Character), "quest": pick.key(Quest), "override": pick.flag()}
