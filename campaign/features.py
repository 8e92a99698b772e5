"""How features are found, and how they plug into one another without importing upward."""

from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from django.conf import settings


def feature_modules(name: str, app: str = "") -> list[ModuleType]:
    """Import the module called `name` from each feature that has one."""
    paths = (f"{feature}.{name}" for feature in settings.FEATURES if feature.startswith(app))
    return [import_module(path) for path in paths if find_spec(path)]


class Slot[T]:
    """A place that features add to. `add` also works as a decorator."""

    def __init__(self) -> None:
        self._plugs: list[T] = []

    def add(self, plug: T) -> T:
        self._plugs.append(plug)
        return plug

    def __iter__(self) -> Iterator[T]:
        return iter(self._plugs)
