from typing import Annotated

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from campaign.core.accounts.models import User
from campaign.core.campaigns.models import Campaign, Seat
from campaign.core.campaigns.seating import KEPT_FOR
from campaign.core.journal.actions import lock
from campaign.core.journal.arguments import Ask
from campaign.core.journal.models import Entry
from campaign.core.refusals import Denied, Invalid, NotFound
from campaign.core.rows import names

BATCH = 5_000


@transaction.atomic
def delete_campaign(
    seat: Seat, *, name: Annotated[str, Ask(help="The campaign's name, to confirm.")]
) -> None:
    """Hide it from everybody. Nothing in it changes, so it is not journalled."""
    campaign = lock(seat.campaign_id)
    if not seat.is_owner:
        raise Denied("Only the campaign's main GM can delete it.")
    if names.fold(name) != names.fold(campaign.name):
        raise Invalid(f"That does not match the campaign's name, “{campaign}”.", "name")
    campaign.deleted_at = campaign.deleted_at or timezone.now()
    campaign.save(update_fields=["deleted_at"])


@transaction.atomic
def take_back(user: User, campaign_id: str) -> Campaign:
    """Recover a deleted campaign. Doing it twice is not an error."""
    if not user.seats.filter(campaign=campaign_id, is_owner=True).exists():
        raise NotFound()
    campaign = lock(campaign_id)
    if _expired().filter(id=campaign_id).exists():
        raise NotFound()
    campaign.deleted_at = None
    campaign.save(update_fields=["deleted_at"])
    return campaign


def purge() -> None:
    for campaign_id in list(_expired().values_list("id", flat=True)):
        with transaction.atomic():
            # Asked again under the lock, in case it was taken back at the last moment.
            for campaign in _expired().filter(id=campaign_id).select_for_update():
                erase(campaign)


@transaction.atomic
def erase(campaign: Campaign) -> None:
    # Django loads every row that a delete cascades from, so delete the journal in batches.
    part = Entry.objects.filter(campaign=campaign).values_list("id", flat=True)[:BATCH]
    while ids := list(part.all()):
        Entry.objects.filter(id__in=ids).delete()
    campaign.delete()


def _expired() -> QuerySet[Campaign]:
    return Campaign.objects.filter(deleted_at__lte=timezone.now() - KEPT_FOR)
