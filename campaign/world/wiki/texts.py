"""A `Fact`'s text, as a player's page, the API and the search index each need it."""

import re
from collections.abc import Callable

from django.utils.safestring import SafeString

from campaign.core.rows import markdown
from campaign.core.rows.keys import KEY_PATTERN
from campaign.core.rows.wikilinks import WikiLink
from campaign.world.knowledge.models import Fact, KnownSubject
from campaign.world.wiki.pages import KnownPage

_WORKING_LINK = re.compile(rf"\[\[({KEY_PATTERN})\\\|([^\[\]]*)\]\]")


def without_links(fact: Fact) -> str:
    """The same words, whichever of its links work."""
    return _WORKING_LINK.sub(r"\2", fact.text)


def as_html(page: KnownPage, fact: Fact) -> SafeString:
    target = _targets(page, fact)

    def destination(link: WikiLink) -> markdown.Destination | None:
        if target(link.name) is None:
            return None
        return markdown.Destination(page.reader.url("wiki-page", link.name), link.name)

    return markdown.prose(fact.text, link=destination, picture=page.reader.picture_url)


def as_markdown(page: KnownPage, fact: Fact) -> str:
    """With each working link as `[[Known name]]` or `[[Known name|label]]`."""
    target = _targets(page, fact)

    def rewrite(line: str) -> str:
        bar = r"\|" if line.lstrip().startswith("|") else "|"  # a bare one would end a table's cell

        def link(match: re.Match[str]) -> str:
            known, label = target(match[1]), match[2]
            if known is None:
                return label
            return f"[[{label}]]" if label == known.name else f"[[{known.name}{bar}{label}]]"

        return _WORKING_LINK.sub(link, line)

    return "\n".join(map(rewrite, fact.text.split("\n")))


def _targets(page: KnownPage, fact: Fact) -> Callable[[str], KnownSubject | None]:
    keys = set(fact.links)
    return lambda key: page.subjects.get(page.reader.campaign.id_of(key)) if key in keys else None
