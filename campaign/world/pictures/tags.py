"""Template tags for faces and pictures, loaded in every template."""

from collections.abc import Iterable

from django import template
from django.template.context import RequestContext
from django.utils.safestring import SafeString

from campaign.core.rows.keys import key_of
from campaign.core.rows.models import NamedRow
from campaign.world.knowledge.models import KnownSubject
from campaign.world.pictures import addresses
from campaign.world.pictures.faces import Face, draw

register = template.Library()


@register.simple_tag
def face(subject: NamedRow, size: str = "small") -> SafeString:
    """For a GM: a subject's main picture or monogram. `faces.SIZES` has the sizes."""
    return draw(subject.name, Face(subject.id, size))


@register.simple_tag(takes_context=True)
def known_face(
    context: RequestContext,
    known: KnownSubject | str,
    size: str = "small",
    subject: str = "",
    characters: Iterable[str] | str = (),
) -> SafeString:
    """For a player: the main picture that they know, or a monogram of the name that they know.

    Give a `KnownSubject`, or else its name with the keys or ids of `subject` and `characters`.
    """
    campaign = context["request"].campaign
    if isinstance(known, KnownSubject):
        subject, characters = known.subject_id, characters or known.character_id
        known = known.name
    keys = [characters] if isinstance(characters, str) else characters
    ids = tuple(campaign.id_of(key_of(key)) for key in keys)
    return draw(known, Face(campaign.id_of(key_of(subject)), size, ids))


@register.simple_tag(takes_context=True)
def picture_url(context: RequestContext, key: str, size: str = "page") -> str:
    return addresses.gm_url(context["request"].campaign, key, size)


@register.simple_tag(takes_context=True)
def known_picture_url(context: RequestContext, key: str, size: str = "page") -> str:
    return addresses.player_url(context["request"].campaign, key, size)
