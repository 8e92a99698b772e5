from collections.abc import Sequence
from typing import TypedDict

from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.prepared import prepared
from rules.worgav.bodies import KILOGRAM, Frame, Vitality
from worgav.life.bodies.models import Body
from worgav.sections import section


class Burdened(TypedDict):
    """A body's mass and the harm that it has taken, in kilograms."""

    looks: str
    mass: float
    fragility: int
    burden: float
    # The burden as a percentage of the mass.
    percent: int
    # Those of real, shock, fear, confusion and fatigue that it bears.
    harm: dict[str, float]


def burdened(frame: Frame) -> Burdened:
    burden = sum(frame.harm)
    return {
        "looks": frame.looks,
        "mass": frame.mass / KILOGRAM,
        "fragility": frame.fragility,
        "burden": burden / KILOGRAM,
        "percent": 100 * burden // frame.mass,
        "harm": {kind: n / KILOGRAM for kind, n in frame.harm._asdict().items() if n},
    }


@prepared
def _bodies(characters: Sequence[str]) -> QuerySet[Body]:
    return Body.objects.filter(champion__in=characters)


@section("wounds", "life/bodies/wounds.html", watches=(Body,), order=2)
def wounds(campaign: Campaign, characters: Sequence[str]) -> dict[str, Burdened | None]:
    """Null for the unhurt, so that a player cannot tell that an encounter is being prepared."""
    known: dict[str, Burdened | None] = dict.fromkeys(characters)
    for body in _bodies(characters):
        if any(body.frame.harm) or body.state != Vitality.UP:
            known[body.champion_id or ""] = burdened(body.frame)
    return known
