"""Which entries get ranked. However many match, the work is bounded.

Which ones are chosen never depends on where PostgreSQL has stored them, since hidden writes
change that.
"""

from dataclasses import dataclass
from typing import Any, Literal

import orjson
from django.db import connection

from campaign.core.rows import names
from campaign.world.search.models import SearchEntry

MOST_RANKED = 200
# With more matches than this, it is quicker to try each entry in turn than to list them all.
_MOST_LISTED = 2_000

_TABLE = SearchEntry._meta.db_table
# The subqueries and MATERIALIZED keep the planner from trading one way for the other: it guesses
# badly how common a word is, and what it costs to read a long vector.
_BY_INDEX = """
    WITH found AS MATERIALIZED (
        SELECT id, audience FROM {table} WHERE {column} @@ (SELECT %(query)s::tsquery)
    )
    SELECT count(*), (array_agg(id ORDER BY id))[:%(ranked)s]
    FROM (SELECT id FROM found WHERE audience = %(audience)s LIMIT %(listed)s + 1) AS some_found
"""
# Keys are random, so the matches are spread evenly along this order.
_IN_TURN = """
    SELECT id FROM (
        SELECT id, {column} FROM {table}
        WHERE id > %(audience)s || ':' AND id < %(audience)s || ';'
        ORDER BY id LIMIT (SELECT 1e9)
    ) AS entries WHERE {column} @@ %(query)s::tsquery LIMIT %(ranked)s
"""
_BY_NAME = f"""
    SELECT id FROM {_TABLE}
    WHERE audience = %(audience)s AND searchable >= %(start)s AND searchable < %(end)s
        AND name_terms @@ %(query)s::tsquery IS TRUE
    ORDER BY searchable, id LIMIT %(most)s
"""
_LABELLED = f"""
    WITH found AS MATERIALIZED (
        SELECT id, audience, searchable FROM {_TABLE}
        WHERE name_terms @@ (SELECT %(query)s::tsquery)
    )
    SELECT id FROM found WHERE audience = %(audience)s ORDER BY searchable, id LIMIT %(most)s
"""
_READ = """
    SELECT audience, subject_id, kind, name, searchable, other_names, {rank} FROM {table}
    WHERE id = ANY(%(ids)s)
"""
# For how close together the words are, and for how often each is there in full.
_RANK = "ts_rank(terms, %(close)s::tsquery) + ts_rank(terms, %(whole)s::tsquery)"


@dataclass(frozen=True)
class Candidate:
    audience: str
    subject_id: str
    kind: str
    name: str
    searchable: str
    other_names: list[str]
    rank: float


def matching(
    audience: str, column: Literal["name_terms", "terms"], query: str
) -> tuple[list[str], bool]:
    """The first matches in the order of their ids, and whether there are others."""
    values = {"audience": audience, "query": query, "ranked": MOST_RANKED, "listed": _MOST_LISTED}
    [(count, ids)] = _rows(_BY_INDEX.format(table=_TABLE, column=column), values)
    if count > _MOST_LISTED:
        ids = [pk for (pk,) in _rows(_IN_TURN.format(table=_TABLE, column=column), values)]
    return ids or [], count > MOST_RANKED


def named(audience: str, text: str, query: str) -> list[str]:
    """The first whose names begin with `text`, so that the best of a common name is not missed."""
    start = names.searchable(text).partition(names.PLAIN_FOLLOWS)[0]
    values = {"audience": audience, "query": query, "most": MOST_RANKED}
    return [pk for (pk,) in _rows(_BY_NAME, values | {"start": start, "end": f"{start}\U0010ffff"})]


def labelled(audience: str, query: str, most: int) -> list[str]:
    """By name."""
    return [pk for (pk,) in _rows(_LABELLED, {"audience": audience, "query": query, "most": most})]


def read(ids: list[str], close: str = "", whole: str = "") -> list[Candidate]:
    """Given the two queries of `_RANK`, it ranks them too."""
    if not ids:
        return []
    sql = _READ.format(table=_TABLE, rank=_RANK if close else "0")
    return [
        Candidate(audience, subject, kind, name, searchable, orjson.loads(others), rank)
        for audience, subject, kind, name, searchable, others, rank in _rows(
            sql, {"ids": ids, "close": close, "whole": whole}
        )
    ]


def _rows(sql: str, values: dict[str, Any]) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return list(cursor.fetchall())
