"""Where a subject is linked, and where it is named without a link."""

import re
from collections import defaultdict
from collections.abc import Iterable

from django.apps import apps
from django.db.models import Exists, OuterRef, QuerySet
from django.db.models.functions import Concat

from campaign.core.campaigns.lookups import by_id
from campaign.core.rows.models import GameRow
from campaign.core.rows.wikilinks import PATTERN
from campaign.core.subjects.models import Subject, SubjectRow, Text
from campaign.world.links.models import WikiTarget

# A name inside one of these is not a mention: a wiki link, code, a Markdown link or an address.
_TAKEN = rf"{PATTERN.pattern}|`[^`]*`|\[[^\[\]]*\]\([^()]*\)|https?://\S+"


def live_links() -> QuerySet[WikiTarget]:
    """Less those in a secret that was removed, or on a page that was archived."""
    removed = Text.objects.filter(
        id=Concat(OuterRef("campaign"), OuterRef("source")), archived=True
    )
    return WikiTarget.objects.filter(~Exists(removed)).exclude(subject__archived=True)


def linking_to(target: str) -> QuerySet[Subject]:
    links = live_links().filter(target=target).exclude(subject=target)
    return Subject.objects.filter(id__in=links.values("subject"))


def sources_of(links: Iterable[WikiTarget]) -> dict[str, GameRow]:
    """The rows that hold these links, by key."""
    ids = defaultdict(list)
    for link in links:
        ids[link.source_model].append(link.campaign_id + link.source)
    found = (by_id(apps.get_model(label), each) for label, each in ids.items())
    return {row.key: row for rows in found for row in rows.values()}


def names_of(row: SubjectRow) -> list[str]:
    """Those that can be typed as a link, the longer first."""
    usable = (name for name in (row.name, row.known_as) if name and not set(name) & set("[]|#"))
    return sorted(usable, key=len, reverse=True)


def unlinked(text: str, names: list[str]) -> re.Match[str] | None:
    """The first place where the text has one of the names as whole words, outside any link."""
    wanted = "|".join(map(re.escape, names))
    found = re.finditer(rf"{_TAKEN}|(?P<name>(?<!\w)(?:{wanted})(?!\w))", text, re.IGNORECASE)
    return next((match for match in found if match["name"]), None)
