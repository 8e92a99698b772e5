from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.world.announcements.models import Announcement, Topic


def announce(work: UnitOfWork, topic: Topic, text: str, picture: str = "") -> None:
    """The caller makes sure that the topic's whole audience may know every word."""
    when = {"at": work.entry.at, "date": work.entry.date}
    work.save(work.new(Announcement, topic=topic, text=text, picture=picture, **when))
