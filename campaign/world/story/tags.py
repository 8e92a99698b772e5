"""Template tags for a player's recaps, loaded in every template."""

from collections.abc import Mapping

from django import template
from django.template.context import RequestContext
from django.utils.safestring import SafeString

from campaign.core.rows.markdown import prose
from campaign.world.story.models import WriteUp
from campaign.world.story.player import SharedRecap
from campaign.world.wiki.elsewhere import with_links
from campaign.world.wiki.readers import Reader

register = template.Library()


@register.simple_tag(takes_context=True)
def recaps_with_links(context: RequestContext, only: int | None = None) -> dict[int, SafeString]:
    """By session number, the shared recaps that hold links, as this page's reader may have them.

    A recap in the projection is the same for the whole table, so it has only the links' words.
    """
    request = context["request"]
    rows = WriteUp.objects.filter(campaign=request.campaign, shared=True, recap__contains="[[")
    rows = rows.filter(game_session__number=only) if only else rows
    found = list(rows.values_list("id", "game_session__number", "recap"))
    if not found:
        return {}
    if known := context.get("known"):
        names = {request.campaign.id_of(each["id"]): each["name"] for each in known["characters"]}
        reader = Reader(request.campaign, names, context.get("viewed_as"), "keepsake" in context)
    else:
        reader = context["reader"]
    drawn = with_links(reader, {pk: text for pk, _, text in found})
    return {number: drawn[pk] for pk, number, _ in found}


@register.simple_tag
def recap_text(recap: SharedRecap, linked: Mapping[int, SafeString]) -> SafeString:
    return linked.get(recap["number"]) or prose(recap["recap"])
