"""Markdown, as descriptions and notes are written."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from django.db.models import Model, TextField
from django.utils.html import escape, format_html, linebreaks
from django.utils.safestring import SafeString, mark_safe

from campaign.core.refusals import Invalid
from campaign.core.rows import wikilinks
from campaign.core.rows.markup import Gap, Pictured, anchor
from campaign.core.rows.parsing import parse
from campaign.core.rows.wikilinks import WikiLink

_TOO_MUCH = (
    "This text has too much formatting to show quickly. "
    "Use smaller tables, fewer links, or fewer brackets and quotation levels."
)


@dataclass(frozen=True)
class Destination:
    """Where a `[[link]]` takes one reader."""

    url: str
    # The subject's key, for its hover card. Without one, `url` is where the GM can create it.
    card: str | None


# With None, the link is only its words.
type Links = Callable[[WikiLink], Destination | None]
# Given a picture's key, its URL. With None, only its caption is shown.
type Pictures = Callable[[str], str | None]


def prose(text: str, link: Links | None = None, picture: Pictures | None = None) -> SafeString:
    """The text as HTML. One that costs too much is shown without its formatting."""

    @cache
    def fill(gap: Gap) -> str:
        return _picture(gap, picture) if isinstance(gap, Pictured) else _link(gap, link)

    if (pieces := parse(text)) is None:
        words = wikilinks.PATTERN.sub(lambda found: WikiLink.of(found).shown, text)
        html = linebreaks(words, autoescape=True)
    else:
        html = "".join(piece if isinstance(piece, str) else fill(piece) for piece in pieces)
    return mark_safe(f'<div class="prose">{html}</div>')


def _link(link: WikiLink, links: Links | None) -> str:
    heading = f"#{anchor(link.heading)}" if link.heading else ""
    if links and heading and not link.name:
        return format_html('<a href="{}">{}</a>', heading, link.shown)
    to = links(link) if links and link.name else None
    if to is None:
        return escape(link.shown)
    if to.card is None:
        missing = '<a class="wikilink missing" href="{}" title="Create this page">{}</a>'
        return format_html(missing, to.url, link.shown)
    url = to.url if "#" in to.url else to.url + heading
    return format_html(
        '<a class="wikilink" data-card="{}" href="{}">{}</a>', to.card, url, link.shown
    )


def _picture(pictured: Pictured, pictures: Pictures | None) -> str:
    if pictures and (url := pictures(pictured.key)):
        return format_html('<img src="{}" alt="{}" loading="lazy">', url, pictured.caption)
    return escape(pictured.caption)


def check(text: str, field: str | None = None) -> None:
    if parse(text) is None:
        raise Invalid(_TOO_MUCH, field)


def is_markdown(field: object) -> bool:
    """A long text that people type has a `max_length`. The texts that we work out have none."""
    return isinstance(field, TextField) and field.max_length is not None


def long_texts(row: Model) -> dict[str, str]:
    return {name: getattr(row, name) for name in markdown_fields(type(row))}


@cache
def markdown_fields(model: type[Model]) -> list[str]:
    return [field.name for field in model._meta.fields if is_markdown(field)]


def check_new_texts(row: Model, stored: Model | None) -> None:
    """Skips a text that the row held already, so that it never blocks another change."""
    held = set(long_texts(stored).values()) if stored else set()
    for name, text in long_texts(row).items():
        if text and text not in held:
            check(text, name)
