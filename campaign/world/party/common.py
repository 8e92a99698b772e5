"""What some characters all know, less what is withheld from the party."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from campaign.core.campaigns.lookups import rows_with
from campaign.core.campaigns.models import Campaign
from campaign.core.characters.models import Character
from campaign.world.knowledge.kinds import without_links
from campaign.world.knowledge.models import Fact, KnownSubject, Reveal
from campaign.world.party.models import WithheldFact, WithheldSubject


class CommonSubject(NamedTuple):
    # Those that they share, if any. The latest is first.
    names: list[str]
    kind: str
    revealed: bool


class PartyFact(NamedTuple):
    kind: str
    thing: str
    subject_id: str | None
    # Markdown, with each link cut down to its label.
    text: str
    # Only the details that all of them have.
    details: dict[str, Any]

    @classmethod
    def of(cls, first: Fact, *others: Fact) -> PartyFact:
        """Given each character's copy of one thing."""
        details = {
            name: value
            for name, value in first.details.items()
            if all((name, value) in fact.details.items() for fact in others)
        }
        return cls(first.kind, first.thing, first.subject_id, without_links(first.text), details)


def common_subjects(
    who: Sequence[Character], rows: Iterable[KnownSubject]
) -> dict[str, CommonSubject]:
    """By id, the subjects of these rows that all these characters know."""
    copies = _held_by_all(who, rows, "subject_id")
    withheld = defaultdict(list)
    for row in rows_with(WithheldSubject, "subject", list(copies)):
        withheld[row.subject_id].append(row)
    common = {}
    for pk, theirs in copies.items():
        first, *others = ([row.name, *reversed(row.former_names)] for row in theirs)
        kept_back = {name for row in withheld[pk] for name in row.names}
        names = [n for n in first if n not in kept_back and all(n in each for each in others)]
        revealed = all(row.revealed for row in theirs) and not any(w.revealed for w in withheld[pk])
        common[pk] = CommonSubject(names, theirs[0].kind, revealed)
    return common


def common_facts(
    campaign: Campaign, who: Sequence[Character], rows: Iterable[Fact]
) -> list[PartyFact]:
    """Those of these rows' things that all these characters know, oldest first."""
    copies = _held_by_all(who, sorted(rows, key=lambda row: row.serial), "thing")
    facts = {thing: PartyFact.of(*theirs) for thing, theirs in copies.items()}
    for row in rows_with(WithheldFact, "thing", list(facts), campaign):
        if not row.details:
            facts.pop(row.thing, None)
        for name in row.details if row.thing in facts else ():
            facts[row.thing].details.pop(name, None)
    unrevealed = _only_with_a_withheld_subject(campaign, who, facts.values())
    return [fact for fact in facts.values() if fact.thing not in unrevealed]


def _only_with_a_withheld_subject(
    campaign: Campaign, who: Sequence[Character], facts: Collection[PartyFact]
) -> set[str]:
    """Such as its description, even one that is written later."""
    pages = list({fact.subject_id for fact in facts if fact.subject_id})
    withheld = {r.subject_id for r in rows_with(WithheldSubject, "subject", pages) if r.revealed}
    things = [fact.thing for fact in facts if fact.subject_id in withheld]
    reveals = rows_with(Reveal, "thing", things, campaign)
    told = Counter(row.thing for row in reveals if any(row.character_id == c.id for c in who))
    return {thing for thing in things if told[thing] < len(who)}


def _held_by_all[Row: KnownSubject | Fact](
    who: Sequence[Character], rows: Iterable[Row], column: str
) -> dict[str, list[Row]]:
    """Each character's copy, in the party's order."""
    copies: dict[str, dict[str, Row]] = defaultdict(dict)
    for row in rows:
        copies[getattr(row, column)][row.character_id] = row
    return {
        key: [theirs[each.id] for each in who]
        for key, theirs in copies.items()
        if who and all(each.id in theirs for each in who)
    }
