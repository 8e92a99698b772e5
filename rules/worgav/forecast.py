"""How a domain will fare while it hibernates: the AI's own policy, played out many times."""

from collections.abc import Mapping, Sequence
from math import floor, inf, log, log1p, sqrt
from typing import NamedTuple

from rules.dice import Dice
from rules.worgav.garrison import Garrison
from rules.worgav.hibernation import Enemy, answer

MOST_RUNS = 600
# A limit on the work: no new run starts once ticks played × the domain's size reaches this.
MOST_WORK = 300_000
_FINE = 2**32


class Forecast(NamedTuple):
    runs: int
    # The shares of the runs in which it was never attacked, and in which no defence broke.
    hidden: float
    held: float

    @property
    def margin(self) -> float:
        """The 95% margin of error of each share."""
        return min(1, 0.98 / sqrt(self.runs))


def forecast(
    garrison: Garrison,
    dice: Dice,
    ticks: int,
    threats: Sequence[Enemy] = (),
    raids: Mapping[int, Sequence[Enemy]] | None = None,
) -> Forecast:
    """`raids` are by the tick in which they come, from 1."""
    runs = hidden = held = work = 0
    while runs < MOST_RUNS and work < MOST_WORK:
        attacked, overrun, played = _run(garrison, dice, ticks, threats, raids or {})
        runs, hidden, held = runs + 1, hidden + (not attacked), held + (not overrun)
        work += played * (10 + len(garrison.assets))
    return Forecast(runs, hidden / runs, held / runs)


def _run(
    garrison: Garrison,
    dice: Dice,
    ticks: int,
    threats: Sequence[Enemy],
    raids: Mapping[int, Sequence[Enemy]],
) -> tuple[bool, bool, int]:
    """A tick with no enemy and no chore changes nothing, so a run leaps over those."""
    searches = [_wait(threat, dice) for threat in threats]
    attacked, number, played = False, 0, 0
    while True:
        coming = min([*searches, *(due for due in raids if due > number)], default=inf)
        if coming > ticks:
            return attacked, False, played
        number = number + 1 if garrison.chores else int(coming)
        near = [place for place, due in enumerate(searches) if due == number]
        for place in near:
            searches[place] += _wait(threats[place], dice)
        now = answer(garrison, dice, raids.get(number, ()), [threats[place] for place in near])
        garrison, attacked, played = now.garrison, attacked or now.attacked, played + 1
        if now.overrun:
            return True, True, played


def _wait(threat: Enemy, dice: Dice) -> float:
    """The ticks until its next search comes near, in one draw from the geometric distribution."""
    if not 0 < threat.chance < 100:
        return 1 if threat.chance else inf
    return 1 + floor(log(dice.roll(_FINE) / _FINE) / log1p(-threat.chance / 100))
