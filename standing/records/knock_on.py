"""Finds the Standings that change as a side effect of an edit, so that its preview names them.

A default depends on Cultures, Rivals and places, and a member's Standing on their
Affiliation. Just before such a row is written, we note the Standings that it could change, and
compare them once the action is over. The work depends on whom the row concerns, and not on the
size of the campaign. The ledger explains its own changes.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from django.db.models import Q

from campaign.core.campaigns.lookups import by_id
from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.characters.queries import the_party
from campaign.core.journal.models import REDO, UNDO
from campaign.core.journal.unit_of_work import UnitOfWork, Write
from campaign.core.rows.models import GameRow
from campaign.world.cast.models import Bond, CastMember, Tie
from campaign.world.places.models import Area, Culture, Location
from rules.standing.tiers import Standing
from rules.steps import Step, listed
from standing.records.models import Record
from standing.records.queries import Pair, Standings

HEADLINE = "Standings that change as a result"
# More names than this are folded away under their count.
MOST_IN_A_LINE = 4

# The columns that a Standing is read from, apart from a record's own tier and score.
_COLUMNS: dict[type[GameRow], tuple[str, ...]] = {
    CastMember: ("affiliation_id", "secret_membership", "culture_id", "location_id", "archived"),
    Character: ("culture_id",),
    Culture: ("archived",),
    Location: ("archived",),
    Area: ("culture_id", "location_id"),
    Tie: ("owner_id", "other_id", "bond"),
    Record: ("target_id",),
}


class _Membership(NamedTuple):
    holder: str
    openly: bool


@dataclass
class _Before:
    """Memberships and Standings before the action, for each of the cast that it may affect."""

    # None for one whom the action adds.
    memberships: dict[str, _Membership | None] = field(default_factory=dict)
    standings: dict[Pair, Standing] = field(default_factory=dict)

    def standing(self, character: str, holder: str) -> Standing:
        return self.standings.get((character, holder), Standing())


_noted: WeakKeyDictionary[UnitOfWork, _Before] = WeakKeyDictionary()


def note_standings(work: UnitOfWork, writes: Sequence[Write]) -> None:
    rows = [row for write in writes if _matters(write) for row in write if row]
    if not rows or work.by_player or work.entry.kind in (UNDO, REDO):
        return
    if not work.campaign.plays(Game.CODEX):
        return
    before = _noted.setdefault(work, _Before())
    concerned = _concerned(rows) - before.memberships.keys()
    if not concerned:
        return
    cast = _with_affiliations(concerned)
    fresh = (concerned | cast.keys()) - before.memberships.keys()
    for pk in fresh:
        row = cast.get(pk)
        found = _Membership(row.holder_id, bool(row.open_affiliation_id)) if row else None
        before.memberships[pk] = found
    # Include archived characters, since this action may restore them.
    everyone = Character.objects.filter(campaign=work.campaign, npc=False)
    characters, holders = list(everyone.values_list("id", flat=True)), fresh & cast.keys()
    standings = Standings(characters, holders)
    before.standings |= {pair: standings[pair] for pair in product(characters, holders)}


def explain_changes(work: UnitOfWork) -> None:
    if not (before := _noted.pop(work, None)):
        return
    said = {outcome["headline"] for outcome in work.entry.outcomes}
    groups = defaultdict(list)
    for character, target, went, why in _changes(work, before):
        if f"{character} with {target}: {went}" not in said:
            groups[character.name, went, why].append(target.name)
    steps = []
    for (name, went, why), targets in groups.items():
        many = len(targets) > MOST_IN_A_LINE
        whom = f"{len(targets):,} of the cast" if many else listed(targets)
        text = f"{name} with {whom}: {went}{why}."
        steps.append(Step(text, warning=True, details=tuple(targets) if many else ()))
    if steps:
        work.explain(HEADLINE, steps)


def _matters(write: Write) -> bool:
    old, new = write
    model = type(old or new)
    # A record matters only when a merge hands it over. The ledger makes the new ones.
    if model not in _COLUMNS or (model is Record and not (old and new)):
        return False
    if model is Tie and not any(vars(tie)["bond"] == Bond.RIVAL for tie in write if tie):
        return False
    was, now = ([getattr(row, c, None) or None for c in _COLUMNS[model]] for row in write)
    return was != now


def _concerned(rows: Sequence[Any]) -> set[str]:
    """The ids of the cast whose Standing could change when these rows, of one model, do."""
    if isinstance(rows[0], Record):
        return {row.target_id for row in rows}
    if isinstance(rows[0], Tie):
        return {row.other_id for row in rows}
    ids = {row.id for row in rows}
    if isinstance(rows[0], CastMember):
        sources, affiliations = ids, {row.affiliation_id for row in rows} - {None}
    else:
        placed = CastMember.objects.filter(culture__isnull=False, location__isnull=False)
        sources, affiliations = set(placed.filter(_at(rows)).values_list("id", flat=True)), set()
    if not sources:
        return set()
    members = CastMember.objects.filter(affiliation__in=sources).values_list("id", flat=True)
    rivals = Tie.objects.filter(owner__in=sources | set(members), bond=Bond.RIVAL)
    return sources | affiliations | set(rivals.values_list("other", flat=True))


def _at(rows: Sequence[Any]) -> Q:
    """A filter for the cast whose default may depend on these rows."""
    match rows[0]:
        case Culture():
            return Q(culture__in=rows)
        case Location():
            return Q(location__in=rows)
        case Area():
            places = {row.location_id for row in rows}
            return Q(culture__in={row.culture_id for row in rows}, location__in=places)
        case _:
            return Q(culture__in={row.culture_id for row in rows} - {None})


def _with_affiliations(ids: set[str]) -> dict[str, CastMember]:
    cast = by_id(CastMember, ids)
    return cast | by_id(CastMember, {row.holder_id for row in cast.values()} - cast.keys())


def _changes(work: UnitOfWork, before: _Before) -> Iterator[tuple[Character, CastMember, str, str]]:
    """Each changed Standing, as (character, target, "before → after", why)."""
    party = the_party(work.campaign)
    cast = _with_affiliations(set(before.memberships))
    now = Standings([character.id for character in party], cast)
    in_play = [row for row in cast.values() if row.id in before.memberships and not row.archived]
    for character, target in product(party, sorted(in_play, key=lambda row: row.searchable)):
        was = before.memberships[target.id]
        own = "" if now.is_stored((character.id, target.id)) else ", by Culture"
        # Each is (old holder, new holder, why). A member who stays one is covered by the holder.
        views = []
        if was and was.holder != target.holder_id:
            shared = f", since they now share the record of {cast[target.holder_id]}"
            why = shared if target.affiliation_id else ", since they no longer share a record"
            views.append((was.holder, target.holder_id, why))
        elif not target.affiliation_id:
            views.append((target.id, target.id, own))
        if target.secret_membership and not (was and was.openly):
            views.append((target.id, target.id, f"{own}, on the record that players can track"))
        for old_holder, holder, why in views:
            old, new = before.standing(character.id, old_holder), now[character.id, holder]
            if old != new:
                yield character, target, f"{old} → {new}", why
