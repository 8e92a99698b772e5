"""The whole of a player's wiki, for their download."""

from collections import defaultdict
from typing import Any

from campaign.core.players.projection import View
from campaign.world.wiki.pages import SHELVES, every_page, kinds_on
from campaign.world.wiki.readers import Reader


def whole_wiki(view: View) -> dict[str, Any] | None:
    """The context of `kept.html`."""
    reader = Reader(view.campaign, view.characters, offline=True)
    pages = every_page(reader)
    if not pages:
        return None
    mentions = defaultdict(list)
    for page in pages:
        for linked in page.links:
            if linked.subject_id != page.id:
                mentions[linked.subject_id].append(page)
    shelves = [
        (label, shelved)
        for shelf, label in SHELVES.items()
        if (shelved := [page for page in pages if page.subject.kind in kinds_on(shelf)])
    ]
    return {
        "reader": reader,
        "shelves": shelves,
        "pages": [(page, mentions[page.id]) for _, shelved in shelves for page in shelved],
    }
