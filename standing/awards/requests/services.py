from typing import Annotated

from campaign.core.campaigns.models import Game
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Confirmed, Key, Name
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.rows.keys import key_of
from campaign.core.subjects.models import SubjectKind
from campaign.world.requests.kinds import REQUEST_KINDS, RequestKind
from campaign.world.requests.services import Asked, Reply, open_request, settle
from standing.awards.services import complete_quest, give_gift
from standing.tracking.reasons import Reason

GIFT, QUEST = "gift", "quest"


@action("request.gift", "Request to give a gift approved", Game.CODEX)
def approve_gift(
    work: UnitOfWork,
    *,
    player_request: Key,
    gift: Annotated[Name, Ask(help="As the player typed it, unless you change it.")] = "",
    reason: Reason = "",
    reply: Reply = "",
) -> Asked:
    """Give the gift that a player asked to give, and tell them, as one entry."""
    row = open_request(work, player_request, GIFT)
    who, target = [key_of(row.character_id)], key_of(row.subject_id or "")
    give_gift.service(work, characters=who, target=target, gift=gift or row.item, reason=reason)
    return settle(work, row, reply)


@action("request.quest", "Request to hand in a quest approved", Game.CODEX)
def approve_quest(
    work: UnitOfWork,
    *,
    player_request: Key,
    reason: Reason = "",
    reply: Reply = "",
    override: Confirmed = False,
) -> Asked:
    """Hand in the quest and tell the player. One that is closed to them needs `override`."""
    row = open_request(work, player_request, QUEST)
    who, quest = [key_of(row.character_id)], key_of(row.subject_id or "")
    complete_quest.service(work, characters=who, quest=quest, reason=reason, override=override)
    return settle(work, row, reply)


REQUEST_KINDS.add(
    RequestKind(
        name=GIFT,
        label="Give a gift",
        title="A gift for {subject}: {item}",
        subject="To whom",
        subject_kind=SubjectKind.INDIVIDUAL,
        item="The gift",
        game=Game.CODEX,
        approve=approve_gift,
        initial=lambda row: {"gift": row.item},
    )
)
REQUEST_KINDS.add(
    RequestKind(
        name=QUEST,
        label="Hand in a quest",
        title="Hand in “{subject}”",
        subject="Which quest",
        subject_kind=SubjectKind.QUEST,
        game=Game.CODEX,
        approve=approve_quest,
    )
)
