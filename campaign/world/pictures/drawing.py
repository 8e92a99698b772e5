"""Small pictures for a sample campaign, drawn in code so that the package carries no files."""

from io import BytesIO
from typing import Any

from django.core.files import File
from PIL import Image, ImageDraw

# Pillow's shapes have hard edges, so each picture is drawn this many times too large.
_SCALE = 2
_INK = "#2a2119"


class Canvas:
    def __init__(self, width: int, height: int, colour: str) -> None:
        self.image = Image.new("RGB", (width * _SCALE, height * _SCALE), colour)
        self._pen = ImageDraw.Draw(self.image)

    def oval(self, colour: str, *box: float) -> None:
        self._pen.ellipse(_scaled(box), colour)

    def block(self, colour: str, *box: float) -> None:
        self._pen.rectangle(_scaled(box), colour)

    def shape(self, colour: str, *points: float) -> None:
        self._pen.polygon(_scaled(points), colour)

    def line(self, colour: str, width: int, *points: float) -> None:
        self._pen.line(_scaled(points), colour, width * _SCALE, joint="curve")

    def as_file(self, name: str) -> File[Any]:
        file = BytesIO()
        self.image.reduce(_SCALE).save(file, "PNG", compress_level=1)
        return File(file, f"{name}.png")


def portrait(*, ground: str, coat: str, skin: str, hair: str, wearing: str = "") -> Canvas:
    """Head and shoulders, as if cut from paper. They may be `wearing` a hat, hood or beard."""
    canvas = Canvas(240, 240, ground)
    if wearing == "hood":
        canvas.oval(coat, 48, 22, 192, 215)
    canvas.oval(coat, 18, 178, 222, 330)
    canvas.oval(hair, 66, 38, 174, 158)
    canvas.shape(skin, 102, 150, 138, 150, 140, 184, 120, 204, 100, 184)
    canvas.oval(skin, 76, 62, 164, 170)
    canvas.shape(hair, 72, 104, 84, 58, 150, 54, 168, 102, 138, 76, 104, 90)
    if wearing == "beard":
        canvas.shape(hair, 77, 122, 98, 140, 142, 140, 163, 122, 154, 166, 120, 192, 86, 166)
    if wearing == "hat":
        canvas.shape(coat, 26, 92, 120, 20, 214, 92, 120, 84)
    for eye in (102, 138):
        canvas.oval(_INK, eye - 4, 110, eye + 4, 118)
        canvas.line(_INK, 2, eye - 9, 104, eye + 9, 103)
    canvas.line(_INK, 2, 121, 118, 116, 133, 123, 134)
    canvas.line(_INK, 2, 108, 147, 120, 151, 132, 147)
    return canvas


def stilt_houses(*, sky: str, water: str, light: str) -> Canvas:
    canvas = Canvas(480, 300, sky)
    canvas.oval(light, 340, 50, 410, 120)
    canvas.block(water, 0, 200, 480, 300)
    for step, half in enumerate((40, 28, 18, 8)):
        canvas.line(light, 2, 375 - half, 214 + 16 * step, 375 + half, 214 + 16 * step)
    for left, top in ((40, 130), (130, 108), (220, 138)):
        canvas.block(_INK, left, top, left + 66, top + 44)
        canvas.shape(_INK, left - 12, top + 2, left + 33, top - 34, left + 78, top + 2)
        canvas.block(light, left + 26, top + 12, left + 40, top + 28)
        for stilt in range(left + 5, left + 66, 19):
            canvas.line(_INK, 3, stilt, top + 44, stilt, 226)
    canvas.line(_INK, 4, 20, 186, 320, 186)
    for reed in range(404, 480, 9):
        canvas.line(_INK, 2, reed, 300, reed + reed % 13 - 6, 232 + reed % 29)
    return canvas


def _scaled(numbers: tuple[float, ...]) -> list[float]:
    return [number * _SCALE for number in numbers]
