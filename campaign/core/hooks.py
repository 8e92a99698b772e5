"""Lets a feature extend one in a lower layer, which is not allowed to import it."""

from collections.abc import Callable, Iterator


class Registry[T]:
    """Things that features add, such as links or sections. `add` also works as a decorator."""

    def __init__(self) -> None:
        self._added: list[T] = []

    def add(self, thing: T) -> T:
        self._added.append(thing)
        return thing

    def __iter__(self) -> Iterator[T]:
        return iter(self._added)


class Hook[**P](Registry[Callable[P, object]]):
    """An event. Calling it calls each function that was added, in that order."""

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> None:
        for function in self:
            function(*args, **kwargs)
