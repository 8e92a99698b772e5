from collections.abc import Iterable
from typing import Any

from django import template
from django.template.context import RequestContext
from django.utils.safestring import SafeString

from campaign.core.rows.models import CampaignRow
from campaign.world.writing import showing

register = template.Library()


@register.simple_tag(takes_context=True)
def text(context: RequestContext, row: Any, field: str = "text") -> SafeString:
    """A row's long text with its links and pictures. For a GM's eyes alone."""
    return showing.shown(context["request"], row, field)


@register.simple_tag(takes_context=True)
def texts_of(context: RequestContext, rows: Iterable[CampaignRow]) -> str:
    """Put before a loop that uses `text`, so that all its links take one query."""
    showing.Bindings.of(context["request"]).expect(row.id for row in rows)
    return ""
