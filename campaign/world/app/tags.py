"""Template tags for the player's app, loaded in every template."""

from dataclasses import dataclass
from typing import Any

from django import template
from django.template.context import RequestContext
from django.utils.safestring import SafeString, mark_safe

from campaign.core.players.projection import View, digest_of, filled
from campaign.core.players.sections import Tab
from campaign.world.app.frame import Frame
from campaign.world.app.news import value_of
from campaign.world.knowledge.player import WIKI
from campaign.world.wiki.readers import reader_in

register = template.Library()


@dataclass(frozen=True)
class Block:
    name: str
    html: SafeString
    new: bool


@register.simple_block_tag(takes_context=True)
def app_frame(context: RequestContext, content: str) -> Frame:
    """Its content names the tab that the page is under."""
    request = context["request"]
    return Frame(request, context.get("reader") or reader_in(request), Tab(content.strip()))


@register.simple_tag(takes_context=True)
def tab_blocks(context: RequestContext, frame: Frame) -> list[Block]:
    """Those of the tab's sections that have something to show. No other section is projected."""
    assert context.template
    reader, news = frame.reader, frame.news
    parts = news.on(frame.tab)
    if frame.tab == Tab.NOW and not reader.characters:
        parts += news.on(Tab.ME)  # such as the way to make one
    parts = [part for part in parts if part.section.template]
    needed = {name for part in parts for name in (part.section.name, *part.section.borrows)}
    view = filled(View(reader.campaign, reader.characters), needed)
    known = view.as_json()
    blocks = []
    for part in parts:
        new = part.section is not WIKI and news.is_new(part)
        values = {
            "known": known,
            "character": known["characters"][0] if part.character else None,
            "viewed_as": reader.viewed_as,
            "new_lines": news.new_lines(part, value_of(part, view)) if new else (),
        }
        with context.push(values):
            html = context.template.engine.get_template(part.section.template).render(context)
        if html.strip():
            blocks.append(Block(part.section.name, mark_safe(html), new))
    return blocks


@register.simple_tag(takes_context=True)
def new_mark(context: RequestContext, line: Any) -> str:
    """Marks an item of a section's list that was not like this when the player last looked."""
    new = context.get("new_lines")
    return mark_safe('<span class="new">New</span>') if new and digest_of(line) in new else ""
