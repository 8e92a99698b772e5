"""Adds clocks, of which the party knows one in five, and rolls."""

from campaign.world.clocks.models import ProgressClock
from campaign.world.dice.models import DiceRoll
from campaign.world.knowledge.models import Reveal
from tests.benchmarks.copying import store_all
from tests.benchmarks.growth_wiki import DATE

CAST_TO_A_CLOCK = 10
ENTRIES_TO_A_ROLL = 10


def add_clocks_and_dice(growth, size, cast):
    clocks = [
        growth.new(
            ProgressClock,
            name=growth.name(),
            segments=12,
            filled=growth.random.randrange(12),
            subject_id=owner.id if n % 4 else None,
            every_days=30 if n % 3 == 0 else None,
            last_used=growth.campaign.serial,
        )
        for n, owner in enumerate(cast[::CAST_TO_A_CLOCK])
    ]
    store_all(clocks)
    store_all(
        growth.new(Reveal, character_id=character.id, thing=clock.key, date=DATE)
        for clock in clocks[::5]
        for character in growth.party
    )
    if count := growth.lacking(DiceRoll, size.entries // ENTRIES_TO_A_ROLL):
        shown = "CASE WHEN t.shown_at IS NOT NULL THEN n END"
        growth.multiply(growth.samples(DiceRoll), count, shown_at=shown)
