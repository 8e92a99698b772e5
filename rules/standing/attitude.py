"""What a tier makes people do when the character is near, or in a fight."""

from rules.labels import Captioned
from rules.standing.tiers import Tier
from rules.steps import Step


class Attitude(Captioned):
    ATTACKS = "attacks", "Attacks on sight"
    PEACEFUL = "peaceful", "Starts no fight"
    DEFENDS = "defends", "Defends"


def attitude(tier: Tier, *, affiliation: bool, dead: bool = False) -> Attitude:
    """Disliked or Hated attacks. From Liked up an Affiliation defends; a lone Individual never."""
    if dead:
        return Attitude.PEACEFUL
    if tier.rank <= Tier.DISLIKED.rank:
        return Attitude.ATTACKS
    if affiliation and tier.rank >= Tier.LIKED.rank:
        return Attitude.DEFENDS
    return Attitude.PEACEFUL


def shift(before: Attitude, after: Attitude, *, target: str, character: str) -> tuple[Step, ...]:
    """What the target stops and starts doing."""
    if before is after:
        return ()
    stops = {
        Attitude.ATTACKS: Step(f"{target} will no longer attack {character} on sight."),
        Attitude.DEFENDS: Step(f"{target} will stop defending {character}.", warning=True),
    }
    starts = {
        Attitude.ATTACKS: Step(f"{target} will attack {character} on sight.", warning=True),
        Attitude.DEFENDS: Step(f"{target} will defend {character}."),
    }
    return tuple(filter(None, [stops.get(before), starts.get(after)]))
