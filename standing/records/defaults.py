"""A record's default: the Standing that Culture gives it until it first changes."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import partial

from django.db import connection

from campaign.core.rows.caching import keeping_its_plan, request_cached
from campaign.world.cast.models import Kind
from rules.standing import culture as rule
from rules.standing.culture import Match
from rules.standing.tiers import Standing
from rules.steps import Ruling

# A character's id, and the id of whoever holds the record.
Pair = tuple[str, str]

# An open member counts as their Affiliation, on both sides of a Rivalry. A secret member counts
# as themselves: otherwise their default would change when they joined, and give them away.
# `OFFSET 0` makes PostgreSQL follow the joins as they are written. Its own plans read all the cast.
_GROUNDS = """
    WITH home AS (
        SELECT pc.id AS pc, area.culture_id, area.location_id,
               culture.name AS culture, place.name AS place,
               ARRAY[area.id, culture.id, place.id] AS rows
        FROM campaign_character pc,
        LATERAL (SELECT * FROM campaign_culture WHERE id = pc.culture_id OFFSET 0) culture,
        LATERAL (SELECT * FROM campaign_area WHERE culture_id = culture.id OFFSET 0) area,
        LATERAL (SELECT * FROM campaign_location WHERE id = area.location_id OFFSET 0) place
        WHERE pc.id = ANY(%(characters)s) AND NOT culture.archived AND NOT place.archived
    ), themselves AS NOT MATERIALIZED (
        SELECT * FROM campaign_castmember WHERE affiliation_id IS NULL OR secret_membership
    )
        SELECT pc, holder.id, holder.kind, FALSE, holder.name, culture, place, rows, 0 AS serial
        FROM home JOIN themselves holder USING (culture_id, location_id)
        WHERE {wanted}
      UNION ALL
        SELECT pc, holder.id, holder.kind, TRUE, owner.name, culture, place,
               rows || ARRAY[tie.id, other.id, owner.id, source.id], tie.serial
        FROM (SELECT * FROM themselves {start} WHERE {starts} OFFSET 0) {start},
        LATERAL (
            SELECT {start}.id, {start}.name, {start}.archived
          UNION ALL
            SELECT id, name, archived FROM campaign_castmember
            WHERE affiliation_id = {start}.id AND NOT secret_membership OFFSET 0
        ) {near},
        LATERAL (
            SELECT * FROM campaign_tie WHERE {near}_id = {near}.id AND bond = 'rival' OFFSET 0
        ) tie,
        LATERAL (SELECT * FROM campaign_castmember WHERE id = tie.{far}_id OFFSET 0) {far},
        LATERAL (SELECT * FROM campaign_castmember WHERE id = CASE
            WHEN {far}.secret_membership THEN {far}.id ELSE COALESCE({far}.affiliation_id, {far}.id)
        END OFFSET 0) {end},
        home
        WHERE (home.culture_id, home.location_id) = (source.culture_id, source.location_id)
            AND NOT owner.archived AND NOT source.archived
            AND (other.id = holder.id OR NOT other.archived) AND {wanted}
    ORDER BY serial DESC
"""
_THESE = "holder.id = ANY(%(holders)s)"
_IN_PLAY = "holder.affiliation_id IS NULL AND NOT holder.archived"
_AT_HOME = "(culture_id, location_id) IN (SELECT culture_id, location_id FROM home)"
# A Rivalry runs from its source, through a tie's owner and its other, to the record's holder.
# It is walked from the holders where they are few, and otherwise from those who are at home.
_FEW = 40
_from_holders = partial(
    _GROUNDS.format, starts=_THESE, start="holder", near="other", far="owner", end="source"
)
_from_home = partial(
    _GROUNDS.format, starts=_AT_HOME, start="source", near="owner", far="other", end="holder"
)


@dataclass(slots=True)
class Default:
    match: Match | None = None
    rival_of: Match | None = None
    # The ids of the rows that it depends on.
    grounds: tuple[str, ...] = ()
    holder_kind: str = ""

    @property
    def ruling(self) -> Ruling[Standing]:
        return rule.default(match=self.match, rival_of=self.rival_of)

    @property
    def reason(self) -> str:
        return " ".join(s.text + " (House rule.)" * s.house for s in self.ruling.steps)


def defaults(characters: Collection[str], holders: Collection[str]) -> dict[Pair, Default]:
    """The defaults that are not Neutral, among these characters and holders. One query."""
    if not (characters and holders):
        return {}
    walk = _from_holders if len(holders) <= _FEW else _from_home
    return _found(walk(wanted=_THESE), {"characters": list(characters), "holders": list(holders)})


def all_defaults(
    characters: Collection[str], kinds: Collection[str] = Kind.values
) -> dict[Pair, Default]:
    """The same, for every holder of these kinds who is in play."""
    every = _in_play(*characters)
    return {pair: default for pair, default in every.items() if default.holder_kind in kinds}


@request_cached
def _in_play(*characters: str) -> dict[Pair, Default]:
    return _found(_from_home(wanted=_IN_PLAY), {"characters": list(characters)})


def _found(query: str, values: dict[str, list[str]]) -> dict[Pair, Default]:
    found: dict[Pair, Default] = {}
    with keeping_its_plan(), connection.cursor() as cursor:
        cursor.execute(query, values)
        # Of several Rivalries the oldest comes last, and is the one that is named.
        for character, holder, kind, is_rival, name, culture, area, rows, _ in cursor:
            default = found.setdefault((character, holder), Default(holder_kind=kind))
            if is_rival:
                default.rival_of = Match(name, culture, area)
            else:
                default.match = Match(name, culture, area)
            default.grounds = tuple(rows)
    return found
