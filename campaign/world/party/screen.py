"""The allow list for the table screen. Features add to it from their `player` modules."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.hooks import Registry


@dataclass(frozen=True, kw_only=True, eq=False)
class ScreenPart:
    """One block of the table screen. Its template gets the value as `screen.<name>`."""

    name: str
    template: str
    # Returns plain values, which the whole party may know.
    project: Callable[[Campaign], Any]
    game: Game | None = None
    order: int = 50


SCREEN_PARTS = Registry[ScreenPart]()
