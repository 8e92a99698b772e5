"""Long texts that a player reads outside their wiki, such as a recap, with links into it."""

from collections.abc import Mapping

from django.utils.safestring import SafeString

from campaign.core.rows import markdown
from campaign.core.rows.wikilinks import WikiLink
from campaign.world.knowledge.models import KnownSubject
from campaign.world.knowledge.names import for_reader, pair_id
from campaign.world.links.queries import targets_in
from campaign.world.wiki.readers import Reader


def with_links(reader: Reader, texts: Mapping[str, str]) -> dict[str, SafeString]:
    """Each text as HTML, by the id of the row that holds it."""
    targets = targets_in(reader.campaign, [pk for pk, text in texts.items() if "[[" in text])
    subjects = {subject for bound in targets.values() for subject in bound.values()}
    ids = [pair_id(character, subject) for character in reader.ids for subject in subjects]
    known: dict[str, KnownSubject] = {}
    for row in KnownSubject.objects.filter(id__in=ids):
        # A player with two characters has the names that either knows.
        first = known.setdefault(row.subject_id, row)
        first.former_names = [*first.former_names, *row.former_names, row.name]

    def draw(pk: str) -> SafeString:
        text, keys = for_reader(texts[pk], targets[pk], known)

        def destination(link: WikiLink) -> markdown.Destination | None:
            if link.name not in keys:
                return None
            return markdown.Destination(reader.url("wiki-page", link.name), link.name)

        return markdown.prose(text, link=destination)

    return {pk: draw(pk) for pk in texts}
