"""Queries that are compiled to SQL only once. They are for the few busiest requests.

The ORM takes longer to build and compile a small query than PostgreSQL takes to answer it. Only
the SQL is kept: every call reads the database. Everywhere else, write a plain queryset.
"""

from collections.abc import Callable, Collection
from copy import copy
from functools import lru_cache
from typing import Any

from django.core.exceptions import EmptyResultSet
from django.db import connection
from django.db.models import Expression, Field, Func, IntegerField, Model, QuerySet

from campaign.core.rows.caching import keeping_its_plan

# What `values_list` gives.
Columns = QuerySet[Any, tuple[Any, ...]]

_GAP = "%s /* gap */"


class _Gap(Expression):
    """Stands for an argument while the query is built."""

    def __init__(self, place: int) -> None:
        super().__init__(Field())
        self.place = place

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any, ...]]:
        return _GAP, (self,)


class prepared[**P, Row]:  # noqa: N801 (a decorator, like Django's `cached_property`)
    """Make a function that returns a queryset return its rows instead, quickly.

    The function runs once for each set of keyword arguments, which may change the SQL. It may use
    its positional arguments only as values in lookups, and must not read anything else that
    changes, such as the clock.
    """

    def __init__(self, build: Callable[P, QuerySet[Any, Row]]) -> None:
        self.build: Callable[..., QuerySet[Any, Row]] = build
        self._compiled = lru_cache(maxsize=256)(self._compile)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> list[Row]:
        try:
            rows, compiler, sql, params = self._compiled(len(args), tuple(kwargs.items()))
        except EmptyResultSet:
            return []
        values = [_plain(args[p.place]) if isinstance(p, _Gap) else p for p in params]
        rows, compiler = rows.all(), copy(compiler)
        compiler.as_sql = lambda: (sql, values)
        rows.query.get_compiler = lambda *_, **__: compiler
        with keeping_its_plan():
            return list(rows)

    def _compile(self, gaps: int, shape: tuple[tuple[str, Any], ...]) -> Any:
        rows = self.build(*map(_Gap, range(gaps)), **dict(shape))
        compiler: Any = rows.query.clone().get_compiler(connection=connection)
        sql, params = compiler.as_sql()
        converters = compiler.get_converters([c[0] for c in compiler.select[: compiler.col_count]])
        compiler.get_converters = lambda _: converters
        return rows, compiler, sql.replace(f"IN ({_GAP})", "= ANY(%s)").replace(_GAP, "%s"), params


def prepared_count[**P](build: Callable[P, QuerySet[Any]]) -> Callable[P, int]:
    """The same, for how many rows there are."""
    # To the ORM a `Func` is no aggregate, so it groups by nothing.
    count = Func("pk", function="COUNT", output_field=IntegerField())

    @prepared
    def counted(*args: P.args, **kwargs: P.kwargs) -> QuerySet[Any, int]:
        return build(*args, **kwargs).order_by().values_list(count, flat=True)

    return lambda *args, **kwargs: counted(*args, **kwargs)[0]


def first[Row](rows: list[Row]) -> Row | None:
    return rows[0] if rows else None


def _plain(value: Any) -> Any:
    if isinstance(value, Model):
        return value.pk
    if isinstance(value, Collection) and not isinstance(value, str):
        return [_plain(each) for each in value]
    # psycopg would send an enum's name.
    return getattr(value, "value", value)
