"""Chooses what the relationship map shows, so that it fits on one page.

The choice depends only on the ties that it is given and on their subjects' names.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from campaign.world.ties import layout
from campaign.world.ties.layout import Box, Drawing, Link
from campaign.world.ties.player import NO_ROLE, TieKind
from campaign.world.ties.queries import AnyTie, Named, Phrase, Ties, ends_of, phrases

MOST_BOXES = 16
MOST_LINES = 24
# Two subjects can have any number of ties, and a centred map lists this many in all.
MOST_LISTED = 100


@dataclass
class Node:
    id: str
    subject: Named
    # Small words under the name, and a class that colours the box.
    captions: list[str]
    look: str = ""
    url: str = ""


@dataclass(frozen=True)
class Graph:
    nodes: list[Node]
    phrases: list[Phrase]
    # Whether the first node goes in the middle.
    centred: bool
    # Ties among the nodes that there was no room for.
    undrawn: int

    @cached_property
    def drawings(self) -> list[tuple[str, Drawing, list[tuple[Node, Box]]]]:
        """One for a wide page and one for a phone, each with its nodes in their boxes."""
        links, drawings = self._links(), []
        for name, arrange in (("ring", layout.ring), ("column", layout.column)):
            drawing = arrange(len(self.nodes), links, centred=self.centred)
            drawings.append((name, drawing, list(zip(self.nodes, drawing.boxes, strict=True))))
        return drawings

    @property
    def kinds(self) -> set[str]:
        return {phrase.tie.kind for phrase in self.phrases}

    def _links(self) -> list[Link]:
        """Ties of one kind that run the same way between the same two share a line."""
        places = {node.id: place for place, node in enumerate(self.nodes)}
        labels: dict[tuple[int, int, str], list[str]] = {}
        for tie in (phrase.tie for phrase in self.phrases):
            start, end = places[tie.start], places[tie.end]
            written = labels.setdefault((start, end, tie.kind), [])
            # The key explains the rest.
            if tie.kind == TieKind.LABELLED or (
                tie.kind == TieKind.MEMBER and tie.label != NO_ROLE
            ):
                written.append(tie.label)
            if tie.mutual:
                labels.setdefault((end, start, tie.kind), [])
        return [Link(*line, label=", ".join(words)) for line, words in labels.items()]


def around(ties: Ties, centre: str, neighbours: Sequence[str]) -> Graph:
    """The centre and its own ties. Ties among its neighbours would make the map unreadable."""
    subjects = ties.subjects([centre, *neighbours])
    found = phrases(ties.between([centre], neighbours), subjects)
    drawn = _spread(found)[:MOST_LISTED]
    return _graph([centre, *neighbours], subjects, found, drawn, centred=True)


def overview(ties: Ties, seeds: Sequence[str] = (), near: Collection[AnyTie] = ()) -> Graph:
    """Picks `seeds`, then the other ends of their ties `near`, then any with many ties."""
    sample = ties.sample()
    subjects = ties.subjects(ends_of([*near, *sample]))
    ranked = [end for some in (near, sample) for end in _busiest(phrases(some, subjects))]
    chosen = list(dict.fromkeys([*(seed for seed in seeds if seed in ranked), *ranked]))
    chosen = chosen[:MOST_BOXES]
    found = phrases(ties.between(chosen, chosen), subjects)
    drawn = _spread(found)[:MOST_LINES]
    # A box with no line would look as if it had no ties.
    joined = ends_of(phrase.tie for phrase in drawn)
    return _graph([pk for pk in chosen if pk in joined], subjects, found, drawn, centred=False)


def _graph(
    ids: Sequence[str],
    subjects: Mapping[str, Named],
    found: Sequence[Phrase],
    drawn: Sequence[Phrase],
    *,
    centred: bool,
) -> Graph:
    keys = {phrase.tie.key for phrase in drawn}
    listed = [phrase for phrase in found if phrase.tie.key in keys]
    nodes = [Node(pk, subjects[pk], []) for pk in ids]
    return Graph(nodes, listed, centred, len(found) - len(drawn))


def _busiest(found: Sequence[Phrase]) -> list[str]:
    """Subjects with the most ties, each beside a neighbour, so that few chosen have no line."""
    counts = Counter(end for each in found for end in (each.tie.start, each.tie.end))
    pairs = [sorted((p.tie.start, p.tie.end), key=lambda end: -counts[end]) for p in found]
    pairs.sort(key=lambda pair: -counts[pair[0]] * counts[pair[1]])
    return [end for pair in pairs for end in pair]


def _spread(found: Sequence[Phrase]) -> list[Phrase]:
    """Sort ties so that each subject gets one line before any gets a second."""
    seen: Counter[str] = Counter()
    turns = {}
    for tie in (phrase.tie for phrase in found):
        turns[tie.key] = min(seen[tie.start], seen[tie.end])
        seen.update([tie.start, tie.end])
    return sorted(found, key=lambda phrase: turns[phrase.tie.key])
