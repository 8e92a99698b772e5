from collections.abc import Mapping

from django import template
from django.template.context import RequestContext
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from campaign.core.rows.wikilinks import PATTERN, WikiLink
from campaign.web.access import at
from campaign.world.dice.models import Target

register = template.Library()


@register.simple_tag(takes_context=True)
def linked_row(context: RequestContext, row: str, links: Mapping[str, Target]) -> SafeString:
    """For the GM: one row of a random table, with its links."""
    parts, place = [], 0
    for match in PATTERN.finditer(row):
        link = WikiLink.of(match)
        parts.append(escape(row[place : match.start()]))
        if target := links.get(link.typed):
            url = at(context["request"].campaign, f"{target['kind']}s-show", target["key"])
            anchor = '<a href="{}" data-card="{}">{}</a>'
            parts.append(format_html(anchor, url, target["key"], link.shown))
        else:
            parts.append(escape(link.shown))
        place = match.end()
    return mark_safe("".join([*parts, escape(row[place:])]))
