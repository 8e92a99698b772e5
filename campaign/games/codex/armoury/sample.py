from campaign.games.codex.armoury.lists import ABILITIES, RANKS, TREES, WEAPONS
from campaign.world.sample.story import Story


def prepare(story: Story) -> None:
    # The book's charts are lost, and these names say that the figures are not from them.
    rough = story.add(RANKS, "Rough (house rule)", hit_bonus=0, damage_dice="1d6")
    sound = story.add(RANKS, "Sound (house rule)", hit_bonus=10, damage_dice="2d6")
    story.add(WEAPONS, "Boat hook", rank=sound, weapon_type="Polearm", hand="Two-handed")
    story.add(WEAPONS, "Sling", rank=rough, use="range", weapon_type="Sling", hand="One-handed")
    story.add(WEAPONS, "Brass scales", rank=rough, improvised=True)
    story.add(WEAPONS, "Gutting knife", rank=sound, weapon_type="Dagger", hand="One-handed")
    poles = story.add(TREES, "Polework", weapon_type="Polearm, Staff", hand="Two-handed")
    story.add(ABILITIES, "Fend Off", tree=poles)
    story.add(ABILITIES, "Sleeve Trick", weapon_type="Dagger", hand="One-handed")
