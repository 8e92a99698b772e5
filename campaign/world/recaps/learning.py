"""What the whole party learned in one game session.

The journal holds true names and secrets, so it only says which rows to ask about. Every word comes
from `party_subjects` and `party_facts`.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.hooks import Registry
from campaign.core.journal.models import UNDO, Touch, Use
from campaign.core.journal.queries import entries
from campaign.core.rows.keys import key_of
from campaign.core.rows.wikilinks import as_plain_text, opening_of
from campaign.core.subjects.models import SubjectKind
from campaign.world.knowledge.kinds import DESCRIPTIONS, SECRETS
from campaign.world.knowledge.models import Acquaintance, Reveal
from campaign.world.party.queries import PartyFact, party_facts, party_subjects

# Of the rows that a game session wrote, the latest. An import may have written thousands.
MOST_ROWS = 2_000


class Heading(StrEnum):
    MET = "People and places"
    FOUND_OUT = "What you found out"
    QUESTS = "Quests"
    CLOCKS = "Clocks"


@dataclass(frozen=True)
class Learned:
    heading: Heading
    # What the party calls the subject, if it has one and they agree on a name.
    name: str
    text: str


@dataclass(frozen=True)
class Telling:
    """How a recap tells of one kind of `Fact`."""

    kind: str
    heading: Heading
    in_words: Callable[[PartyFact], str]
    # Whether a change to one that they already knew is news, as a clock's tick is.
    moves: bool = False


TELLINGS = Registry[Telling]()
# News that is no `Fact`. Each is given the ids of the subjects that were written or revealed.
SUBJECT_NEWS = Registry[Callable[[Campaign, Collection[str]], Iterable[Learned]]]()


def _clock(fact: PartyFact) -> str:
    return "{label}, {filled} of {segments}".format_map(fact.details)


TELLINGS.add(Telling(SECRETS.kind, Heading.FOUND_OUT, lambda fact: fact.text))
TELLINGS.add(Telling("clock", Heading.CLOCKS, _clock, moves=True))


def learned_in(campaign: Campaign, game_session: int) -> list[Learned]:
    """As the party knows it today, by heading."""
    live = entries(campaign, game_session=game_session, undone=False).exclude(kind=UNDO)
    writes = Touch.objects.filter(entry__in=live.values("id"), use=Use.WROTE)
    written = list(writes.order_by("-serial").values_list("row", flat=True)[:MOST_ROWS])
    met = _met(writes.filter(row__in=written, model=Acquaintance._meta.label_lower))
    revealed = set(Reveal.objects.filter(id__in=written).values_list("thing", flat=True))
    found = [
        *_subjects(campaign, met),
        *(line for news in SUBJECT_NEWS for line in news(campaign, [*met, *written])),
        *_facts(campaign, revealed, set(map(key_of, written))),
    ]
    return sorted(_joined(found), key=lambda line: list(Heading).index(line.heading))


def _joined(lines: Iterable[Learned]) -> Iterator[Learned]:
    """One line for all that a heading has about one name."""
    texts: dict[tuple[Heading, str], list[str]] = defaultdict(list)
    for line in lines:
        if line.name:
            texts[line.heading, line.name] += filter(None, [line.text])
        else:
            yield line
    for (heading, name), each in texts.items():
        sentences = (text + "." * (text[-1].isalnum() or text[-1] == ")") for text in each)
        yield Learned(heading, name, " ".join(sentences))


def _met(writes: QuerySet[Touch]) -> list[str]:
    """The subjects that somebody was shown, or given another name for."""
    rows = []
    for row, before, after in writes.values_list("row", "before", "after"):
        was, now = before or {}, after or {}
        renamed = len(now.get("former_names", [])) > len(was.get("former_names", []))
        if renamed or (now.get("revealed") and not was.get("revealed")):
            rows.append(row)
    known = Acquaintance.objects.filter(id__in=rows).order_by("serial")
    return list(dict.fromkeys(known.values_list("subject", flat=True)))


def _subjects(campaign: Campaign, ids: list[str]) -> Iterator[Learned]:
    known = party_subjects(campaign, ids)
    facts = party_facts(campaign, kind=DESCRIPTIONS.kind, subject__in=list(known))
    described = {fact.subject_id: opening_of(fact.text) for fact in facts}
    for pk in ids:
        if pk in known and known[pk].revealed:
            heading = Heading.QUESTS if known[pk].kind == SubjectKind.QUEST else Heading.MET
            yield Learned(heading, known[pk].name, described.get(pk, ""))


def _facts(campaign: Campaign, revealed: set[str], changed: set[str]) -> Iterator[Learned]:
    tellings = {each.kind: each for each in TELLINGS}
    facts = party_facts(campaign, kind__in=list(tellings), thing__in=revealed | changed)
    news = [fact for fact in facts if fact.thing in revealed or tellings[fact.kind].moves]
    known = party_subjects(campaign, {fact.subject_id for fact in news if fact.subject_id})
    for fact in news:
        telling, subject = tellings[fact.kind], known.get(fact.subject_id or "")
        words = as_plain_text(telling.in_words(fact))
        yield Learned(telling.heading, subject.name if subject else "", words)
