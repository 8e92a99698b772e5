"""What characters call a subject. Nothing that a player reads may use `subject.name`."""

import re
from collections.abc import Collection, Mapping

from django.db.models import Value
from django.db.models.functions import Coalesce, NullIf

from campaign.core.rows import names
from campaign.core.rows.keys import key_of
from campaign.core.rows.prepared import Columns, prepared
from campaign.core.rows.wikilinks import PATTERN, WikiLink
from campaign.core.subjects.models import Subject
from campaign.world.knowledge.models import KnownSubject

# A character's id and a subject's.
type Pair = tuple[str, str]

# Of a `Subject`: the name that a character is given on first hearing of it.
FIRST_NAME = Coalesce(NullIf("profile__known_as", Value("")), "name")


def pair_id(character: str, known: str) -> str:
    """The id of a `KnownSubject` or a `Fact`."""
    return character + key_of(known)


def known_names(pairs: Collection[Pair]) -> dict[Pair, str]:
    """The name that each character has for each subject, or would be given now."""
    if not pairs:
        return {}
    held = dict(_held([pair_id(*pair) for pair in pairs]))
    first = first_names({pair[1] for pair in pairs if pair_id(*pair) not in held})
    return {pair: held.get(pair_id(*pair)) or first[pair[1]] for pair in pairs}


def first_names(subjects: Collection[str]) -> dict[str, str]:
    return dict(Subject.objects.filter(id__in=subjects).values_list("id", FIRST_NAME))


@prepared
def _held(ids: Collection[str]) -> Columns:
    return KnownSubject.objects.filter(id__in=ids).values_list("id", "name")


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
