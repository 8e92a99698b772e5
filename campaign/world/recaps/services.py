"""Announces a recap when it is shared, and withdraws that with it."""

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
        lines = map(as_plain_text, new.recap.splitlines())
        text = "\n".join([headed(heading, new.title), *filter(None, lines)])
        announce_all(work, [News(Topic.RECAP, text, grounds=grounds)])
