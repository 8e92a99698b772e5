"""Where a record starts."""

from dataclasses import dataclass

from rules.standing.tiers import Standing, Tier
from rules.steps import Ruling, Step


@dataclass(frozen=True, slots=True)
class Match:
    """Somebody of the character's Culture, in one of its areas."""

    name: str
    culture: str
    area: str


def default(*, match: Match | None = None, rival_of: Match | None = None) -> Ruling[Standing]:
    """A match starts at Liked, and a match's listed Rival at Disliked. All others are Neutral."""
    if match:
        steps = [Step(f"Starts at Liked: they share {_home(match)}.")]
        if rival_of:
            steps.append(Step(f"That outweighs being a Rival of {rival_of.name}.", house=True))
        return Ruling(Standing(Tier.LIKED), tuple(steps))
    if rival_of:
        why = f"a Rival of {rival_of.name}, with whom the character shares {_home(rival_of)}"
        return Ruling(Standing(Tier.DISLIKED), (Step(f"Starts at Disliked: {why}."),))
    return Ruling(Standing(), (Step("Starts at Neutral: no Culture default applies."),))


def _home(match: Match) -> str:
    return f"the {match.culture} Culture, in its area of {match.area}"
