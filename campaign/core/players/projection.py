"""Works out all that a seat's player knows, and the digests that show when it has changed."""

import hashlib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import orjson
from django.db import connection
from django.db.models import Model, QuerySet

from campaign.core import pushing
from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Campaign, Seat
from campaign.core.characters.models import Character
from campaign.core.players.sections import SECTIONS, CharacterSection, TableSection, sections_of
from campaign.core.rows.caching import read_only
from campaign.core.rows.keys import key_of
from campaign.core.rows.prepared import Columns, prepared

FRAME = ""

# By id, the names of the fields that changed, for each row that was neither made nor removed.
type Edited = Mapping[str, set[str]]


@dataclass
class View:
    """What some characters know. `values` gains each section by name as it is projected."""

    campaign: Campaign
    # Their names, by id.
    characters: dict[str, str]
    values: dict[str, Any] = field(default_factory=dict)

    def digests(self) -> dict[str, str]:
        """By section. Where each character has a value, their digests are joined by spaces."""
        digests = {FRAME: self.frame_digest()}
        for section in (s for s in SECTIONS if s.name in self.values):
            value = self.values[section.name]
            shares = [value] if isinstance(section, TableSection) else [[own] for own in value]
            digests[section.name] = " ".join(map(digest_of, shares))
        return digests

    def frame_digest(self) -> str:
        """Covers the campaign, its sections and the characters. If it changes, all is redone."""
        names = [section.name for section in sections_of(self.campaign)]
        return digest_of([self.campaign.name, names, list(self.characters.items())])

    def as_json(self) -> dict[str, Any]:
        characters = [{"id": key_of(pk), "name": name} for pk, name in self.characters.items()]
        known = {"id": self.campaign.id, "name": self.campaign.name, "characters": characters}
        for section in (s for s in sections_of(self.campaign) if s.name in self.values):
            value = self.values[section.name]
            if isinstance(section, TableSection):
                known[section.name] = value
            else:
                for character, own in zip(characters, value, strict=True):
                    character[section.name] = own
        return known


@read_only()
def project(
    campaign: Campaign, viewer: Seat | Character, only: Collection[str] | None = None
) -> View:
    """What a seat's player sees or, given a character, what its player would see."""
    if isinstance(viewer, Seat):
        view = _frames(campaign, [viewer])[viewer]
    else:
        view = View(campaign, {viewer.id: viewer.name})
    return filled(view, only)


@read_only()
def filled(view: View, only: Collection[str] | None = None) -> View:
    """Project these sections into the view, or all of them."""
    for section in sections_of(view.campaign):
        if only is None or section.name in only:
            _fill(view.campaign, section, [view])
    return view


def viewer_in(campaign: Campaign, key: str) -> Seat | Character:
    """The seat or character that a GM asks to view as."""
    seat = Seat.objects.filter(id=campaign.id_of(key), user__isnull=False).first()
    return seat or row_in(campaign, Character, key)


def edition(digests: Mapping[str, str]) -> str:
    """One hash of a seat's digests. It changes exactly when what the player sees changes."""
    return digest_of(sorted(digests.items()))


def forget_digests(campaign: Campaign) -> None:
    """Call this when a seat changes. Sections can show seats' names, but cannot watch seats."""
    Seat.objects.filter(campaign=campaign).update(digests={})


def refresh_digests(
    campaign: Campaign, written: Sequence[Model], edited: Edited | None = None
) -> None:
    """Recompute the sections that these rows could have changed, and store their digests."""
    pushing.notify(campaign.id)
    if seats := _with_new_digests(campaign, written, edited or {}):
        # `bulk_update` takes far longer to build its query than PostgreSQL takes to run it.
        with connection.cursor() as cursor:
            cursor.execute(
                f"UPDATE {Seat._meta.db_table} SET digests = %(digests)s::jsonb -> id"
                " WHERE id = ANY(%(ids)s)",
                {
                    "digests": orjson.dumps({seat.id: seat.digests for seat in seats}).decode(),
                    "ids": [seat.id for seat in seats],
                },
            )


@read_only()
def _with_new_digests(campaign: Campaign, written: Sequence[Model], edited: Edited) -> list[Seat]:
    views = _frames(campaign, _seated(campaign))
    reframed = {seat for seat in views if seat.digests.get(FRAME) != views[seat].frame_digest()}
    for section in sections_of(campaign):
        rows = [row for row in written if isinstance(row, section.watches)]
        if section.ignores:
            rows = [r for r in rows if r.pk not in edited or edited[r.pk] - section.ignores]
        whose = {getattr(row, "character_id", None) for row in rows}
        everyone = None in whose or (rows and isinstance(section, TableSection))
        due = [
            view
            for seat, view in views.items()
            if everyone or seat in reframed or whose & view.characters.keys()
        ]
        if due:
            _fill(campaign, section, due)

    changed = []
    for seat, view in views.items():
        digests = ({} if seat in reframed else seat.digests) | view.digests()
        if digests != seat.digests:
            seat.digests = digests
            changed.append(seat)
    return changed


@prepared
def _seated(campaign: Campaign) -> QuerySet[Seat]:
    return Seat.objects.filter(campaign=campaign, user__isnull=False)


@prepared
def _played_by(seats: Sequence[Seat]) -> Columns:
    played = Character.objects.filter(player__in=seats, archived=False).order_by("serial")
    return played.values_list("player", "id", "name")


def _frames(campaign: Campaign, seats: Sequence[Seat]) -> dict[Seat, View]:
    names: dict[str, dict[str, str]] = {seat.id: {} for seat in seats}
    for seat_id, character_id, name in _played_by(seats):
        names[seat_id][character_id] = name
    return {seat: View(campaign, names[seat.id]) for seat in seats}


def _fill(
    campaign: Campaign, section: CharacterSection | TableSection, views: Sequence[View]
) -> None:
    if isinstance(section, TableSection):
        shared = section.project(campaign)
        for view in views:
            view.values[section.name] = shared
    else:
        ids = [character_id for view in views for character_id in view.characters]
        known = section.project(campaign, ids) if ids else {}
        for view in views:
            view.values[section.name] = [known[character_id] for character_id in view.characters]


def digest_of(value: Any) -> str:
    # orjson refuses a model instance, so a section cannot hand one out by mistake.
    return hashlib.blake2b(orjson.dumps(value), digest_size=12).hexdigest()
