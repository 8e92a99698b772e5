"""A fight with its combatants in order, and the way that the turn moves along them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from campaign.world.turn_order.models import MOST_COMBATANTS, Combatant, Condition, Fight
from campaign.world.turn_order.queries import combatants_of

# The number of a newcomer, until `renumber` gives it the next one.
LAST = MOST_COMBATANTS + 1


class Moment(NamedTuple):
    round: int
    # An index in the order, or -1 where it is nobody's turn.
    position: int


BEFORE_THE_FIRST = Moment(0, -1)


class Lineup:
    def __init__(self, fight: Fight) -> None:
        self.fight = fight
        self.order = combatants_of(fight)
        self.sort()

    def sort(self) -> None:
        self.order.sort(key=lambda c: (c.initiative is None, -(c.initiative or 0), c.place))

    @property
    def in_view(self) -> list[Combatant]:
        return [each for each in self.order if not each.hidden]

    @property
    def now(self) -> Moment:
        return Moment(self.fight.round, self._position_of(self.fight.turn))

    @property
    def shown(self) -> Moment:
        return Moment(self.fight.shown_round, self._position_of(self.fight.shown_turn))

    def _position_of(self, key: str) -> int:
        return next((n for n, each in enumerate(self.order) if each.key == key), -1)

    def at(self, moment: Moment) -> Combatant | None:
        return self.order[moment.position] if moment.position >= 0 else None

    def after(self, moment: Moment, among: Iterable[Combatant]) -> Moment | None:
        """The next turn that any of these has."""
        turns = self._turns(among, moment.round, moment.round + 1)
        return min((turn for turn in turns if turn > moment), default=None)

    def before(self, moment: Moment, among: Iterable[Combatant]) -> Moment:
        turns = self._turns(among, moment.round - 1, moment.round)
        return max((turn for turn in turns if turn < moment), default=BEFORE_THE_FIRST)

    def _turns(self, among: Iterable[Combatant], *rounds: int) -> list[Moment]:
        acting = {each.id for each in among if each.takes_turns}
        positions = [n for n, each in enumerate(self.order) if each.id in acting]
        return [Moment(number, n) for number in rounds if number > 0 for n in positions]

    def go_to(self, moment: Moment) -> None:
        """Players follow, unless it is a hidden combatant's turn."""
        who = self.at(moment)
        self.fight.round, self.fight.turn = moment.round, who.key if who else ""
        if not (who and who.hidden):
            self.show(moment)

    def show(self, moment: Moment) -> None:
        who = self.at(moment)
        self.fight.shown_round, self.fight.shown_turn = moment.round, who.key if who else ""

    def take_out_of_view(self, who: Combatant) -> None:
        """To players, hiding and leaving look the same: the next that they see has the turn."""
        if self.fight.shown_turn == who.key:
            others = [each for each in self.in_view if each != who]
            self.show(self.after(self.shown, others) or Moment(self.fight.shown_round, -1))

    def next_round_of(self, who: Combatant) -> int:
        """The round of the next turn that it begins."""
        moment = self._moment_for(who)
        return max(moment.round + (self.order.index(who) <= moment.position), 1)

    def has_run_out(self, who: Combatant, condition: Condition) -> bool:
        until = condition["until"]
        return until is not None and (until, self.order.index(who)) < self._moment_for(who)

    def _moment_for(self, who: Combatant) -> Moment:
        # If a condition ended as a hidden combatant's turn began, players would see that turn.
        return self.now if who.hidden else self.shown

    def rounds_left(self, who: Combatant, condition: Condition) -> int | None:
        """How many more of its turns will begin under this condition."""
        until = condition["until"]
        return None if until is None else max(until - self.next_round_of(who) + 1, 0)

    def renumber(self) -> None:
        """Number namesakes from 1 with no gap, and the hidden after all that players can see."""
        namesakes = defaultdict(list)
        for each in sorted(self.order, key=lambda c: (c.hidden, c.number, c.serial)):
            if not each.subject_id:
                namesakes[each.name.casefold()].append(each)
        for group in namesakes.values():
            for number, each in enumerate(group, 1):
                each.number = number
            # "Goblin 1" would tell players of a second.
            if len([each for each in group if each.hidden == group[0].hidden]) == 1:
                group[0].number = 0
