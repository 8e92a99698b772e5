from campaign.people.campaigns.services import edit_campaign
from tests.promises.moves import move


@move(edit_campaign)
def rename(pick):
    return {"name": pick.name()}
