"""Template tags and filters, loaded in every template."""

from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache
from typing import Any

from django import template
from django.template.context import RequestContext
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from campaign.core.rows import markdown
from campaign.core.rows.keys import new_key
from campaign.core.rows.models import GameRow
from campaign.web import access
from campaign.web.additions import additions_to
from campaign.web.menu import menu_at
from campaign.web.plugs import PANELS, Offer
from rules import calendar, steps

register = template.Library()
register.filter("signed", steps.signed)
register.filter("act", calendar.act_name)
register.filter("prose", markdown.prose)


@register.filter
def listed(things: Iterable[object], most: int | None = None) -> str:
    return steps.listed([str(thing) for thing in things], most)


@register.filter
def when(at: datetime) -> SafeString:
    """A real-world time, in UTC. A script converts it to the reader's time zone."""
    return mark_safe(f'<time datetime="{at.isoformat()}">{at.day} {at:%b %Y, %H:%M} UTC</time>')


@register.simple_tag(takes_context=True)
def at(context: RequestContext, name: str, *keys: str) -> str:
    """`url`, for a page of the present campaign."""
    return access.at(context["request"].campaign, name, *keys)


@register.simple_tag(takes_context=True)
def form_keys(context: RequestContext) -> SafeString:
    """Every form that writes carries these. The request key makes a double tap count once."""
    # Both are only letters and digits. A busy page has over a hundred forms.
    return SafeString(
        f'<input type="hidden" name="csrfmiddlewaretoken" value="{context["csrf_token"]}">'
        f'<input type="hidden" name="request_key" value="{new_key()}">'
    )


@register.simple_tag(takes_context=True)
def tap(
    context: RequestContext,
    label: str,
    route: str,
    *keys: str,
    look: str = "",
    about: str = "",
    harmless: bool = False,
    **fields: Any,
) -> SafeString:
    """A button that posts `fields` to a route. `about` tells a screen reader which one it is.

    A player has no Undo, so they are asked first unless it is `harmless`.
    """
    asks = not (harmless or context["request"].seat.is_gm)
    given = tuple((name, str(value)) for name, value in fields.items())
    start, end = _tap_form(at(context, route, *keys), str(label), look, str(about), asks, given)
    return start + form_keys(context) + end


@lru_cache(maxsize=1_024, typed=True)
def _tap_form(
    url: str, label: str, look: str, about: str, asks: bool, fields: tuple[tuple[str, str], ...]
) -> tuple[SafeString, SafeString]:
    """What goes before the form's keys, and after. Each refresh draws the same ones again."""
    does = f"{label}: {about}" if about else label
    question = format_html(' hx-confirm="{}? Only the GM can undo this."', does) if asks else ""
    start = '<form class="tap" method="post" action="{0}" hx-post="{0}" hx-swap="none"{1}>'
    end = '{}<button class="{}">{}<span class="unseen"> {}</span></button></form>'
    hidden = format_html_join("", '<input type="hidden" name="{}" value="{}">', fields)
    return format_html(start, url, question), format_html(end, hidden, look, label, about)


@register.simple_tag(takes_context=True)
def tap_offer(context: RequestContext, offer: Offer) -> SafeString:
    fields: dict[str, Any] = dict(offer.fields)
    return tap(context, offer.label, offer.route, **fields)


@register.simple_tag(takes_context=True)
def panels(context: RequestContext, subject: object, place: object = None) -> SafeString:
    """The panels of a `Place`, or of the page that shows this subject."""
    request = context["request"]
    places = [place] if place else [type(subject), subject]
    here = (
        p
        for p in PANELS
        if any(p.place is each for each in places) and request.campaign.plays(p.game)
    )
    parts = []
    for panel in sorted(here, key=lambda panel: panel.order):
        if (values := panel.view(request, subject)) is not None:
            assert context.template
            with context.push(values):
                parts.append(context.template.engine.get_template(panel.template).render(context))
    return mark_safe("".join(parts))


@register.inclusion_tag("gm/web/add_menu.html", takes_context=True)
def add_menu(context: RequestContext, row: GameRow, key: str = "") -> dict[str, Any]:
    """Give a `key` if addresses name the row by another's."""
    return {"additions": additions_to(context["request"].campaign, row, key or row.key)}


@register.inclusion_tag("gm/contents.html", takes_context=True)
def contents(context: RequestContext) -> dict[str, Any]:
    request = context["request"]
    return {"menu": menu_at(request.campaign, request.path), "icons": static("icons.svg")}
