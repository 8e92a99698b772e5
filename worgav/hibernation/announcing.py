"""Announces what a hibernating domain went through, if the whole party are its Champions."""

from campaign.core.campaigns.lookups import rows_with
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.world.announcements.announcing import announce
from campaign.world.announcements.models import Topic
from campaign.world.party.queries import active_characters
from worgav.domains.models import Member
from worgav.hibernation.models import Account


def announce_account(work: UnitOfWork, account: Account) -> None:
    readers = {row.champion_id for row in rows_with(Member, "domain", [account.domain_id])}
    if all(each.id in readers for each in active_characters(work.campaign)):
        announce(work, Topic.AWAY, f"While you were away from {account.domain}: {account.story}")
