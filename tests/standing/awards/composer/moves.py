from campaign.core.characters.models import Character
from campaign.world.cast.models import CastMember
from rules.standing.tiers import Level
from standing.awards.composer.services import record_mixed
from standing.awards.favors.models import Favor
from standing.awards.gifts.models import Gift
from standing.awards.quests.models import Quest
from tests.promises.moves import move


@move(record_mixed)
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


@move(record_mixed, secret=True)
def toward_a_secret_member(pick):
    target = pick.key(CastMember, secret_membership=True)
    lines = [{"target": target, "level": pick.one(*Level)}, {"target": target, "gift": "A comb"}]
    return {"characters": pick.keys(Character), "lines": lines}
