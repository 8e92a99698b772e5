"""What goes on the GM's sheet. Each part is cut to a fixed size, so that it fits one page."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from campaign.core.campaigns.models import Campaign
from campaign.core.characters.models import Character
from campaign.core.characters.queries import the_party
from campaign.core.rows.names import shortened
from campaign.world.cast.models import CastMember
from rules.standing.attitude import attitude
from rules.standing.praise import Circle, State, after_event, at_threshold
from rules.standing.tiers import BOOK_CAPS, TIERS, Level, Tier
from rules.steps import listed
from standing.praise.queries import States, effect_of
from standing.records.grid import grid, on_the_table
from standing.records.house_rules import CAPS

MOST_CHARACTERS = 7
MOST_ROWS = 12
# How many fit under a full grid. Each row fewer in the grid makes room for one more.
MOST_STATES = 10
# A longer name is shortened, keeping the words that tell it from the others.
LONGEST_NAME = 26

_TRIGGERS = {
    "Affiliation Liked or better": at_threshold(Tier.LIKED, affiliation=True),
    "Affiliation Disliked or worse": at_threshold(Tier.DISLIKED, affiliation=True),
    "Affiliation helped": after_event(helped=True, affiliation=True),
    "Affiliation harmed": after_event(helped=False, affiliation=True),
    "Individual helped": after_event(helped=True, affiliation=False),
    "Individual harmed": after_event(helped=False, affiliation=False),
}


@dataclass(frozen=True)
class PrintedState:
    holder: CastMember
    kind: State
    characters: list[Character]

    @property
    def effect(self) -> str:
        return effect_of(self.holder, self.kind)


def sheet(campaign: Campaign) -> dict[str, Any]:
    everyone = the_party(campaign)
    characters, shown = everyone[:MOST_CHARACTERS], on_the_table(campaign)[:MOST_ROWS]
    caps, levels = CAPS.of(campaign), list(Level)
    states, more_states = _states(campaign, characters, shown)
    holders = {each.name for each in (*shown, *(line.holder for line in states))}
    short = shortened(holders | {each.name for each in everyone}, LONGEST_NAME)
    standing = grid(campaign, characters, shown)
    headings, whom = _columns(characters, states, short)
    return {
        "chart": list(zip(levels[:5], levels[5:], strict=True)),
        "tiers": [(t, caps.of(t), caps.is_house(t), attitude(t, affiliation=True)) for t in TIERS],
        "house_caps": caps != BOOK_CAPS,
        "triggers": [(k, v.get(Circle.FRIEND), v.get(Circle.RIVAL)) for k, v in _TRIGGERS.items()],
        "grid": standing,
        "headings": headings,
        "rows": [(short[row.holder.name], row.squares) for row in standing.rows],
        "left_out": len(everyone) - len(characters),
        "states": [
            (line, short[line.holder.name], text) for line, text in zip(states, whom, strict=True)
        ],
        "more_states": more_states,
    }


def _columns(
    characters: list[Character], states: Sequence[PrintedState], short: Mapping[str, str]
) -> tuple[list[str], list[str]]:
    """Column headings, and whom each state is for. Numbers replace names that do not fit."""
    names = {each: short[each.name] for each in characters}
    numbers = {each: f"#{number}" for number, each in enumerate(characters, 1)}
    whom, numbered = [], False
    for line in states:
        text = listed([names[each] for each in line.characters])
        if line.characters == characters and len(characters) > 2:
            text = "All of them"
        elif len(text) > LONGEST_NAME:
            text, numbered = listed([numbers[each] for each in line.characters]), True
        whom.append(text)
    return [f"{numbers[c]} {names[c]}" if numbered else names[c] for c in characters], whom


def _states(
    campaign: Campaign, characters: Sequence[Character], shown: Sequence[CastMember]
) -> tuple[list[PrintedState], int]:
    """The states to print, and how many are left out. Those of the grid's rows come first."""
    about = defaultdict(set)
    for character, holder, kind in States(campaign, [each.id for each in characters]).on:
        about[holder, State(kind)].add(character)
    rows = {holder.id for holder in shown}
    room = MOST_STATES + MOST_ROWS - len(shown)
    chosen = sorted(about, key=lambda k: (k[0] not in rows, -len(about[k]), k))[:room]
    holders = CastMember.objects.in_bulk({holder for holder, _ in chosen})
    lines = [
        PrintedState(holders[holder], kind, [c for c in characters if c.id in about[holder, kind]])
        for holder, kind in chosen
    ]
    return sorted(lines, key=lambda line: line.holder.searchable), len(about) - len(chosen)
