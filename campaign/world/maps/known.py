"""Maps and pins as a reader knows them. All of it comes from `Fact` and `KnownSubject`."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from django.db.models import QuerySet

from campaign.core.refusals import NotFound
from campaign.core.rows import names
from campaign.world.knowledge.models import Fact, KnownSubject
from campaign.world.maps.player import PINS
from campaign.world.pictures.player import PICTURES
from campaign.world.wiki.pages import subjects_known
from campaign.world.wiki.readers import Reader


@dataclass(frozen=True)
class KnownMap:
    key: str
    subject: KnownSubject
    caption: str
    width: int
    height: int

    @property
    def name(self) -> str:
        return self.caption or f"Map of {self.subject.name}"


@dataclass(frozen=True)
class KnownPin:
    key: str
    map: KnownMap
    subject: KnownSubject
    leads_to: KnownMap | None
    label: str
    x: float
    y: float

    @property
    def bare(self) -> bool:
        return self.subject.subject_id == self.map.subject.subject_id

    @property
    def name(self) -> str:
        return self.label or (self.leads_to if self.leads_to and self.bare else self.subject).name


def map_facts(reader: Reader) -> QuerySet[Fact]:
    return Fact.objects.filter(character__in=reader.ids, kind=PICTURES.kind, details__map=True)


def known_maps(reader: Reader, keys: Collection[str] | None = None) -> dict[str, KnownMap]:
    """All of them or those with these keys, in order of name."""
    facts = map_facts(reader) if keys is None else map_facts(reader).filter(thing__in=keys)
    subjects = subjects_known(reader, {fact.page_id for fact in facts})
    maps = (
        KnownMap(
            fact.thing,
            subjects[fact.page_id],
            *(fact.details[name] for name in ("caption", "width", "height")),
        )
        for fact in facts
    )
    return {each.key: each for each in sorted(maps, key=_by_name)}


def map_with_pins(reader: Reader, key: str) -> tuple[KnownMap, list[KnownPin]]:
    facts = Fact.objects.filter(character__in=reader.ids, kind=PINS.kind, details__map=key)
    maps = known_maps(reader, {key, *maps_named_by(facts)})
    if key not in maps:
        raise NotFound()
    subjects = subjects_known(reader, {fact.page_id for fact in facts})
    return maps[key], known_pins(facts, maps, subjects)


def maps_named_by(pins: Iterable[Fact]) -> set[str]:
    return {key for fact in pins for end in ("map", "leads_to") if (key := fact.details[end])}


def known_pins(
    facts: Iterable[Fact], maps: Mapping[str, KnownMap], subjects: Mapping[str, KnownSubject]
) -> list[KnownPin]:
    """In order of name. Of two characters' copies of a pin, one that leads somewhere is used."""
    chosen = {fact.thing: fact for fact in sorted(facts, key=lambda f: bool(f.details["leads_to"]))}
    pins = (
        KnownPin(
            fact.thing,
            maps[fact.details["map"]],
            subjects[fact.page_id],
            maps.get(fact.details["leads_to"]),
            *(fact.details[name] for name in ("label", "x", "y")),
        )
        for fact in chosen.values()
    )
    return sorted(pins, key=_by_name)


def _by_name(thing: KnownMap | KnownPin) -> tuple[str, str]:
    return names.searchable(thing.name), thing.key
