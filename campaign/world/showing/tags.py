"""Template tags for showing, loaded in every template."""

from typing import Any

from django import template
from django.template.context import RequestContext
from django.urls import reverse
from django.utils.safestring import SafeString

from campaign.core.rows import markdown
from campaign.world.pictures.addresses import player_url
from campaign.world.pictures.models import Size
from campaign.world.showing.player import showing
from campaign.world.wiki.readers import Reader

register = template.Library()


@register.inclusion_tag("gm/world/showing/show_now.html", takes_context=True)
def show_now(context: RequestContext, key: str, about: str = "") -> dict[str, Any]:
    """For a GM: buttons that show a picture, map or subject to everybody, or to a few.

    `about` tells a screen reader which one it is.
    """
    return {"request": context["request"], "key": key, "about": about}


@register.inclusion_tag("player/world/showing/on_show.html", takes_context=True)
def on_show(context: RequestContext, reader: Reader) -> dict[str, Any]:
    """For a player: what is on show to any of their characters."""
    request = context["request"]
    shown = showing(request.campaign, list(reader.playable)).values()
    handouts = {handout["id"]: handout for theirs in shown for handout in theirs}
    return {"request": request, "reader": reader, "handouts": handouts.values()}


@register.simple_tag(takes_context=True)
def shown_picture_url(context: RequestContext, key: str, size: str = Size.PAGE) -> str:
    """Works on a player's page and on the table screen, whose templates have `secret`."""
    if secret := context.get("secret"):
        return f"{reverse('screen-picture', args=[secret, key])}?size={size}"
    return player_url(context["request"].campaign, key, size)


@register.simple_tag(takes_context=True)
def shown_text(context: RequestContext, text: str) -> SafeString:
    return markdown.prose(text, picture=lambda key: shown_picture_url(context, key))
