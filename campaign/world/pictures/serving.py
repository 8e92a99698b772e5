"""The one way out for a picture's bytes."""

from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response
from django.utils.csp import CSP
from django.utils.http import quote_etag

from campaign.core.campaigns.models import Campaign, Seat
from campaign.core.characters.models import Character
from campaign.core.refusals import NotFound
from campaign.web.files import attachment
from campaign.web.middleware import REVALIDATE
from campaign.world.knowledge.models import Fact
from campaign.world.pictures.models import PDF, RENDITION, Blob, Picture, Size
from campaign.world.pictures.player import PICTURES

MEDIA_TYPES = ("image/jpeg", "image/png", RENDITION, PDF)


def serve(request: HttpRequest, seat: Seat, key: str, size: Size) -> HttpResponse:
    # Asked first, so that a hidden picture and an absent one take the same steps.
    if not (seat.is_gm or _knows(seat, key)):
        raise NotFound()
    return serve_known(request, seat.campaign, key, size, to_gm=seat.is_gm)


def serve_known(
    request: HttpRequest, campaign: Campaign, key: str, size: Size, *, to_gm: bool = False
) -> HttpResponse:
    """The caller has checked that whoever asks may see it."""
    picture = Picture.objects.filter(id=campaign.id_of(key)).exclude(blob="").first()
    if picture is None or (picture.archived and not to_gm):
        raise NotFound()
    # A picture's bytes never change. Their hash would show that two subjects share them.
    tag = quote_etag(f"{key}-{size}")
    response = get_conditional_response(request, etag=tag) or _file(picture, size, to_gm)
    response["ETag"], response["Cache-Control"] = tag, REVALIDATE
    response["Content-Security-Policy"] = f"default-src {CSP.NONE}; sandbox"
    return response


def content_of(picture: Picture, size: Size) -> tuple[bytes, str]:
    """Its bytes and their media type. A PDF has only the one size."""
    size = Size.FULL if picture.pdf else size
    found = Blob.objects.filter(id=picture.blob_id).values_list(size.value, "media_type").first()
    if found is None:
        raise NotFound()
    return bytes(found[0]), found[1] if size is Size.FULL else RENDITION


def _knows(seat: Seat, key: str) -> bool:
    """Whether one of its characters has been shown this picture, or has a text that it is in."""
    played = Character.objects.filter(player=seat, archived=False)
    characters = list(played.values_list("id", flat=True))
    theirs = Fact.objects.filter(character__in=characters)
    shown = theirs.filter(id__in=[each + key for each in characters], kind=PICTURES.kind)
    return shown.exists() or theirs.filter(pictures__contains=[key]).exists()


def _file(picture: Picture, size: Size, to_gm: bool) -> HttpResponse:
    content, media_type = content_of(picture, size)
    if not picture.pdf:
        return HttpResponse(content, media_type)
    # A PDF can hold scripts, so it is downloaded and never opened at this server's address.
    own_name = picture.file_name.removesuffix(".pdf") if to_gm else ""
    return attachment(content, own_name or picture.caption or "handout", "pdf", PDF)
