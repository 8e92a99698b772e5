"""What there is to find on a subject's page: all of it for a GM, and their part for a character."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.db.models import QuerySet
from django.utils.text import capfirst

from campaign.core.campaigns.models import Campaign
from campaign.core.rows import wikilinks
from campaign.core.rows.markdown import markdown_fields
from campaign.core.rows.prepared import Columns, prepared
from campaign.core.subject_index.rows import model_of
from campaign.core.subjects.models import Profile, Subject, Text, TextKind
from campaign.world.knowledge.kinds import KNOWABLES, Knowable
from campaign.world.knowledge.models import Fact, KnownSubject
from campaign.world.knowledge.names import Pair, pair_id
from campaign.world.search.words import without_markup
from campaign.world.wiki.texts import without_links

# The `details` of a `Knowable` that are words on the page.
_WORDED = ("caption", "label")


@dataclass
class Document:
    kind: str
    name: str
    other_names: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    # Where each text is, and its words. The description comes first.
    passages: list[tuple[str, str]] = field(default_factory=list)

    def add(self, where: str, markdown: str) -> None:
        if words := without_markup(markdown):
            self.passages.append((where, words))


def for_gms(campaign: Campaign, subjects: Collection[str]) -> dict[Pair, Document]:
    found = {pk: Document(kind, name) for pk, kind, name in _live(subjects)}
    for text in sorted(_texts(found), key=lambda t: (t.kind != TextKind.DESCRIPTION, t.serial)):
        found[text.subject_id].add(TextKind(text.kind).label, _links_spelt_out(text.text))
    for model in {model_of(document.kind) for document in found.values()}:
        if fields := markdown_fields(model):
            for pk, *held in model.objects.filter(id__in=found).values_list("id", *fields):
                for name, words in zip(fields, held, strict=True):
                    label = capfirst(getattr(model._meta.get_field(name), "verbose_name", name))
                    found[pk].add(label, _links_spelt_out(words))
    for profile in _profiles(found):
        document = found[profile.subject_id]
        document.other_names = [profile.known_as] if profile.known_as else []
        document.tags = profile.tags
        for labelled in profile.fields:
            document.add(labelled["label"], _links_spelt_out(labelled["value"]))
        document.add("Tags", ", ".join(profile.tags))
    for knowable in KNOWABLES:
        if knowable.model is not Text:
            for thing in sorted(_things(campaign, found, of=knowable), key=lambda t: t.serial):
                if not getattr(thing, "archived", False):
                    _add_thing(found[thing.serializable_value(knowable.ends[0])], knowable, thing)
    return {(campaign.id, pk): document for pk, document in found.items()}


def _add_thing(document: Document, knowable: Knowable, thing: Any) -> None:
    text = _links_spelt_out(getattr(thing, knowable.text)) if knowable.text else ""
    document.add(knowable.kind.capitalize(), _with_details(text, knowable.details(thing)))


def for_characters(pairs: Collection[Pair]) -> dict[Pair, Document]:
    found = {
        (row.character_id, row.subject_id): Document(row.kind, row.name, row.former_names)
        for row in _known([pair_id(*pair) for pair in pairs])
    }
    facts = defaultdict(list)
    characters, subjects = {pair[0] for pair in found}, {pair[1] for pair in found}
    for fact in _facts(subjects, characters):
        facts[fact.character_id, fact.subject_id].append(fact)
    for pair, document in found.items():
        for fact in sorted(facts[pair], key=lambda fact: (fact.kind != "description", fact.serial)):
            document.add(fact.kind.capitalize(), _with_details(without_links(fact), fact.details))
    return found


def _with_details(text: str, details: Mapping[str, Any]) -> str:
    return " ".join([*(str(details.get(name) or "") for name in _WORDED), text])


def _links_spelt_out(text: str) -> str:
    """A GM can find a link by its target's name as well as by its label."""

    def spell(match: re.Match[str]) -> str:
        link = wikilinks.WikiLink.of(match)
        return f"{link.label} ({link.name})" if link.label and link.name else link.shown

    return wikilinks.PATTERN.sub(spell, text)


@prepared
def _live(ids: Collection[str]) -> Columns:
    return Subject.objects.filter(id__in=ids, archived=False).values_list("id", "kind", "name")


@prepared
def _texts(subjects: Collection[str]) -> QuerySet[Text]:
    return Text.objects.filter(subject__in=subjects, archived=False)


@prepared
def _profiles(subjects: Collection[str]) -> QuerySet[Profile]:
    return Profile.objects.filter(subject__in=subjects)


@prepared
def _things(campaign: Campaign, subjects: Collection[str], *, of: Knowable) -> QuerySet[Any]:
    return of.rows(campaign).filter(**{f"{of.ends[0]}__in": subjects})


@prepared
def _known(ids: Collection[str]) -> QuerySet[KnownSubject]:
    return KnownSubject.objects.filter(id__in=ids)


@prepared
def _facts(subjects: Collection[str], characters: Collection[str]) -> QuerySet[Fact]:
    return Fact.objects.filter(subject__in=subjects, character__in=characters)
