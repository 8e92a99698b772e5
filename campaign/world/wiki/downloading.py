"""The whole of a player's wiki, for their download."""

from base64 import b64encode
from collections import defaultdict
from typing import Any

from django.db.models import Q
from django.db.models.functions import Length

from campaign.core.players.projection import View
from campaign.core.rows.keys import key_of
from campaign.world.knowledge.models import Fact
from campaign.world.pictures.models import RENDITION, Blob, Picture, Size
from campaign.world.wiki.pages import SHELVES, every_page, kinds_on
from campaign.world.wiki.readers import Reader

# If their pictures come to more bytes than this, the download has thumbnails.
PICTURE_BYTES = 30 * 2**20


def whole_wiki(view: View) -> dict[str, Any] | None:
    """The context of `kept.html`."""
    reader = Reader(view.campaign, view.characters, offline=True, embedded=_pictures(view))
    pages = every_page(reader)
    if not pages:
        return None
    mentions = defaultdict(list)
    for page in pages:
        for linked in page.links:
            if linked.subject_id != page.id:
                mentions[linked.subject_id].append(page)
    shelves = [
        (label, shelved)
        for shelf, label in SHELVES.items()
        if (shelved := [page for page in pages if page.subject.kind in kinds_on(shelf)])
    ]
    return {
        "reader": reader,
        "shelves": shelves,
        "pages": [(page, mentions[page.id]) for _, shelved in shelves for page in shelved],
    }


def _pictures(view: View) -> dict[str, str]:
    """Each picture that they have been shown or that is in one of their texts, but no PDF."""
    facts = Fact.objects.filter(Q(kind="picture") | ~Q(pictures=[]), character__in=view.characters)
    ids = {
        view.campaign.id_of(key)
        for kind, thing, pasted in facts.values_list("kind", "thing", "pictures")
        for key in ([thing] if kind == "picture" else pasted)
    }
    pictures = Picture.objects.filter(id__in=ids, archived=False, pdf=False).exclude(blob="")
    blobs = {key_of(picture.id): picture.blob_id for picture in pictures}
    stored = Blob.objects.filter(id__in=blobs.values())
    # Each use is counted, since two pictures that share a file are embedded twice.
    sizes = dict(stored.values_list("id", Length(Size.PAGE.value)))
    fits = sum(sizes.get(pk, 0) for pk in blobs.values()) <= PICTURE_BYTES
    contents = dict(stored.values_list("id", (Size.PAGE if fits else Size.THUMB).value))
    return {
        key: f"data:{RENDITION};base64,{b64encode(contents[pk]).decode()}"
        for key, pk in blobs.items()
        if pk in contents
    }
