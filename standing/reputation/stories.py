"""What a character was told of each Reputation entry that they can see."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.http import HttpResponse

from campaign.core.campaigns.models import Game
from campaign.core.refusals import NotFound
from campaign.transfer.exports.keepsake import Keepsake
from campaign.web.access import SeatRequest
from campaign.web.plugs import panel
from campaign.world.wiki.pages import KnownPage
from campaign.world.wiki.readers import Reader, reader_paths
from standing.reputation.models import Reputation
from standing.reputation.player import KnownReputation, known_reputation
from standing.reputation.secrecy import opening_words
from standing.tracking.earlier import only_text
from standing.tracking.models import Told
from standing.tracking.reading import LATEST, for_the_gm, story_page
from standing.tracking.stories import Story, newest


def story_of(reader: Reader, reputation: str, start: int, count: int) -> Story:
    for who, entry in _entries(reader):
        if entry["id"] == reputation:
            return _story(reader, who, entry, start, count)
    raise NotFound()


def _entries(reader: Reader) -> Iterator[tuple[str, KnownReputation]]:
    for who, entries in known_reputation(reader.campaign, reader.ids).items():
        yield from ((who, entry) for entry in entries)


def _story(reader: Reader, who: str, entry: KnownReputation, start: int, count: int) -> Story:
    told = Told.objects.filter(reputation=reader.campaign.id_of(entry["id"]))
    earlier = only_text().filter(character=who, text__startswith=opening_words(entry["name"]))
    lines, more = newest(told, earlier, start, count)
    return Story(who, reader.characters[who], entry["id"], entry["name"], lines, more, True)


@panel(KnownPage, "player/standing/reputation/of_subject.html", Game.REPUTATION, order=12)
def in_a_wiki(request: SeatRequest, page: KnownPage) -> dict[str, Any] | None:
    """It goes by the name that they read, which cannot show them that two names are one."""
    if page.reader.offline:
        return None
    found = [
        (_story(page.reader, who, entry, 0, LATEST), entry)
        for who, entry in _entries(page.reader)
        if entry["name"] == page.name
    ]
    return {"stories": found} if found else None


@panel(Keepsake, "player/standing/tracking/kept.html", Game.REPUTATION, order=21)
def in_a_download(request: SeatRequest, kept: Keepsake) -> dict[str, Any] | None:
    reader = Reader(request.campaign, kept.view.characters, offline=True)
    lines, _ = newest(
        Told.objects.filter(character__in=reader.ids, reputation__isnull=False),
        only_text().filter(character__in=reader.ids, about=None),
    )
    # A line from an earlier release has only its opening words to say what it is about.
    about = defaultdict(list)
    for line in lines:
        about[line.character_id, line.reputation_id or f"{line.name}: "].append(line)
    found = []
    for who, entry in _entries(reader):
        key, name = entry["id"], entry["name"]
        own = about[who, request.campaign.id_of(key)] + about[who, opening_words(name)]
        found.append(Story(who, reader.characters[who], key, name, own, of_reputation=True))
    return {"title": "Why your Reputation changed", "stories": found} if found else None


@panel(Reputation, "gm/standing/tracking/reasons.html", Game.REPUTATION)
def reasons(request: SeatRequest, entry: Reputation) -> dict[str, Any] | None:
    return for_the_gm(Told.objects.filter(reputation=entry), request)


def whole_story(request: SeatRequest, reader: Reader, reputation: str) -> HttpResponse:
    def read(start: int, count: int) -> Story:
        return story_of(reader, reputation, start, count)

    return story_page(request, reader, Game.REPUTATION, read)


player_urls, gm_urls = reader_paths(
    ("stories/reputation/<key:reputation>/", whole_story, "reputation-story")
)
