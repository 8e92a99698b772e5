"""Announces a recap when it is shared, and withdraws that with it."""

from collections.abc import Iterator

from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.rows.wikilinks import as_plain_text
from campaign.world.announcements.announcing import FIND_NEWS, News, announce_all, withdraw
from campaign.world.announcements.headlines import headed
from campaign.world.announcements.models import Topic
from campaign.world.story.models import WriteUp


@FIND_NEWS.add
def announce_recaps(work: UnitOfWork) -> None:
    for old, new in list(work.changes.values()):
        if not isinstance(new, WriteUp) or new.shared == getattr(old, "shared", False):
            continue
        grounds = [f"recap {new.key}"]
        if not new.shared:
            withdraw(work, grounds)
            continue
        heading = f"Recap of session {new.game_session.number}"
        text = "\n".join([headed(heading, new.title), *_plain_lines(new.recap)])
        announce_all(work, [News(Topic.RECAP, text, grounds=grounds)])


def _plain_lines(recap: str) -> Iterator[str]:
    """Plain words have no headings, so an empty line sets each one off."""
    for line in recap.splitlines():
        if words := as_plain_text(line):
            yield f"\n{words}" if line.startswith("#") else words
