"""A year's advance, in which every Individual earns XP and 20 poisons run."""

from functools import partial
from statistics import median

from campaign.core.rows.models import MOST_KEYS
from campaign.games.base_system.downtime.services import set_ambition
from campaign.games.base_system.poisons.queries import running
from campaign.games.base_system.poisons.services import poison_someone
from campaign.games.base_system.vitals.services import set_pools
from campaign.world.calendar.services import advance
from campaign.world.cast.models import Kind
from campaign.world.cast.queries import cast
from rules.base_system.downtime import Ambition
from tests.benchmarks.report import figure, timed
from tests.promises.world import rolled_back

POISONINGS = 20
SLOW = {"onset": "minutes", "effect": "stamina_damage", "damage": "1d4"}
# Each case: the poison, and its victims' points in each pool.
CASES = {
    "degrading 1d4, in victims of 40 points": ({**SLOW, "recurrence": "degrading_cyclic"}, 20),
    "paralysis every minute": ({"onset": "quick", "effect": "paralysis"}, 20),
    "1d4 every 1–4 minutes, in victims of 1,998 points": (SLOW, 999),
}


def measure(stage):
    world = stage.world()
    gm, living = world.gm.actor, cast(world.campaign).filter(kind=Kind.INDIVIDUAL, dead=False)
    people = [row.key for row in living[:MOST_KEYS]]
    victims = people[:POISONINGS]

    def a_year():
        with rolled_back():
            return timed(partial(advance, gm, days=360))[0]

    with rolled_back():
        set_ambition(gm, individuals=people, ambition=Ambition.MODERATE)
        for name, (terms, points) in CASES.items():
            with rolled_back():
                terms = {"application": "contact", "recurrence": "cyclic", **terms}
                poison = world.add("poisons", "Bane", **terms)
                for who in victims:
                    set_pools(gm, who=who, stamina=points, critical=points)
                    poison_someone(gm, who=who, poison=poison)
                assert running(world.campaign).count() >= len(victims)
                took = median(a_year() for _ in range(1 if stage.quick else 3))
            what = f"A year for {len(people):,} earners and {len(victims)} poisonings: {name}"
            yield figure(what, took, "s", most=2)
