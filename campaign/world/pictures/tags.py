"""Template tags for faces and pictures, loaded in every template."""

from collections.abc import Iterable

from django import template
from django.template.context import RequestContext
from django.utils.safestring import SafeString

from campaign.core.rows.keys import key_of
from campaign.core.subjects.models import Subject, SubjectRow
from campaign.world.knowledge.models import KnownSubject
from campaign.world.pictures import addresses
from campaign.world.pictures.faces import Face, draw

register = template.Library()


@register.simple_tag
def face(subject: object, size: str = "small") -> SafeString:
    """For a GM: a subject's main picture or monogram. `faces.SIZES` has the sizes.

    Any other row has no face, so a list of any kind can use this.
    """
    if not isinstance(subject, Subject | SubjectRow):
        return SafeString()
    return draw(subject.name, size, Face(subject.id))


@register.simple_tag(takes_context=True)
def face_by_key(
    context: RequestContext, name: str, key: str | None, size: str = "small"
) -> SafeString:
    """The same, where there is no row to hand. With no key, it is a monogram."""
    return draw(name, size, Face(context["request"].campaign.id_of(key)) if key else None)


@register.simple_tag
def monogram(name: str, size: str = "small") -> SafeString:
    """For a name that a player must not be able to match with a subject."""
    return draw(name, size, None)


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
    return draw(known, size, Face(campaign.id_of(key_of(subject)), ids))


@register.simple_tag(takes_context=True)
def picture_url(context: RequestContext, key: str, size: str = "page") -> str:
    return addresses.gm_url(context["request"].campaign, key, size)


@register.simple_tag(takes_context=True)
def known_picture_url(context: RequestContext, key: str, size: str = "page") -> str:
    return addresses.player_url(context["request"].campaign, key, size)
