"""Faster URL matching. Django tries hundreds of routes in turn, which takes a millisecond."""

from collections.abc import Sequence
from functools import cached_property

from django.urls import ResolverMatch, URLPattern, URLResolver
from django.urls.resolvers import RoutePattern
from django_stubs_ext import StrOrPromise


def _first_word(path: object) -> str:
    return str(path).partition("/")[0]


class Routes(URLResolver):
    """Like `path(prefix, include(routes))`, but tries only routes with the same first segment."""

    def __init__(self, prefix: str, routes: Sequence[URLPattern | URLResolver]) -> None:
        super().__init__(RoutePattern(prefix), routes)

    @cached_property
    def _by_word(self) -> dict[str, URLResolver]:
        words = [(_first_word(route.pattern), route) for route in self.url_patterns]
        return {
            sought: URLResolver(
                self.pattern, [each for word, each in words if word in (sought, "") or "<" in word]
            )
            for sought in dict(words)
        }

    def resolve(self, path: StrOrPromise) -> ResolverMatch:
        match = self.pattern.match(str(path))
        few = match and self._by_word.get(_first_word(match[0]))
        return few.resolve(path) if few else super().resolve(path)
