"""States as the GM reads them: one line for each, however many causes it has."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import product

from campaign.core.campaigns.lookups import by_id
from campaign.core.characters.models import Character
from campaign.world.cast.models import CastMember
from rules.standing.praise import Cause, State, whose
from rules.standing.tiers import Tier
from rules.steps import listed
from standing.praise.models import Telling
from standing.praise.queries import Reason, States, by_state, effect_of, tellings_of


@dataclass(frozen=True)
class ShownCause:
    source: CastMember
    cause: Cause
    # The tier that causes it, or whether the event was help. None if it no longer applies.
    detail: Tier | bool | None
    suppressed: bool

    def __str__(self) -> str:
        if self.detail is None:
            what = "The tier with" if self.cause is Cause.THRESHOLD else "Acts toward"
            return f"{what} {self.source}"
        if isinstance(self.detail, Tier):
            return f"{self.detail.label} with {self.source}"
        return f"{'Helped' if self.detail else 'Harmed'} {self.source}"


@dataclass(frozen=True)
class ShownState:
    """A state that is active, is suppressed, or has ended without the player being told."""

    character: Character
    holder: CastMember
    kind: State
    whys: list[ShownCause]
    telling: Telling | None

    def __str__(self) -> str:
        return f"{whose(self.holder.name, self.kind)} for {self.character}"

    @property
    def on(self) -> bool:
        return any(not why.suppressed for why in self.whys)

    @property
    def effect(self) -> str:
        return effect_of(self.holder, self.kind)

    @property
    def because(self) -> str:
        return listed([str(why) for why in self.whys if not why.suppressed], most=2)


def shown_states(
    states: States, characters: Sequence[Character], holders: Sequence[CastMember]
) -> list[ShownState]:
    """In the order of `holders`, then of `characters`."""
    ids = {holder.id for holder in holders}
    mine = [r for r in states.causes.keys() | states.suppressed if r.holder in ids]
    sources = by_id(CastMember, {reason.source for reason in mine})
    tellings = tellings_of([character.id for character in characters], ids)
    told = {(row.character_id, row.holder_id, row.kind): row for row in tellings}
    reasons = by_state(mine)

    def whys(of_state: Collection[Reason]) -> list[ShownCause]:
        found = (
            ShownCause(
                sources[r.source], Cause(r.cause), states.causes.get(r), r in states.suppressed
            )
            for r in of_state
        )
        return sorted(found, key=lambda why: (why.cause == Cause.EVENT, why.source.searchable))

    return [
        ShownState(character, holder, kind, whys(reasons[key]), told.get(key))
        for holder, character, kind in product(holders, characters, State)
        if (key := (character.id, holder.id, kind)) in reasons or key in told
    ]
