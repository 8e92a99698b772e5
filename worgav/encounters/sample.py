from campaign.world.sample.story import Story
from rules.worgav.bodies import BaseMode, Build
from rules.worgav.hazards import HazardLayer
from worgav.encounters.hazards import add_hazard
from worgav.encounters.models import Allegiance, Fog
from worgav.encounters.mustering import add_units, open_encounter
from worgav.encounters.services import advance, narrate


def tonight(story: Story) -> None:
    """Round 1 is under way: Okoro has been hit and has survived it, and it is Vesna's turn."""
    gm, party = story.gm, story.keys("Vesna", "Okoro")
    name, title = "Drone ambush at the landing pad", "The landing pad"
    fight = open_encounter(gm, name=name, known_as=title, champions=party).result["id"]
    add_units(gm, encounter=fight, name="Raider", count=2, position=30, weapon="Carbine")
    add_units(
        gm,
        encounter=fight,
        name="Fuel cell",
        side=Allegiance.NEUTRAL,
        build=Build.MACHINE,
        base_mode=BaseMode.BRITTLE,
        mass=3,
        tnt=10,
        position=33,
    )
    add_units(
        gm,
        encounter=fight,
        name="Hunter drone",
        known_as="A speck in the sky",
        build=Build.DRONE,
        mass=4,
        fog=Fog.HIDDEN,
        position=150,
    )
    add_hazard(
        gm,
        encounter=fight,
        name="The dust wall",
        layer=HazardLayer.DISORIENTING,
        severity=5,
        position=110,
        speed=-8,
        radius=10,
        signal="The wind rises to a howl.",
    )
    # Initiative; the dust; both raiders fire; Okoro's Mortality.
    for tapes in (["4", "7", "2", "N8", "9"], [], ["8", "3"], ["5"]):
        advance(gm, encounter=fight, tapes=tapes)
    narrate(gm, encounter=fight, text="The raiders duck behind the fuel cell.")
