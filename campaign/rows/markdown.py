"""Markdown, as descriptions and notes are written."""

from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

# This preset escapes HTML and refuses script links. An image would call on another server.
_markdown = MarkdownIt("js-default", {"breaks": True}).disable(["image", "heading", "lheading"])


def prose(text: str) -> SafeString:
    return mark_safe(f'<div class="prose">{_markdown.render(text)}</div>')
