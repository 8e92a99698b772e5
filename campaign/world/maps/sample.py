from campaign.world.knowledge.services import reveal
from campaign.world.maps.services import add_pin
from campaign.world.pictures.drawing import Canvas
from campaign.world.pictures.uploading import upload
from campaign.world.sample.story import Story

PARTY = ["Mara", "Dov", "Ilse"]
# Each has its position, and who knows it.
PINS = {
    "Upper Fen": (22, 22, PARTY),
    "Weighhouse": (70, 36, ["Dov"]),
    "Blackwater Cut": (27, 66, []),
}
_LAND, _WATER, _REEDS = "#e7dab4", "#93b7ba", "#7d8a55"


def prepare(story: Story) -> None:
    file = _delta().as_file("The delta")
    added = upload(
        story.gm,
        [file],
        subject=story["Heron Landing"],
        caption="The delta",
        main=False,
        as_map=True,
    )
    [delta] = added.result["ids"]
    reveal(story.gm, subject=delta, characters=story.keys(*PARTY))
    for name, (x, y, knowers) in PINS.items():
        pin = add_pin(story.gm, map=delta, subject=story[name], x=x, y=y).result["id"]
        if knowers:
            reveal(story.gm, subject=pin, characters=story.keys(*knowers))


def _delta() -> Canvas:
    canvas = Canvas(720, 480, _LAND)
    canvas.shape(_WATER, 0, 430, 140, 400, 300, 420, 470, 385, 610, 400, 720, 350, 720, 480, 0, 480)
    canvas.line(_WATER, 22, 370, -10, 350, 70, 380, 150, 355, 230, 375, 320, 360, 430)
    canvas.line(_WATER, 13, 378, 150, 450, 195, 520, 215, 565, 300, 580, 410)
    canvas.line(_WATER, 8, 356, 230, 280, 255, 215, 300, 180, 350, 150, 415)
    for tuft in range(45):
        x, y = 40 + tuft * 67 % 250, 40 + tuft * 41 % 170
        canvas.line(_REEDS, 1, x - 4, y - 6, x, y, x, y - 9, x, y, x + 4, y - 6)
    return canvas
