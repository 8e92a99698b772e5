from campaign.core.journal.unit_of_work import UnitOfWork
from rules.worgav.dice import USUAL_DIE, Tape, read, roll


def throw(work: UnitOfWork, typed: str = "", sides: int = USUAL_DIE, field: str = "tape") -> Tape:
    """One NPDX roll, with its faces in the journal: the tape that was typed, or else our dice."""
    with work.dice(read(typed, sides, field).faces if typed else None, field) as dice:
        return roll(dice, sides)
