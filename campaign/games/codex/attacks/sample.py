from campaign.games.codex.attacks.services import basic_attack
from campaign.world.sample.story import Story


def play(story: Story) -> None:
    mara, dov, quill = story.keys("Mara", "Dov", "Quill")
    basic_attack(story.gm, attacker=quill, target=mara, roll=61, faces=[2, 3])
    basic_attack(story.gm, attacker=dov, target=quill, roll=34)
    basic_attack(story.gm, attacker=mara, target=quill, roll=72, faces=[4, 5])
