from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from campaign.core.accounts.models import User
from campaign.core.campaigns.models import Campaign, Seat
from campaign.core.campaigns.seating import KEPT_FOR
from campaign.core.journal.actions import lock
from campaign.core.journal.models import Entry
from campaign.core.refusals import Denied, Invalid, NotFound
from campaign.core.rows import names

BATCH = 5_000


@transaction.atomic
def delete_campaign(seat: Seat, *, name: str) -> None:
    """Hide it from everybody. Nothing in it changes, so it is not journalled."""
    campaign = lock(seat.campaign_id)
    if not seat.is_owner:
        raise Denied("Only the campaign's own GM can delete it.")
    if names.fold(name) != names.fold(campaign.name):
        raise Invalid(f"That is not its name, which is “{campaign}”.", "name")
    campaign.deleted_at = campaign.deleted_at or timezone.now()
    campaign.save(update_fields=["deleted_at"])


@transaction.atomic
def take_back(user: User, campaign_id: str) -> Campaign:
    """One that is back already stays so: a double tap counts once."""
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
    # Django reads each row that others cascade from, so a long journal goes a part at a time.
    part = Entry.objects.filter(campaign=campaign).values_list("id", flat=True)[:BATCH]
    while ids := list(part.all()):
        Entry.objects.filter(id__in=ids).delete()
    campaign.delete()


def _expired() -> QuerySet[Campaign]:
    return Campaign.objects.filter(deleted_at__lte=timezone.now() - KEPT_FOR)
