from collections.abc import Collection, Sequence
from typing import NamedTuple

from campaign.core.hooks import Hook
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.world.announcements.models import Announcement, Audience, Topic
from campaign.world.party.queries import active_characters
from rules.steps import counted

# Of one entry's news from one source. The rest is counted.
MOST_AT_ONCE = 8

# Called once what characters know is up to date, for features to announce what the entry did.
# Not called for an undo, a redo or a merge. It runs for every write, so look before any query.
FIND_NEWS = Hook[[UnitOfWork]]()


class News(NamedTuple):
    topic: Topic
    text: str
    picture: str = ""
    grounds: Sequence[str] = ()


def announce(work: UnitOfWork, topic: Topic, text: str, picture: str = "") -> None:
    """The caller makes sure that the topic's whole audience may know every word."""
    announce_all(work, [News(topic, text, picture)])


def announce_all(work: UnitOfWork, news: Sequence[News]) -> None:
    """The same, for any amount of news for one audience. An empty party is told nothing."""
    if not news:
        return
    heard_by = []
    if Topic(news[0].topic).audience is Audience.PARTY:
        heard_by = [character.key for character in active_characters(work.campaign)]
        if not heard_by:
            return
    if len(news) > MOST_AT_ONCE:
        news, rest = news[: MOST_AT_ONCE - 1], news[MOST_AT_ONCE - 1 :]
        news = [*news, News(rest[0].topic, f"And {counted(len(rest), 'more piece')} of news.")]
    shared = {"at": work.entry.at, "date": work.entry.date, "heard_by": heard_by}
    rows = (each._replace(grounds=list(each.grounds))._asdict() for each in news)
    work.save(*(work.new(Announcement, **row, **shared) for row in rows))


def standing_on(work: UnitOfWork, grounds: Collection[str]) -> list[Announcement]:
    if not grounds:
        return []
    rows = Announcement.objects.filter(campaign=work.campaign, grounds__overlap=list(grounds))
    return list(rows)


def withdraw(work: UnitOfWork, grounds: Collection[str]) -> None:
    """Remove whatever was announced on any of these grounds."""
    work.delete(*standing_on(work, grounds))
