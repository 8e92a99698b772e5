from typing import Annotated

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Confirmed, Key, Version
from campaign.core.journal.notes import noted
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid
from campaign.world.cast.models import CastMember
from campaign.world.merging.services import BEFORE_MERGING
from rules.standing.tiers import Tier, exactly
from rules.steps import Ruling, Step
from standing.changes.ledger import Changes, Ledger
from standing.changes.merging import choose_standings
from standing.records.models import check_typed_score
from standing.tracking.reasons import Reason, tidied

BEFORE_MERGING.add(choose_standings)


@action("standing.override", "Standing overridden", Game.CODEX)
def override_standing(
    work: UnitOfWork,
    *,
    character: Key,
    target: Key,
    tier: Tier,
    score: int = 0,
    reason: Annotated[str, Ask("Why (GM only)", "For the journal. Players never see it.")],
    reason_for_players: Reason = "",
    version: Version = None,
    confirm_hated: Confirmed = False,
) -> Changes:
    """Correct a record by hand, outside the rules. Besides undo, only this can lift Hated.

    Here `reason` is the GM's own. Players read only `reason_for_players`.
    """
    if not reason.strip():
        raise Invalid("Give a reason, for the journal.", "reason")
    check_typed_score(score)
    who = work.find(Character, character, "character")
    whom = work.find(CastMember, target, "target")
    ledger = Ledger(work, [who], [whom])
    work.expect(ledger.record(who, whom), version)
    result = exactly(tier, score, ledger.caps)
    by_hand = Ruling(result, (Step("Set by hand, outside the rules.", house=True),))
    move = ledger.move(who, whom, lambda _: by_hand)
    if move.before.locked and not result.locked:
        work.confirm(
            "confirm_hated", confirm_hated, "By the rules Hated is permanent, and this removes it."
        )
    work.say(noted(f"{who} with {move.holder}, set by hand to {result}", reason, "reason"))
    shared = tidied(reason_for_players, "reason_for_players")
    return ledger.close(confirm_hated=confirm_hated, reason=shared)
