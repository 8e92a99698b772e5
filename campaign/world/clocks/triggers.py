"""Lets a game offer something for a full clock to fire, as the Codex does its Modules' events."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.hooks import Registry
from campaign.core.journal.actions import Action
from campaign.core.rows.models import NamedRow


@dataclass(frozen=True, kw_only=True)
class Trigger:
    """Add it from `services`, so that every process has it."""

    game: Game
    # Those that can be chosen, in order, and the heading under which a menu lists each.
    offered: Callable[[Campaign], QuerySet[Any]]
    heading: Callable[[Any], str]
    # Takes `event`, `characters`, `again` and `confirm_hated`.
    fire: Action[...]


TRIGGERS = Registry[Trigger]()


def triggers_of(campaign: Campaign) -> list[Trigger]:
    return [trigger for trigger in TRIGGERS if campaign.plays(trigger.game)]


def event_called(campaign: Campaign, key: str) -> tuple[Trigger, NamedRow] | None:
    """None also where it was archived, or its game is switched off."""
    for trigger in triggers_of(campaign) if key else ():
        if row := trigger.offered(campaign).filter(id=campaign.id_of(key)).first():
            return trigger, row
    return None
