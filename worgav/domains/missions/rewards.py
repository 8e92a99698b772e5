"""Paying for a mission. The book names no amounts, so the GM chooses them."""

from collections.abc import Sequence

from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.characters.models import Character
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Key, Omittable
from campaign.core.journal.for_players import notice
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, Invalid
from campaign.core.rows.prepared import prepared
from rules.steps import Step, listed
from worgav.champions.models import MOST_XP
from worgav.champions.services import find_champions
from worgav.domains.managers import find_own, manage
from worgav.domains.missions.models import Mission, Status
from worgav.domains.models import Domain
from worgav.life.credits.ledger import Ledger


def serving_in(domain: Domain) -> list[str]:
    serving = Character.objects.filter(in_domain__domain=domain, archived=False)
    return [character.key for character in serving.order_by("serial")]


@prepared
def unpaid(campaign: Campaign) -> QuerySet[Mission]:
    done = Mission.objects.filter(campaign=campaign, status=Status.ACCOMPLISHED, paid=False)
    owed = done.filter(domain__archived=False).exclude(reward_credits=0, reward_xp=0)
    return owed.order_by("serial")


@action("mission.reward", "Mission reward paid", Game.WORGAV)
def pay_reward(
    work: UnitOfWork,
    *,
    domain: str,
    mission: str,
    champions: Omittable[Sequence[Key]] = None,
    reward_credits: Omittable[int] = None,
    reward_xp: Omittable[int] = None,
) -> None:
    """Pay for an accomplished mission, once. Each of the `champions` gets the whole reward.

    By default the domain's Champions get what was promised.
    """
    manager = manage(work, domain)
    row = find_own(work, manager, Mission, mission)
    if row.status != Status.ACCOMPLISHED:
        raise Conflict(f"{row} has not been accomplished.")
    if row.paid:
        raise Conflict(f"The reward for {row} has been paid.")
    row.reward_credits = row.reward_credits if reward_credits is None else reward_credits
    row.reward_xp = row.reward_xp if reward_xp is None else reward_xp
    if not row.reward:
        raise Invalid("Give some credits or XP.", "reward_credits")
    row.paid = True
    work.save(row)

    keys = serving_in(manager.domain) if champions is None else champions
    if not (sheets := find_champions(work, keys, "champions")):
        raise Invalid("Choose at least one Champion.", "champions")
    ledger, why = Ledger(work, [sheet.character for sheet in sheets]), f"The reward for {row}"
    for sheet in sheets:
        steps = []
        if row.reward_credits:
            steps.append(ledger.post(sheet.character, row.reward_credits, why, "reward_credits"))
        if row.reward_xp:
            was, sheet.xp = sheet.xp, min(MOST_XP, sheet.xp + row.reward_xp)
            steps.append(Step(f"Banked XP goes from {was:,} to {sheet.xp:,}."))
        work.explain(f"{sheet} gets {row.reward}.", steps)
    ledger.save()
    work.save(*sheets, *(notice(work, s.character_id, f"{why}: {row.reward}") for s in sheets))
    paid = listed([str(sheet) for sheet in sheets], most=7)
    work.say(f"{why}: {row.reward}{' each' * (len(sheets) > 1)} to {paid}")
