"""Faces, with one query for a page however many it has.

A template draws each as a monogram, with a numbered gap in it. Once the page is drawn, the
middleware looks up all their pictures together, and fills the gaps.
"""

import re
from collections.abc import Callable, Collection, Sequence
from contextvars import ContextVar
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.keys import KEY_LENGTH, key_of
from campaign.core.rows.prepared import Columns, prepared
from campaign.world.knowledge.models import Fact
from campaign.world.pictures.addresses import gm_url, player_url
from campaign.world.pictures.models import Picture, Size
from campaign.world.pictures.monograms import monogram
from campaign.world.pictures.player import PICTURES

type View = Callable[[HttpRequest], HttpResponse]

# The sizes of a face, and the rendition that each shows.
SIZES = {"small": Size.THUMB, "medium": Size.THUMB, "large": Size.THUMB, "portrait": Size.PAGE}
# Users' text is escaped, so it cannot hold one of these.
_GAP = re.compile(rb"<!--face (\d+)-->")


@dataclass(frozen=True)
class Face:
    subject: str
    # The ids of the characters through whose eyes it is seen. None is the GM's.
    characters: tuple[str, ...] | None = None


_drawn: ContextVar[list[tuple[Face, Size]] | None] = ContextVar("faces", default=None)


def draw(name: str, size: str, face: Face | None) -> SafeString:
    """A face always stands beside its name, so screen readers skip it."""
    letters, hue = monogram(name)
    gap = ""
    if face and (drawn := _drawn.get()) is not None:
        gap = f"<!--face {len(drawn)}-->"
        drawn.append((face, SIZES[size]))
    look = f'class="face face-{size} hue-{hue}" data-letters="{escape(letters)}"'
    return mark_safe(f'<span {look} aria-hidden="true">{gap}</span>')


def fill_in_faces(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        faces: list[tuple[Face, Size]] = []
        token = _drawn.set(faces)
        try:
            response = get_response(request)
        finally:
            _drawn.reset(token)
        if faces and response.get("Content-Type", "").startswith("text/html"):
            # A download is read with no server behind it, so it keeps its monograms.
            images = [b""] * len(faces) if "Content-Disposition" in response else _images(faces)
            response.content = _GAP.sub(lambda gap: images[int(gap[1])], response.content)
        return response

    return middleware


def _images(drawn: Sequence[tuple[Face, Size]]) -> list[bytes]:
    faces = [face for face, _ in drawn]
    for_gm = list({face.subject for face in faces if face.characters is None})
    mains = dict(_mains(for_gm)) if for_gm else {}
    known: dict[tuple[str, str], str] = {}
    if characters := list({each for face in faces for each in face.characters or ()}):
        subjects = list({face.subject for face in faces if face.characters})
        known = {(who, subject): key for who, subject, key in _known_mains(characters, subjects)}

    campaign = Campaign(id=faces[0].subject[:KEY_LENGTH])
    images = []
    for face, size in drawn:
        if face.characters is None:
            url, picture = gm_url, mains.get(face.subject)
        else:
            theirs = (known.get((who, face.subject)) for who in face.characters)
            url, picture = player_url, next(filter(None, theirs), None)
        source = picture and url(campaign, key_of(picture), size)
        images.append(f'<img src="{source}" alt="" loading="lazy">'.encode() if source else b"")
    return images


@prepared
def _mains(subjects: Collection[str]) -> Columns:
    return Picture.objects.filter(subject__in=subjects, main=True).values_list("subject", "id")


def _known_mains(characters: Collection[str], subjects: Collection[str]) -> Columns:
    known = Fact.objects.filter(character__in=characters, subject__in=subjects, kind=PICTURES.kind)
    return known.filter(details__main=True).values_list("character", "subject", "thing")
