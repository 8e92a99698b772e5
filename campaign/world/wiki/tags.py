"""Template tags for a player's wiki, loaded in every template."""

from collections.abc import Iterable
from typing import Any

from django import template
from django.template.context import RequestContext
from django.utils.safestring import SafeString

from campaign.core.rows.keys import key_of
from campaign.core.subjects.models import SubjectKind
from campaign.world.knowledge.models import Fact, KnownSubject
from campaign.world.wiki import news, texts
from campaign.world.wiki.pages import KnownPage, known_to, shelves_of
from campaign.world.wiki.readers import Reader

ON_THE_TAB = 6

register = template.Library()


@register.simple_tag(takes_context=True)
def wiki_at(context: RequestContext, route: str, *keys: str) -> str:
    """`at`, for a page of the present reader's wiki. It takes ids as well as keys."""
    reader: Reader = context["reader"]
    return reader.url(route, *map(key_of, keys))


@register.simple_tag
def known_text(page: KnownPage, fact: Fact) -> SafeString:
    return texts.as_html(page, fact)


@register.simple_tag
def wiki_picture(reader: Reader, key: str, size: str = "page") -> str:
    return reader.picture_url(key, size) or ""


@register.filter
def kind_for_players(kind: str) -> str:
    person = kind in (SubjectKind.INDIVIDUAL, SubjectKind.NPC)
    return "Person" if person else "Place" if kind == SubjectKind.LOCATION else kind.capitalize()


@register.inclusion_tag("player/world/wiki/list.html", takes_context=True)
def known_list(context: RequestContext, subjects: Iterable[KnownSubject]) -> dict[str, Any]:
    """Links to these pages, with their faces, and a mark on each that has something new."""
    reader, rows = context["reader"], list(subjects)
    new = news.new_among(reader, [row.subject_id for row in rows])
    return {"request": context["request"], "reader": reader, "rows": rows, "new": new}


@register.simple_tag(takes_context=True)
def wiki_reader(context: RequestContext, character: str) -> Reader:
    """For a section that links to one character's wiki."""
    campaign, offline = context["request"].campaign, "keepsake" in context
    return Reader(campaign, {campaign.id_of(character): ""}, context.get("viewed_as"), offline)


@register.simple_tag
def wiki_front(reader: Reader) -> dict[str, Any]:
    """For the World tab: the first few pages, with those that are new ahead of the rest."""
    new = list(news.new_pages(reader)[: ON_THE_TAB + 1])
    rows = list(dict.fromkeys([*new, *known_to(reader)[: ON_THE_TAB + 1]]))
    return {
        "more_new": new[ON_THE_TAB:],
        "rows": rows[:ON_THE_TAB],
        "more": rows[ON_THE_TAB:],
        "shelves": shelves_of(reader),
    }
