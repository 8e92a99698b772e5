"""Renders the Markdown in descriptions and notes, and limits the work that one text can cause.

A short text can be expensive: a table pads every short row to its full width, and a link's address
is repeated wherever its reference is used. The limit counts parser steps, not seconds, so every
server accepts the same texts.
"""

from typing import Any

from django.db.models import Model, TextField
from django.utils.html import linebreaks
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from campaign.core.refusals import Invalid
from campaign.core.rows.models import TEXT_LENGTH

# A step is one block that is opened or closed, or one place where the parser looks for markup.
_STEPS, _STEPS_PER_CHARACTER = 3_000, 2
# Characters of address and title, over all of a text's links.
_LINKS, _LINKS_PER_CHARACTER = 3_000, 5
_TOO_MUCH = (
    "This text has too much formatting to show quickly. "
    "Use smaller tables, fewer links, or fewer brackets and quotation levels."
)


class _OverLimit(Exception):
    pass


class _Budget:
    def __init__(self, amount: int) -> None:
        self.left = amount

    def spend(self, amount: int = 1) -> None:
        self.left -= amount
        if self.left < 0:
            raise _OverLimit


class _CountedTokens(list[Token]):
    """The table rule makes all its cells in one go, so they are counted as they arrive."""

    def __init__(self, steps: _Budget) -> None:
        self.steps = steps

    def append(self, token: Token) -> None:
        self.steps.spend()
        super().append(token)


def _count_tokens(state: StateCore) -> None:
    state.tokens = _CountedTokens(state.env["steps"])


def _count_step(state: Any, *_: Any) -> bool:
    """A parser rule that only counts. It is tried first everywhere, and never matches."""
    state.env["steps"].spend()
    return False


# This preset escapes HTML and refuses script links. An image would load from another server.
_parser = MarkdownIt("js-default", {"breaks": True})
_parser.disable(["image", "heading", "lheading"])
_parser.core.ruler.before("block", "count", _count_tokens)
_parser.block.ruler.before(
    "table", "count", _count_step, {"alt": ["paragraph", "reference", "blockquote", "list"]}
)
_parser.inline.ruler.before("text", "count", _count_step)


def _parse(text: str) -> list[Token]:
    length = min(len(text), TEXT_LENGTH)
    tokens = _parser.parse(text, {"steps": _Budget(_STEPS + _STEPS_PER_CHARACTER * length)})
    links = _Budget(_LINKS + _LINKS_PER_CHARACTER * length)
    for token in tokens:
        for child in token.children or ():
            links.spend(sum(len(str(value)) for value in child.attrs.values()))
    return tokens


def prose(text: str) -> SafeString:
    """The text as HTML. A text that is over the limit is shown as plain text."""
    try:
        html = _parser.renderer.render(_parse(text), _parser.options, {})
    except _OverLimit:
        html = linebreaks(text, autoescape=True)
    return mark_safe(f'<div class="prose">{html}</div>')


def check(text: str, field: str | None = None) -> None:
    try:
        _parse(text)
    except _OverLimit:
        raise Invalid(_TOO_MUCH, field) from None


def is_markdown(field: object) -> bool:
    """Text fields that people type in have a `max_length`. Computed ones have none."""
    return isinstance(field, TextField) and field.max_length is not None


def check_new_texts(row: Model, stored: Model | None) -> None:
    """Check only changed texts, so that an old one never blocks an edit of another field."""
    names = [field.name for field in row._meta.fields if is_markdown(field)]
    held = {getattr(stored, name) for name in names} if stored else set()
    for name in names:
        if (text := getattr(row, name)) and text not in held:
            check(text, name)
