"""The names and short texts on the timeline. A player has subjects only by their known names."""

from collections.abc import Collection
from typing import NamedTuple

from campaign.core.campaigns.lookups import by_id
from campaign.core.campaigns.models import Campaign
from campaign.core.rows.keys import key_of
from campaign.core.rows.wikilinks import as_plain_text
from campaign.core.subjects.models import Subject
from campaign.web.lists.display import url_of
from campaign.world.knowledge.kinds import excerpt
from campaign.world.wiki.pages import subjects_known
from campaign.world.wiki.readers import Reader


class Named(NamedTuple):
    name: str
    url: str


def gist(text: str) -> str:
    return as_plain_text(excerpt(text))


def named_for(campaign: Campaign, reader: Reader | None, ids: Collection[str]) -> dict[str, Named]:
    """By id. Those that a player does not know are left out."""
    if reader:
        known = subjects_known(reader, ids).items()
        return {pk: Named(row.name, reader.url("wiki-page", key_of(pk))) for pk, row in known}
    return {pk: Named(row.name, url_of(campaign, row)) for pk, row in by_id(Subject, ids).items()}
