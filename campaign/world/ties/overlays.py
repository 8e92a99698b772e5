"""What a game adds to the GM's relationship map."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.hooks import Registry


@dataclass(frozen=True)
class Overlay:
    game: Game
    # The ids of the subjects from which the overview starts.
    seeds: Callable[[Campaign], Sequence[str]]
    # Given the ids of a character and of some subjects: the CSS class and the name of each tier.
    tiers: Callable[[str, Collection[str]], Mapping[str, tuple[str, str]]]


OVERLAYS = Registry[Overlay]()


def overlay_of(campaign: Campaign) -> Overlay | None:
    return next((overlay for overlay in OVERLAYS if campaign.plays(overlay.game)), None)
