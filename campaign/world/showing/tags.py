"""Template tags for showing, loaded in every template."""

from django import template
from django.template.context import RequestContext
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaign.web.tags import at, tap

register = template.Library()


@register.simple_tag(takes_context=True)
def show_now(context: RequestContext, key: str, about: str = "") -> SafeString:
    """For a GM: buttons that show a picture, map or subject to everybody, or to a few.

    `about` tells a screen reader which one it is.
    """
    return format_html(
        '<div class="show-now">{0}<a class="button small" href="{1}" hx-get="{1}"'
        ' hx-headers=\'{{"X-Sheet": "1"}}\' hx-target="#revealing" hx-swap="innerHTML">'
        '<span class="unseen">Show {2} </span>to…</a></div>',
        tap(context, "Show now", "show-now", key, look="small", about=about),
        at(context, "show-now", key),
        about,
    )
