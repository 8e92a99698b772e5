from campaign.world.knowledge.services import reveal
from campaign.world.sample.story import Story
from campaign.world.ties.lists import TIES

ROLES = {"Oda Marsh": "senior pilot", "Assessor Brandt": "chief weigher"}
# Each has who knows it.
PHRASES = {
    ("Ferrymen", "in debt to", "Temple of Reeds"): ["Mara", "Dov", "Ilse"],
    ("Oda Marsh", "teacher of", "Tam Underhill"): ["Mara"],
    ("Quill", "blackmails", "Assessor Brandt"): [],
}


def prepare(story: Story) -> None:
    for name, role in ROLES.items():
        story.edit(name, role=role)
    for (start, label, end), knowers in PHRASES.items():
        tie = story.add(TIES, subject=story[start], label=label, other=story[end])
        if knowers:
            reveal(story.gm, subject=tie, characters=story.keys(*knowers))
