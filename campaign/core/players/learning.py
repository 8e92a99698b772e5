"""Who would learn what from an action, found by comparing what players see after it and before.

A GM's preview ends with this. Only the sections that watch a written row are projected, and only
for the characters whom that row could concern.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypedDict

from django.db.models import Model

from campaign.core.campaigns.lookups import by_id
from campaign.core.campaigns.models import Campaign, Seat
from campaign.core.characters.models import Character
from campaign.core.characters.queries import the_party
from campaign.core.players.sections import Change, Section, TableSection, sections_of
from campaign.core.players.wording import Wording
from campaign.core.rows.caching import read_only
from campaign.core.rows.keys import key_of
from rules.steps import listed

# In place of a character's id, for what the whole table sees.
EVERYBODY = ""
MOST_LINES = 50
NOTHING = "Players learn nothing."


class Learners(TypedDict):
    """Characters whose players would all see the same changes."""

    who: str
    characters: list[str]
    changes: list[str]


class WhoLearns(TypedDict):
    summary: str
    learners: list[Learners]


# A character's id, and one thing that changes for whoever plays them.
type Lesson = tuple[str, Change]


@dataclass
class Comparison:
    """Made once the action has run. `lessons` is called once it has been rolled back."""

    party: list[Character]
    after: dict[Section, Mapping[str, Any]]

    @classmethod
    @read_only()
    def begin(cls, before: Campaign, after: Campaign, written: Sequence[Model]) -> Comparison:
        party = the_party(after)
        values: dict[Section, Mapping[str, Any]] = {}
        ids = [character.id for character in party]
        for section in sections_of(after):
            due = section.concerned(written, ids) if before.plays(section.game) else ids
            if due and section.compared:
                values[section] = _project(after, section, due)
        return cls(party, values)

    @read_only()
    def lessons(self, campaign: Campaign, keys: Collection[str], new: set[str]) -> list[Lesson]:
        """`new` are the ids of characters who were not in the party before."""
        lessons = []
        for section, after in self.after.items():
            whose = [who for who in after if who not in new]
            played = whose and campaign.plays(section.game)
            before = _project(campaign, section, whose) if played else {}
            for who in whose:
                if before.get(who) != after[who]:
                    changes = _in_words(section, before.get(who), after[who], keys)
                    lessons += [(who, change) for change in changes]
        return lessons


def _project(campaign: Campaign, section: Any, characters: Sequence[str]) -> Mapping[str, Any]:
    if isinstance(section, TableSection):
        return {EVERYBODY: section.project(campaign)}
    values: Mapping[str, Any] = section.project(campaign, characters)
    return values


def _in_words(section: Section, old: Any, new: Any, keys: Collection[str]) -> list[Change]:
    label = section.name.replace("_", " ").capitalize()
    if section.in_words and old is not None:
        changes = list(section.in_words(old, new))
    elif section.first_words and old is None:
        changes = list(section.first_words(new))
    else:
        changes = [Change(line) for line in Wording(keys).changes(label, old, new)]
    # A difference that has no words is still a difference. A game that is switched on is not.
    return changes or ([] if old is None else [Change(f"{label} changes")])


def of_characters(writes: Iterable[tuple[Any, Any]]) -> Iterator[Lesson]:
    """A player who is given a character sees all that it knows, although no section changes."""
    for old, new in writes:
        if not (isinstance(new, Character) and old and new.player_id) or new.archived or new.npc:
            continue
        if old.player_id != new.player_id or old.archived:
            player = by_id(Seat, [new.player_id])[new.player_id]
            yield new.id, Change(f"{player} will play {new}, and see all that {new} knows")
        elif old.name != new.name:
            yield new.id, Change(f"{old} is now called {new}")


def told(lessons: Sequence[Lesson], party: Sequence[Character], depends_on: str) -> WhoLearns:
    """Each change is said once, under all those who would see it."""
    seen_by: dict[str, set[str]] = defaultdict(set)
    informed = {who for who, change in lessons if not change.echo}
    for who, change in lessons:
        if change.echo and informed & {who, EVERYBODY}:
            continue
        seen_by[change.text].update([c.id for c in party] if who == EVERYBODY else [who])
    groups: dict[tuple[Character, ...], list[str]] = defaultdict(list)
    for text, ids in seen_by.items():
        if characters := tuple(character for character in party if character.id in ids):
            groups[characters].append(text)
    learners = [
        Learners(
            who=_named(characters, party),
            characters=[key_of(character.id) for character in characters],
            changes=_at_most(changes),
        )
        for characters, changes in sorted(groups.items(), key=lambda group: -len(group[0]))
    ]
    anybody = [character for character in party if any(character in g for g in groups)]
    if not anybody:
        summary = f"What players learn depends on {depends_on}." if depends_on else NOTHING
    else:
        whose = "Every player" if 1 < len(anybody) == len(party) else _players_of(anybody)
        more = f" What else players learn depends on {depends_on}." if depends_on else ""
        summary = f"{whose} will learn something.{more}"
    return {"summary": summary, "learners": learners}


def _players_of(characters: Sequence[Character]) -> str:
    names = listed([character.name for character in characters])
    return f"{names}'s player" if len(characters) == 1 else f"The players of {names}"


def _named(characters: Sequence[Character], party: Sequence[Character]) -> str:
    if 1 < len(characters) == len(party):
        return "The whole party"
    return listed([c.name if c.player_id else f"{c} (who has no player yet)" for c in characters])


def _at_most(lines: list[str]) -> list[str]:
    more = len(lines) - MOST_LINES
    return lines if more <= 1 else [*lines[:MOST_LINES], f"And {more:,} more changes"]
