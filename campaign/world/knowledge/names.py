"""What characters call a subject. Nothing that a player reads may use `subject.name`."""

import re
from collections.abc import Collection, Iterable, Mapping

from django.db.models import OuterRef, Subquery, Value
from django.db.models.functions import Coalesce, NullIf

from campaign.core.campaigns.lookups import by_id
from campaign.core.campaigns.models import Seat
from campaign.core.characters.models import Character
from campaign.core.rows import names
from campaign.core.rows.keys import key_of
from campaign.core.rows.prepared import Columns, prepared
from campaign.core.rows.wikilinks import PATTERN, WikiLink
from campaign.core.subjects.models import Subject
from campaign.world.knowledge.models import Acquaintance, KnownSubject

# A character's id and a subject's.
type Pair = tuple[str, str]

# Of a `Subject`: the name that a character is given on first hearing of it.
FIRST_NAME = Coalesce(NullIf("profile__known_as", Value("")), "name")


def pair_id(character: str, known: str) -> str:
    """The id of a `KnownSubject` or a `Fact`."""
    return character + key_of(known)


def known_name(character: str, subject: str) -> Coalesce:
    """For a query of a `NameSource`: `known_names`, of the two that these fields refer to."""
    pair = {"character": OuterRef(character), "subject": OuterRef(subject)}
    return Coalesce(
        Subquery(KnownSubject.objects.filter(**pair).values("name")),
        Subquery(Subject.objects.filter(id=OuterRef(subject)).values_list(FIRST_NAME)),
    )


def known_names(pairs: Collection[Pair]) -> dict[Pair, str]:
    """The name that each character has for each subject, or would be given now."""
    if not pairs:
        return {}
    held = names_held(pairs)
    if own := [who for who, subject in pairs if who == subject]:
        held |= {(pk, pk): row.name for pk, row in by_id(Character, own).items()}
    if new := {pair[1] for pair in pairs if pair not in held}:
        # They keep their name for a subject that is archived.
        told = Acquaintance.objects.filter(subject__in=new, subject__archived=True).exclude(name="")
        kept = {(a, b): name for a, b, name in told.values_list("character", "subject", "name")}
        first = first_names(new)
        held |= {pair: kept.get(pair) or first[pair[1]] for pair in pairs if pair not in held}
    return {pair: held[pair] for pair in pairs}


def names_for(seat: Seat, subjects: Collection[str]) -> dict[str, str]:
    """For a page that a GM and players share. A player has the best name that they know."""
    found = Subject.objects.filter(id__in=subjects).values_list("id", "name", FIRST_NAME)
    if seat.is_gm or not subjects:
        return {pk: name for pk, name, _ in found}
    played = Character.objects.filter(player=seat, archived=False).order_by("serial")
    own = dict(played.values_list("id", "name"))
    pairs = [(who, subject) for who in own for subject in subjects]
    held, given = names_held(pairs), known_names(pairs)
    called = {}
    for pk, true_name, first_name in found:
        theirs = [held[who, pk] for who in own if (who, pk) in held]
        theirs = theirs or [given[who, pk] for who in own] or [first_name]
        called[pk] = own.get(pk) or (true_name if true_name in theirs else theirs[0])
    return called


def shared_names(readers: Collection[str], subjects: Collection[str]) -> dict[str, str]:
    """For one text that all these characters read: the name of each that gives away the least."""
    given = known_names([(who, subject) for who in readers for subject in subjects])
    found = Subject.objects.filter(id__in=subjects).values_list("id", "name", FIRST_NAME)
    return {
        pk: safest([given[who, pk] for who in readers if who != pk] or [first], true, first)
        for pk, true, first in found
    }


def safest(called: Iterable[str], true_name: str, first_name: str) -> str:
    """A disguise gives away less than the true name, and an old name less than a new one."""
    return min(called, key=lambda name: (name == true_name, name == first_name, name))


def first_names(subjects: Collection[str]) -> dict[str, str]:
    return dict(_first_names(subjects)) if subjects else {}


@prepared
def _first_names(subjects: Collection[str]) -> Columns:
    return Subject.objects.filter(id__in=subjects).values_list("id", FIRST_NAME)


def names_held(pairs: Collection[Pair]) -> dict[Pair, str]:
    """Leaves out each pair whose character has not heard of the subject."""
    return {(who, subject): name for who, subject, name in _held([pair_id(*p) for p in pairs])}


@prepared
def _held(ids: Collection[str]) -> Columns:
    return KnownSubject.objects.filter(id__in=ids).values_list("character", "subject", "name")


def for_reader(
    text: str, targets: Mapping[str, str], known: Mapping[str, KnownSubject]
) -> tuple[str, list[str]]:
    """A text as a player may have it, and the keys that its links lead to. See `Fact.text`.

    A link works only if they know its target by the name that was typed. Any other is cut down to
    its label, so they cannot tell it from a link to nothing, or learn that two names are one.
    """
    keys: dict[str, None] = {}

    def cut(match: re.Match[str]) -> str:
        link = WikiLink.of(match)
        target = known.get(targets.get(link.typed, ""))
        called = [target.name, *target.former_names] if target else []
        if target is None or names.fold(link.name) not in map(names.fold, called):
            return link.shown
        keys[key_of(target.subject_id)] = None
        return rf"[[{key_of(target.subject_id)}\|{link.shown}]]"

    return PATTERN.sub(cut, text), list(keys)
