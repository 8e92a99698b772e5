"""Lets other features react when game time passes."""

from collections.abc import Callable
from dataclasses import dataclass

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.hooks import Registry
from campaign.core.journal.unit_of_work import UnitOfWork
from rules.calendar import GameDate


@dataclass(frozen=True)
class CalendarEffect:
    """Runs inside the entry that advances the calendar, given the old today and the new.

    It must call `explain` if it does anything, and only then: that is what makes Advance day show a
    preview first. Add it from `services`, so that every process has it.
    """

    run: Callable[[UnitOfWork, GameDate, GameDate], None]
    game: Game | None = None
    # Whether it also runs when hours or minutes pass within one day.
    by_the_minute: bool = False


CALENDAR_EFFECTS = Registry[CalendarEffect]()


def needs_clock(campaign: Campaign) -> bool:
    """Pages offer hours and minutes only if one of the campaign's games uses them."""
    return any(each.by_the_minute and campaign.plays(each.game) for each in CALENDAR_EFFECTS)
