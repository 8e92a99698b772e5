from campaign.world.knowledge.services import reveal
from campaign.world.pictures.drawing import Canvas, portrait, stilt_houses
from campaign.world.pictures.uploading import upload
from campaign.world.sample.story import Story

# The colours of each one's ground, coat, skin and hair, and what they wear.
PORTRAITS = {
    "Mara": ("#b9d3cf", "#28604a", "#d9a074", "#5a2d16", ""),
    "Oda Marsh": ("#d9cfb0", "#8a6a2f", "#b97f56", "#cfcac0", "hat"),
    "Quill": ("#8f9bb3", "#262b3d", "#e6bfa0", "#7a3b1d", "hood"),
    "Assessor Brandt": ("#e3c5ad", "#772504", "#eec4a4", "#6f6a62", "beard"),
}


def prepare(story: Story) -> None:
    for name, (ground, coat, skin, hair, wearing) in PORTRAITS.items():
        drawn = portrait(ground=ground, coat=coat, skin=skin, hair=hair, wearing=wearing)
        _add(story, name, drawn)
    dusk = stilt_houses(sky="#e9b583", water="#5f8289", light="#fdf0c8")
    night = stilt_houses(sky="#3c4a6b", water="#28364d", light="#dfe6ee")
    shown = _add(story, "Heron Landing", dusk, "The landing at dusk")
    _add(story, "Heron Landing", night, "The night of the wreck")
    reveal(story.gm, subject=shown, characters=story.keys("Mara"))


def _add(story: Story, name: str, drawn: Canvas, caption: str = "") -> str:
    entry = upload(story.gm, [drawn.as_file(name)], subject=story[name], caption=caption)
    key: str = entry.result["ids"][0]
    return key
