from collections.abc import Collection, Sequence
from typing import TypedDict

from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.prepared import Columns, prepared
from rules.worgav.tablet import SPAWN_POINTS
from worgav.domains.models import Domain, Member
from worgav.domains.tablet.models import Resonance
from worgav.sections import section


class NodeResonance(TypedDict):
    node: int
    level: int


class Tablet(TypedDict):
    # Null, and empty, while the Champion is not jacked in.
    spawn: int | None
    role: str
    foci: list[int]
    resonance: list[NodeResonance]


@prepared
def _foci(characters: Sequence[str]) -> Columns:
    members = Member.objects.filter(champion__in=characters, domain__archived=False)
    return members.values_list("champion", "foci")


@prepared
def _resonance(characters: Collection[str]) -> QuerySet[Resonance]:
    return Resonance.objects.filter(character__in=characters).exclude(level=0).order_by("node")


@section("tablet", "domains/tablet.html", watches=(Domain, Member, Resonance), order=8)
def tablets(campaign: Campaign, characters: Sequence[str]) -> dict[str, Tablet | None]:
    """Null for a character who is in no domain."""
    known: dict[str, Tablet] = {}
    for character, foci in _foci(characters):
        spawn = foci[0] if foci else None
        role = SPAWN_POINTS[spawn] if spawn else ""
        known[character] = {"spawn": spawn, "role": role, "foci": foci, "resonance": []}
    for row in _resonance(known):
        known[row.character_id]["resonance"].append({"node": row.node, "level": row.level})
    return {character: known.get(character) for character in characters}
