"""How each kind of thing is put, once the whole party knows it. A kind with none is no news."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.text import Truncator

from campaign.core.hooks import Registry
from campaign.core.rows.wikilinks import as_plain_text
from campaign.world.announcements.models import Topic
from campaign.world.knowledge.kinds import SECRETS
from campaign.world.party.queries import PartyFact

MOST_QUOTED = 1_000


@dataclass(frozen=True)
class Headline:
    kind: str
    # Given the fact, and the party's names for its subject and its other end. Either may be blank.
    words: Callable[[PartyFact, str, str], str]
    topic: Topic = Topic.REVEAL
    # Whether one that is added to a page that they have is news too, with no reveal.
    when_added: bool = False


HEADLINES = Registry[Headline]()


def quoted(markdown: str) -> str:
    return Truncator(as_plain_text(markdown[: 4 * MOST_QUOTED])).chars(MOST_QUOTED)


def headed(heading: str, text: str) -> str:
    return f"{heading}: {text}" if text else heading


def _of(name: str) -> str:
    return f" ({name})" if name else ""


def _secret(fact: PartyFact, name: str, _: str) -> str:
    return headed(f"A secret about {name}", quoted(fact.text))


def _picture(fact: PartyFact, name: str, _: str) -> str:
    caption = fact.details.get("caption", "")
    if fact.details.get("pdf"):
        return headed(f"A document about {name}", caption)
    # One with a caption may be of something else, such as their letter.
    return headed(f"A picture{_of(name)}", caption) if caption else f"A picture of {name}"


def _tie(fact: PartyFact, name: str, other: str) -> str:
    return f"{name} — {fact.details['label']} — {other}"


def _clock(fact: PartyFact, name: str, _: str) -> str:
    return headed(f"A clock{_of(name)}", "{label}, {filled} of {segments}".format_map(fact.details))


def _event(fact: PartyFact, name: str, _: str) -> str:
    return headed(f"On the calendar{_of(name)}, {fact.details['label']}", quoted(fact.text))


HEADLINES.add(Headline(SECRETS.kind, _secret))
HEADLINES.add(Headline("picture", _picture))
HEADLINES.add(Headline("tie", _tie))
HEADLINES.add(Headline("clock", _clock))
HEADLINES.add(Headline("event", _event))
