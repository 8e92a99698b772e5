from typing import Annotated

from campaign.core.campaigns.models import Game
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, OneLine
from campaign.core.journal.for_players import notice
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid
from rules.worgav.gear import in_credits
from worgav.champions.services import find_champion
from worgav.life.credits.ledger import post


@action("credits.adjust", "Credits paid or taken", Game.WORGAV)
def adjust_credits(
    work: UnitOfWork,
    *,
    character: str,
    amount: Annotated[int, Ask("Credits", "To charge them, type a minus: −250.", signed=True)],
    reason: Annotated[OneLine, Ask("For what", "The player reads this in the ledger.")],
) -> None:
    """Pay a Champion, or with a negative `amount` charge them. The player reads `reason`."""
    who = find_champion(work, character).character
    if not amount:
        raise Invalid("Give an amount other than 0.", "amount")
    step = post(work, who, amount, reason.strip(), "amount")
    done = f"{'Received' if amount > 0 else 'Paid'} {in_credits(abs(amount))}: {reason.strip()}"
    work.save(notice(work, who.id, done))
    work.explain(step.text)
    work.say(f"{who}: {done}", secret=who.npc)
