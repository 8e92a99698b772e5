from typing import Annotated

from campaign.core.journal.arguments import Ask, OneLine
from campaign.core.journal.unit_of_work import UnitOfWork
from rules.worgav.dice import USUAL_DIE, Tape, read, roll

TypedTape = Annotated[
    OneLine, Ask(help="Your own roll, such as `P4`. Without it, Tablekeep rolls.")
]
MayReroll = Annotated[
    bool, Ask(help="Whether a supernatural ability rerolls a failure. True by default.")
]


def throw(work: UnitOfWork, typed: str = "", sides: int = USUAL_DIE, field: str = "tape") -> Tape:
    """One NPDX roll, with its faces in the journal: the tape that was typed, or else a new one."""
    with work.dice(read(typed, sides, field).faces if typed else None, field) as dice:
        return roll(dice, sides)
