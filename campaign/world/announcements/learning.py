"""What the last of the party has just been told.

The entry's writes only say what to ask about. Every word comes from what they all know.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from campaign.core.campaigns.lookups import rows_with
from campaign.core.characters.models import Character
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.subjects.models import SubjectKind
from campaign.world.announcements.announcing import News
from campaign.world.announcements.grounds import calling, grounds_in, knowing
from campaign.world.announcements.headlines import HEADLINES, headed, quoted
from campaign.world.announcements.models import Topic
from campaign.world.knowledge.kinds import DESCRIPTIONS
from campaign.world.knowledge.models import Acquaintance, Fact, KnownSubject, Reveal
from campaign.world.knowledge.refreshing import Learned
from campaign.world.party.common import CommonSubject, PartyFact, common_facts, common_subjects
from campaign.world.party.models import WithheldFact, WithheldSubject
from campaign.world.party.queries import active_characters


@dataclass
class Gains:
    """What somebody was told. It is news if the rest of the party had it already, or got it too."""

    subjects: set[str] = field(default_factory=set)
    things: set[str] = field(default_factory=set)
    # Which pages and names of those subjects, in the words of `grounds.py`.
    grounds: set[str] = field(default_factory=set)


def news_of(work: UnitOfWork, learned: Sequence[Learned[KnownSubject | Fact]]) -> list[News]:
    told, gains = list(_told(work, learned)), _no_longer_withheld(work)
    if not (told or gains.subjects or gains.things):
        return []
    party = active_characters(work.campaign)
    for row, grounds in told:
        if any(row.character_id == each.id for each in party):
            gains.grounds |= grounds
            if isinstance(row, Fact):
                gains.things.add(row.thing)
            else:
                gains.subjects.add(row.subject_id)
    return list(_in_words(work, party, gains))


def _told(
    work: UnitOfWork, learned: Sequence[Learned[KnownSubject | Fact]]
) -> Iterator[tuple[KnownSubject | Fact, set[str]]]:
    """Leaves out what only came back, as when a page is taken out of the archive."""
    writes = work.changes.values()
    introduced = {(r.character_id, r.subject_id) for _, r in writes if isinstance(r, Acquaintance)}
    made = [new for old, new in writes if new and not old]
    shown = {(row.character_id, row.thing) for row in made if isinstance(row, Reveal)}
    added = {row.key for row in made}
    kinds = {each.kind: each for each in HEADLINES}
    for old, new in learned:
        if not (new and (grounds := grounds_in(new) - grounds_in(old))):
            continue
        if isinstance(new, KnownSubject):
            if (new.character_id, new.subject_id) in introduced and (old or new.revealed):
                yield new, grounds
        elif headline := kinds.get(new.kind):
            fresh = headline.when_added and new.thing in added
            if fresh or (new.character_id, new.thing) in shown:
                yield new, grounds


def _no_longer_withheld(work: UnitOfWork) -> Gains:
    """Each of them knew it, but it was not the party's until the GM revealed it again.

    What is still withheld is left out later, with all else that is not the party's.
    """
    gains = Gains()
    for old, _ in work.changes.values():
        if isinstance(old, WithheldFact) and not old.details:
            gains.things.add(old.thing)
        elif isinstance(old, WithheldSubject):
            pk = old.subject_id
            gains.subjects.add(pk)
            gains.grounds |= {calling(pk, name) for name in old.names}
            gains.grounds |= {knowing(pk)} if old.revealed else set()
    return gains


def _in_words(work: UnitOfWork, party: Sequence[Character], gains: Gains) -> Iterator[News]:
    rows = rows_with(Fact, "thing", gains.things, work.campaign)
    facts = common_facts(work.campaign, party, rows)
    others = {row.thing: row.other_id for row in rows}
    ends = {end for fact in facts for end in (fact.subject_id, others[fact.thing]) if end}
    held = rows_with(KnownSubject, "subject", gains.subjects | ends)
    known = {pk: row for pk, row in common_subjects(party, held).items() if row.names}
    met = sorted(gains.subjects & known.keys(), key=lambda pk: (known[pk].names[0], pk))
    pages = [pk for pk in met if known[pk].revealed and knowing(pk) in gains.grounds]

    for pk in met:
        name, *former = known[pk].names
        had = [each for each in former if calling(pk, each) not in gains.grounds]
        if had and calling(pk, name) in gains.grounds:
            grounds = calling(pk, name), calling(pk, had[0])
            yield News(Topic.REVEAL, f"“{had[0]}” is {name}.", grounds=grounds)
    on_pages = common_facts(work.campaign, party, rows_with(Fact, "subject", pages))
    main = {f.subject_id: f.thing for f in on_pages if f.details.get("main")}
    described = {f.subject_id: f for f in on_pages if f.kind == DESCRIPTIONS.kind}
    for pk in pages:
        yield _of_page(pk, known[pk], described.get(pk), main.get(pk, ""))
    for fact in facts:
        if fact.thing not in main.values():
            yield from _of_fact(fact, others[fact.thing], known)


def _of_page(pk: str, subject: CommonSubject, description: PartyFact | None, main: str) -> News:
    name, quest = subject.names[0], subject.kind == SubjectKind.QUEST
    heading = f"A new quest, {name}" if quest else f"You learn of {name}"
    text = headed(heading, quoted(description.text) if description else "")
    grounds = [knowing(pk), calling(pk, name)]
    grounds += [knowing(description.thing)] if description else []
    return News(Topic.QUEST if quest else Topic.REVEAL, text, main, grounds)


def _of_fact(
    fact: PartyFact, other: str | None, known: Mapping[str, CommonSubject]
) -> Iterator[News]:
    """Nothing, where they share no name for its subject."""
    ends = [end for end in (fact.subject_id, other) if end]
    headline = next((each for each in HEADLINES if each.kind == fact.kind), None)
    if headline and all(end in known for end in ends):
        names = [known[end].names[0] for end in ends]
        name, other_name, *_ = *names, "", ""
        picture = fact.thing if fact.kind == "picture" and not fact.details.get("pdf") else ""
        grounds = knowing(fact.thing), *map(calling, ends, names, strict=True)
        yield News(headline.topic, headline.words(fact, name, other_name), picture, grounds)
