"""Reveals on the timeline. Each is shown, and worded, only by what its characters still know."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from django.db.models import Exists, F, Func, IntegerField, OuterRef, Q, QuerySet, Value
from django.db.models.functions import Concat
from django.utils.text import capfirst

from campaign.core.campaigns.lookups import by_id
from campaign.core.campaigns.models import Campaign
from campaign.core.characters.models import Character
from campaign.core.journal.unit_of_work import Write
from campaign.core.rows.keys import key_of
from campaign.world.events.milestones import Chronicle, Wording
from campaign.world.events.models import Milestone
from campaign.world.events.naming import Named, gist, named_for
from campaign.world.knowledge.models import Acquaintance, Fact, KnownSubject, Reveal
from campaign.world.knowledge.telling import words_in
from campaign.world.wiki.readers import Reader

_LEADS_TO_NAME = {"secret": "about", "event": "about", "pin": "for"}


def _revealed(writes: Sequence[Write]) -> dict[str, Milestone]:
    """One for each thing, however many characters learned it together."""
    groups: dict[tuple[str, str], list[Reveal | Acquaintance]] = defaultdict(list)
    for old, new in writes:
        if isinstance(new, Reveal) and not old:
            groups[new.thing, new.date].append(new)
        elif isinstance(new, Acquaintance) and new.revealed and not getattr(old, "revealed", False):
            groups[key_of(new.subject_id), new.date].append(new)
    return {
        min(row.key for row in rows): Milestone(
            thing=thing, date=date, characters=sorted(row.character_id for row in rows)
        )
        for (thing, date), rows in groups.items()
    }


def _visible(campaign: Campaign, reader: Reader | None) -> Q:
    def held(rows: QuerySet[Any]) -> Exists:
        among = Func(
            OuterRef("characters"),
            F("character"),
            function="array_position",
            output_field=IntegerField(),
        )
        rows = rows.alias(among=among).filter(among__isnull=False, date=OuterRef("date"))
        return Exists(rows.filter(character__in=reader.ids) if reader else rows)

    subject = Concat(Value(campaign.id), OuterRef("thing"))
    facts = Fact.objects.filter(campaign=campaign, thing=OuterRef("thing"))
    known = Q(held(facts) | held(KnownSubject.objects.filter(subject=subject, revealed=True)))
    # The first test is implied by the second, and is far quicker.
    return Q(characters__overlap=reader.ids) & known if reader else known


def _words(
    campaign: Campaign, reader: Reader | None, rows: Sequence[Milestone]
) -> Iterator[Wording]:
    learners = {pk for row in rows for pk in row.characters if not reader or pk in reader.ids}
    pairs = [pk + row.thing for row in rows for pk in row.characters if pk in learners]
    facts, subjects = Fact.objects.in_bulk(pairs), KnownSubject.objects.in_bulk(pairs)
    known: Mapping[str, Fact | KnownSubject] = facts | subjects
    ends = {row.subject_id for row in known.values()} | {row.other_id for row in facts.values()}
    named = named_for(campaign, reader, [pk for pk in ends if pk])
    party = sorted(by_id(Character, learners).values(), key=lambda each: each.serial)
    for row in rows:
        held = ((who, known.get(who.id + row.thing)) for who in party if who.id in row.characters)
        theirs = {who: what for who, what in held if what and what.date == row.date}
        # It can have been taken back in the instant since the page was chosen.
        what = next(iter(theirs.values()), None)
        yield Wording(*_described(what, named), characters=[who.name for who in theirs])


def _described(
    what: Fact | KnownSubject | None, named: Mapping[str, Named]
) -> tuple[str, str, str]:
    """Its title, its address and its text."""
    page = named.get(what.subject_id or "") if what else None
    name, url = (page.name, page.url) if page else ("", "")
    if not isinstance(what, Fact):
        return name, url, ""
    label = words_in(what.details)
    if other := named.get(what.other_id or ""):
        return f"{name} {label} {other.name}", url, ""
    kind = f"{'an' if what.kind[0] in 'aeiou' else 'a'} {what.kind}"
    title = f"{kind} {_LEADS_TO_NAME.get(what.kind, 'of')} {name}" if name else kind
    return capfirst(title), url, label or gist(what.text)


REVEALS = Chronicle(
    kind="reveal",
    singular="Learned",
    plural="What was learned",
    models=(Reveal, Acquaintance),
    find=_revealed,
    sign=Q(model__in=[Reveal._meta.label_lower, Acquaintance._meta.label_lower]),
    visible=_visible,
    words=_words,
)
