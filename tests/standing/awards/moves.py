from campaign.core.characters.models import Character
from campaign.world.cast.models import CastMember
from rules.standing.tiers import Level
from standing.awards.models import Favor, Gift, Quest
from standing.awards.services import apply_favor, complete_quest, give_gift, record_awards
from tests.promises.moves import move


@move(record_awards)
def mixed(pick):
    favor, gift, quest = pick.row(Favor), pick.row(Gift), pick.row(Quest)
    lines = [
        {"target": favor.target.key, "favor": favor.key},
        {"target": gift.target.key, "gift": gift.name},
        {"target": quest.target.key, "quest": quest.key},
        {"target": pick.key(CastMember), "level": pick.one(*Level)},
    ]
    confirmed = {"confirm_hated": True, "override": True}
    return {"characters": pick.keys(Character), "lines": lines, **confirmed}


@move(record_awards, secret=True)
def toward_a_secret_member(pick):
    target = pick.key(CastMember, secret_membership=True)
    lines = [{"target": target, "level": pick.one(*Level)}, {"target": target, "gift": "A comb"}]
    return {"characters": pick.keys(Character), "lines": lines}


@move(apply_favor)
def favor(pick):
    return {"characters": pick.keys(Character), "favor": pick.key(Favor), "confirm_hated": True}


@move(give_gift)
def wanted(pick):
    gift = pick.row(Gift)
    return {"characters": pick.keys(Character), "target": gift.target.key, "gift": gift.name}


@move(give_gift, secret=True)
def unwanted(pick):
    target = pick.row(Gift).target.key
    return {"characters": pick.keys(Character), "target": target, "gift": "A dead crab"}


@move(complete_quest)
def hand_in(pick):
    return {"characters": pick.keys(Character), "quest": pick.key(Quest), "override": pick.flag()}
