"""Moves: random but plausible arguments for each action. Features keep theirs in `moves.py`."""

import runpy
from dataclasses import dataclass
from pathlib import Path

from campaign.core.journal.actions import Action, Actor
from campaign.core.refusals import Refusal
from tests.promises.focus import wanted
from tests.promises.world import sample_for


class NothingToPick(Exception):
    pass


class Pick:
    """What a move draws its arguments from."""

    def __init__(self, world, random):
        self.world, self.campaign, self.random = world, world.campaign, random

    def one(self, *options):
        if not options:
            raise NothingToPick
        return self.random.choice(options)

    def flag(self):
        return self.one(False, True)

    def number(self, lowest, highest):
        return self.random.randint(lowest, highest)

    def name(self):
        return f"Name {self.number(1, 10**6)}"

    def row(self, model, **filters):
        return self.one(*self._rows(model, filters))

    def key(self, model, **filters):
        return self.row(model, **filters).key

    def keys(self, model, most=3, **filters):
        """One or more."""
        return list(dict.fromkeys(self.key(model, **filters) for _ in range(self.number(1, most))))

    def _rows(self, model, filters):
        return model.objects.filter(campaign=self.campaign, **filters).order_by("serial")


@dataclass(frozen=True)
class Move:
    action: Action
    draw: object
    secret: bool
    game: object
    given: object
    on_screen: bool = False

    @property
    def name(self):
        return f"{self.action.kind}:{self.draw.__name__}"

    @property
    def module(self):
        return self.action.service.__module__

    def is_tried_in(self, sample):
        return sample_for(self.game) == sample and wanted(self.name)

    def arguments(self, world, random):
        try:
            return self.draw(Pick(world, random))
        except NothingToPick:
            return None

    def make(self, world, arguments, preview=False):
        """Its entry, or None if it was refused."""
        try:
            actor = Actor.of(world.gm.seat, preview=preview)
            return None if arguments is None else self.action(actor, **arguments)
        except Refusal:
            return None


_MOVES = []


def move(action, secret=False, game=None, given=lambda world: None, on_screen=False):
    """Declare a move. A `secret` one must change nothing that any player can see.

    That includes the table screen, unless the move is meant to show there: `on_screen`.
    `given` takes the sample to where the move can be made, if it is not there already.
    """
    return lambda draw: _MOVES.append(
        Move(action, draw, secret, game or action.game, given, on_screen)
    )


def moves(world=None):
    """Every move or, given a world, those of the games that it covers."""
    if not _MOVES:
        for path in sorted(Path(__file__).parents[1].glob("*/*/**/moves.py")):
            runpy.run_path(str(path))
    return [each for each in _MOVES if not world or each.is_tried_in(world.sample)]


def some_entries(world, chosen, random, times, tries=25):
    """Make a move until it has gone through so many times."""
    made = 0
    for _ in range(tries * times):
        if entry := chosen.make(world, chosen.arguments(world, random)):
            yield entry
            made += 1
            if made == times:
                return
