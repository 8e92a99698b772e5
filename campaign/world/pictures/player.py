"""What a character learns of a picture. It has neither the file's name nor its hash."""

from typing import TypedDict

from campaign.world.knowledge.kinds import KNOWABLES, Knowable
from campaign.world.pictures.models import Picture


class PictureDetails(TypedDict):
    """The `details` of a picture's `Fact`, whose `thing` is the picture's key."""

    caption: str
    main: bool
    map: bool
    pdf: bool
    width: int
    height: int


def _details(picture: Picture) -> PictureDetails:
    return {
        "caption": picture.caption,
        "main": False,
        "map": picture.map,
        "pdf": picture.pdf,
        "width": picture.width,
        "height": picture.height,
    }


PICTURES = KNOWABLES.add(
    Knowable(
        kind="picture",
        model=Picture,
        fixed={"pasted": False},
        details=_details,
        # Somebody who was shown just one picture must not notice a hidden one take its place.
        details_with_subject=lambda picture: {"main": picture.main},
        comes_with_subject=lambda picture: picture.main,
        describe=lambda picture: f"{picture} ({picture.subject})",
    )
)
