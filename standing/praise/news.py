"""Explains, in a preview and in the journal, which states start and end."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from campaign.core.campaigns.models import Campaign
from campaign.world.cast.queries import cast
from rules.standing.praise import State, Turn, announce, turn, whose
from rules.steps import Step, listed
from standing.praise.queries import Key, Reason, States, by_state, tellings_of
from standing.records.models import Move
from standing.records.queries import Pair

# Causes that started or ended, each with the record whose change did it.
Traced = dict[Reason, Pair]


def announce_changes(
    campaign: Campaign, moves: Mapping[Pair, Move], *, lost: Traced, gained: Traced
) -> None:
    """Add steps to each move that say what it did to the states, given their other causes."""
    changed = lost | gained
    characters = {reason.character for reason in changed}
    holders = cast(campaign).filter(id__in={reason.holder for reason in changed}, dead=False)
    names = dict(holders.order_by("searchable").values_list("id", "name"))
    states = States(campaign, characters, list(names))
    before = by_state((states.active | lost.keys()) - gained.keys() - states.suppressed)
    after = by_state(states.active)
    told = {(row.character_id, row.holder_id, row.kind) for row in tellings_of(characters, names)}

    behind = {reason.key: pair for reason, pair in changed.items()}
    turns: dict[Pair, dict[Key, Turn]] = defaultdict(dict)
    for key in product(characters, names, State):
        if key in behind and (change := turn(before[key], after[key])):
            turns[behind[key]][key] = change
    for pair, of_record in turns.items():
        moves[pair].steps += _sentences(of_record, names)
        stale = [key for key, change in of_record.items() if change is Turn.ENDS and key in told]
        moves[pair].steps += _still_believed(moves[pair].character.name, stale, names)


def _sentences(turns: Mapping[Key, Turn], names: Mapping[str, str]) -> Iterator[Step]:
    alike = defaultdict(list)
    for (_, holder, kind), change in turns.items():
        alike[change, kind].append(names[holder])
    for change, kind in product(Turn, State):
        yield from announce(kind, change, alike[change, kind])


def _still_believed(who: str, ended: Sequence[Key], names: Mapping[str, str]) -> Iterator[Step]:
    if states := [whose(names[holder], State(kind)) for _, holder, kind in ended]:
        yield Step(f"{who} still sees {listed(states, most=3)}, until you say that it has ended.")
