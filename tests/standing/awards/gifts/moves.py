from campaign.core.characters.models import Character
from standing.awards.gifts.models import Gift
from standing.awards.gifts.services import give_gift
from tests.promises.moves import move


@move(give_gift)
def wanted(pick):
    gift = pick.row(Gift)
    return {"characters": pick.keys(Character), "target": gift.target.key, "gift": gift.name}


@move(give_gift, secret=True)
def unwanted(pick):
    target = pick.row(Gift).target.key
    return {"characters": pick.keys(Character), "target": target, "gift": "A dead crab"}
