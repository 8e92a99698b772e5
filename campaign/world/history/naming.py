"""Entries' summaries, with a link on the name of each subject that they used."""

import re
from collections.abc import Collection, Mapping, Sequence

from django.db.models import QuerySet
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from campaign.core.campaigns.models import Campaign
from campaign.core.journal.models import Entry, Touch
from campaign.core.rows.prepared import prepared
from campaign.core.subjects.models import Subject
from campaign.web.lists.display import link_to

# An import uses thousands of rows, and names none of them.
MOST_ROWS = 300


def with_names_linked(
    campaign: Campaign, entries: Sequence[Entry]
) -> list[tuple[Entry, SafeString]]:
    used = _used_by([entry.id for entry in entries]) if entries else []
    said = " ".join(entry.summary for entry in entries)
    links = {each.name: link_to(campaign, each) for each in used if each.name in said}
    return [(entry, _linked(entry.summary, links)) for entry in entries]


@prepared
def _used_by(entries: Collection[str]) -> QuerySet[Subject]:
    rows = Touch.objects.filter(entry__in=entries).values("row")[:MOST_ROWS]
    return Subject.objects.filter(id__in=rows)


def _linked(summary: str, links: Mapping[str, str]) -> SafeString:
    names = sorted((name for name in links if name in summary), key=len, reverse=True)
    if not names:
        return escape(summary)
    # Splitting on a group leaves the names at the odd places.
    parts = re.split(rf"(?<!\w)({'|'.join(map(re.escape, names))})(?!\w)", summary)
    return mark_safe("".join(links[p] if n % 2 else escape(p) for n, p in enumerate(parts)))
