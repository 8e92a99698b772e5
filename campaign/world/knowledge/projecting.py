"""Works out, from the game's rows, what each character knows of some subjects and things."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

import orjson
from django.db.models import Q, QuerySet, Value

from campaign.core.campaigns.lookups import rows_with
from campaign.core.campaigns.models import Campaign
from campaign.core.rows import names
from campaign.core.rows.keys import KEY_PATTERN, key_of
from campaign.core.rows.models import GameRow
from campaign.core.rows.prepared import Columns, prepared
from campaign.core.subjects.models import Subject, SubjectKind
from campaign.world.knowledge.kinds import KNOWABLES, Knowable
from campaign.world.knowledge.models import Acquaintance, Fact, KnownSubject, Reveal
from campaign.world.knowledge.names import FIRST_NAME, Pair, for_reader, pair_id
from campaign.world.knowledge.sources import NAME_SOURCES
from campaign.world.links.queries import targets_in

_PICTURE = re.compile(rf"\bpicture:({KEY_PATTERN})\b")

# A kind of thing, and the column by which to look for one.
type Way = tuple[Knowable, str]


class Things:
    """Some knowable things, and who has been shown each."""

    def __init__(
        self, campaign: Campaign, *, on: Collection[str] = (), ids: Collection[str] = ()
    ) -> None:
        self.campaign = campaign
        self.kinds: dict[GameRow, Knowable] = {}
        self.kinds |= _found(ids, tuple((knowable, "id") for knowable in KNOWABLES))
        self.kinds |= _found(on, tuple((each, end) for each in KNOWABLES for end in each.ends))
        # By the thing's key and then by character, the game date.
        self.shown: dict[str, dict[str, str]] = defaultdict(dict)
        for reveal in rows_with(Reveal, "thing", [thing.key for thing in self.kinds], campaign):
            self.shown[reveal.thing][reveal.character_id] = reveal.date
        # By the thing's key and the character, what `Knowable.details_given` adds.
        self.added: dict[tuple[str, str], Mapping[str, Any]] = {}
        self._apply_dependencies()

    def _apply_dependencies(self) -> None:
        """Reads the `Fact`s that things depend on. `refreshing.py` returns if those change."""
        needs = {
            thing: {
                name: key_of(other)
                for name in knowable.depends_on
                if (other := thing.serializable_value(name))
            }
            for thing, knowable in self.kinds.items()
            if knowable.depends_on and self.shown[thing.key]
        }
        if not needs:
            return
        keys = {key for theirs in needs.values() for key in theirs.values()}
        facts = Fact.objects.filter(campaign=self.campaign, thing__in=keys)
        known = {
            (fact["character"], fact["thing"]): fact
            for fact in facts.values("character", "thing", "subject", "details")
        }
        for thing, theirs in needs.items():
            for who in list(self.shown[thing.key]):
                had = {name: known[who, key] for name, key in theirs.items() if (who, key) in known}
                if (added := self.kinds[thing].details_given(thing, had)) is None:
                    del self.shown[thing.key][who]
                else:
                    self.added[thing.key, who] = added

    def live(self) -> Iterator[tuple[Any, Knowable]]:
        return (each for each in self.kinds.items() if not getattr(each[0], "archived", False))


def _found(wanted: Collection[str], ways: tuple[Way, ...]) -> dict[GameRow, Knowable]:
    """A query for each way that finds something, since PostgreSQL plans an OR of them badly."""
    fruitful = sorted(set(_fruitful(wanted, ways=ways))) if wanted else []
    return {
        row: knowable
        for knowable, column in (ways[number] for (number,) in fruitful)
        for row in _rows(wanted, knowable=knowable, column=column)
    }


@prepared
def _fruitful(wanted: Collection[str], *, ways: tuple[Way, ...]) -> Columns:
    """The number of the way, for each row that any of them finds. Most find none."""
    one, *others = (
        _rows.build(wanted, knowable=knowable, column=column).values_list(Value(number))
        for number, (knowable, column) in enumerate(ways)
    )
    return one.union(*others, all=True)


@prepared
def _rows(wanted: Collection[str], *, knowable: Knowable, column: str) -> QuerySet[Any]:
    return knowable.model.objects.filter(Q((f"{column}__in", wanted)), **knowable.fixed)


def revealable_thing(campaign: Campaign, key: str) -> GameRow | None:
    """The secret, picture, tie or other such thing that has this key."""
    ways = tuple((knowable, "id") for knowable in KNOWABLES if knowable.revealable)
    return next(iter(_found([campaign.id_of(key)], ways)), None)


def known_subjects(subjects: Collection[str], things: Things) -> list[KnownSubject]:
    """`things` are all those on these subjects."""
    told = {
        (row.character_id, row.subject_id): row
        for row in rows_with(Acquaintance, "subject", subjects)
    }
    pairs: set[Pair] = {pair for pair, row in told.items() if row.revealed}
    for thing, knowable in things.live():
        pairs |= {(who, end) for who in things.shown[thing.key] for end in knowable.ends_of(thing)}
    # The names that each has for each. An empty one stands for the name that it goes by today.
    heard: dict[Pair, set[str]] = defaultdict(set)
    found = {pk: rest for pk, *rest in _described(subjects)}
    # No game shows the name of a free page.
    in_play = [pk for pk, (_, kind, *_) in found.items() if kind != SubjectKind.PAGE]
    for source in NAME_SOURCES if in_play else ():
        for shown in source.showing(in_play):
            heard[shown.character, shown.subject].add(shown.copy)

    # Archiving takes away all that was revealed. A name that is still shown elsewhere stays.
    pairs = {pair for pair in pairs if pair[1] in found and not found[pair[1]][0]}
    for pair in pairs:
        heard[pair].add("")

    known, untold = [], Acquaintance()
    for (character, subject), copies in heard.items():
        _, kind, true_name, first_name = found[subject]
        row = told.get((character, subject), untold)
        name = row.name or (first_name if copies & {"", first_name} else min(copies))
        # Whatever others call a character, their own player has their present name.
        name = true_name if character == subject else name
        revealed = row.revealed and (character, subject) in pairs
        seen = {"kind": kind, "name": name, "former_names": row.former_names}
        seen |= {"revealed": revealed, "date": row.date if revealed else ""}
        known.append(
            KnownSubject(
                id=pair_id(character, subject),
                campaign=things.campaign,
                character_id=character,
                subject_id=subject,
                searchable=names.searchable(name),
                digest=_digest([key_of(subject), seen]),
                **seen,
            )
        )
    return known


@prepared
def _described(subjects: Collection[str]) -> Columns:
    rows = Subject.objects.filter(id__in=subjects)
    return rows.values_list("id", "archived", "kind", "name", FIRST_NAME)


@prepared
def _known_and_live(subjects: Collection[str]) -> QuerySet[KnownSubject]:
    return KnownSubject.objects.filter(subject__in=subjects, subject__archived=False)


def facts(things: Things) -> list[Fact]:
    """Reads `KnownSubject`, so that must be up to date."""
    live = list(things.live())
    ends = {end for thing, knowable in live for end in knowable.ends_of(thing)}
    known = _known(_known_and_live(ends) if ends else [])
    readers = [
        (thing, knowable, _readers(thing, knowable, things, known)) for thing, knowable in live
    ]
    texts = [t.id for t, k, who in readers if who and k.text and "[[" in getattr(t, k.text)]
    targets = targets_in(things.campaign, texts)
    bound = {target for each in targets.values() for target in each.values()}
    linked = _known(rows_with(KnownSubject, "subject", bound))
    return [
        _fact(
            thing,
            knowable,
            character,
            date,
            targets[thing.id],
            linked[character],
            known[character],
            things.added.get((thing.key, character), {}),
        )
        for thing, knowable, who in readers
        for character, date in who.items()
    ]


def _known(rows: Iterable[KnownSubject]) -> dict[str, dict[str, KnownSubject]]:
    """By character, and then by subject."""
    known: dict[str, dict[str, KnownSubject]] = defaultdict(dict)
    for row in rows:
        known[row.character_id][row.subject_id] = row
    return known


def _readers(
    thing: GameRow,
    knowable: Knowable,
    things: Things,
    known: Mapping[str, Mapping[str, KnownSubject]],
) -> dict[str, str]:
    """Each character who knows it, and the game date on which they learned it."""
    ends, shown = knowable.ends_of(thing), things.shown[thing.key]
    if not ends:
        return dict(shown)
    readers = {}
    for character, theirs in known.items():
        if all(end in theirs for end in ends):
            if character in shown:
                readers[character] = shown[character]
            elif theirs[ends[0]].revealed and knowable.comes_with_subject(thing):
                readers[character] = theirs[ends[0]].date
    return readers


def _fact(
    thing: GameRow,
    knowable: Knowable,
    character: str,
    date: str,
    targets: Mapping[str, str],
    linked: Mapping[str, KnownSubject],
    known: Mapping[str, KnownSubject],
    added: Mapping[str, Any],
) -> Fact:
    ends = knowable.ends_of(thing)
    text, links = for_reader(knowable.text_of(thing), targets, linked)
    seen = {"kind": knowable.kind, "thing": thing.key, "date": date, "text": text, "links": links}
    details = {**knowable.details(thing), **added}
    if ends and known[ends[0]].revealed:
        details |= knowable.details_with_subject(thing)
    return Fact(
        id=pair_id(character, thing.id),
        campaign_id=thing.campaign_id,
        character_id=character,
        subject_id=ends[0] if ends else None,
        other_id=ends[1] if len(ends) > 1 else None,
        serial=thing.serial,
        pictures=sorted(set(_PICTURE.findall(text))),
        details=details,
        digest=_digest([list(map(key_of, ends)), seen, details]),
        **seen,
    )


def _digest(seen: Sequence[Any]) -> int:
    return int.from_bytes(hashlib.blake2b(orjson.dumps(seen), digest_size=8).digest(), signed=True)
