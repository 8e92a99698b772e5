from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.refusals import NotFound
from campaign.ops.webhooks.models import Webhook
from campaign.world.announcements.models import Topic


def webhooks_of(campaign: Campaign) -> QuerySet[Webhook]:
    return Webhook.objects.filter(campaign=campaign).order_by("created_at")


def webhook_in(campaign: Campaign, key: str, *, lock: bool = False) -> Webhook:
    webhooks = webhooks_of(campaign).filter(id=key)
    webhook = (webhooks.select_for_update() if lock else webhooks).first()
    if webhook is None:
        raise NotFound()
    return webhook


def topics_for(audience: str) -> list[Topic]:
    return [topic for topic in Topic if topic.audience == audience]
