"""How each feature's modules are found."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from django.conf import settings


def feature_modules(name: str, app: str = "") -> list[ModuleType]:
    """Import the module called `name` from each feature that has one."""
    paths = (f"{feature}.{name}" for feature in settings.FEATURES if feature.startswith(app))
    return [import_module(path) for path in paths if find_spec(path)]
