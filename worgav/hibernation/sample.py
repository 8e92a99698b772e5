from campaign.world.sample.story import Story
from rules.dice import TypedDice
from worgav.domains.sample import KESTREL, RELAY
from worgav.hibernation.lists import THREATS
from worgav.hibernation.services import declare_raid, set_pace
from worgav.hibernation.ticking import tick_now

# Ticks that Relay Nine has had: two failed repairs, a raid that is identified and that breaks the
# defence, and a retreat in good order.
QUIET, ROUT = [7], [3, 9, 4]


def play(story: Story) -> None:
    set_pace(story.gm, minutes=1)
    relay = story[RELAY]
    for _ in range(2):
        tick_now(story.gm, relay, TypedDice(QUIET))
    declare_raid(story.gm, domain=relay, enemy="the Warden's trackers", strength=4)
    tick_now(story.gm, relay, TypedDice(ROUT))
    tick_now(story.gm, relay, TypedDice([]))


def tonight(story: Story) -> None:
    kestrel = story[KESTREL]
    story.add(THREATS, domain=kestrel, enemy="Confederacy survey drones", chance=1, strength=2)
    declare_raid(story.gm, domain=kestrel, enemy="Warden Thale", strength=4, in_minutes=3 * 24 * 60)
