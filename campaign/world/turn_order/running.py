"""A lineup that an action is changing."""

from typing import Self

from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict
from campaign.core.rows.keys import key_of
from campaign.world.turn_order.lineup import Lineup
from campaign.world.turn_order.models import Combatant, Fight, Stage


class Running(Lineup):
    def __init__(self, work: UnitOfWork, fight: Fight) -> None:
        if fight.stage == Stage.ENDED:
            raise Conflict(f"{fight} has ended. Resume it first.")
        super().__init__(fight)
        self.work = work
        # What the entry's summary adds about the conditions that ended.
        self.ended: list[str] = []

    @classmethod
    def of(cls, work: UnitOfWork, fight: str) -> Self:
        return cls(work, work.find(Fight, fight))

    @classmethod
    def around(cls, work: UnitOfWork, combatant: str) -> tuple[Self, Combatant]:
        found = work.find(Combatant, combatant)
        fight = cls.of(work, key_of(found.fight_id))
        return fight, fight.order[fight.order.index(found)]

    def end_conditions(self) -> None:
        for who in self.order:
            for condition in who.in_force:
                if self.has_run_out(who, condition):
                    condition["ended"] = True
                    self.ended.append(f"{condition['name']} ends for {who}")
                    self.work.explain(self.ended[-1])

    def restore_conditions(self) -> None:
        for who in self.order:
            for condition in who.conditions:
                condition["ended"] &= self.has_run_out(who, condition)

    def save(self) -> None:
        self.renumber()
        self.work.save(self.fight, *self.order)

    def say(self, summary: str, *about: Combatant | None) -> None:
        secret = not self.fight.running or any(who and who.hidden for who in about)
        self.work.say(". ".join([summary, *self.ended]), secret=secret)
