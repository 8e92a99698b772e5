"""The writes that a view can reach, found by following the names in its code."""

import inspect
from functools import cache, partial
from types import CodeType, FunctionType, ModuleType

from campaign.core.journal.actions import Action

OURS = ("campaign.", "standing.", "worgav.")
WRITING = {"save", "create", "update", "delete", "update_or_create", "bulk_create", "bulk_update"}


def writes_of(view):
    """The kind of each action, and the name of each other service that writes."""
    reached = _reached(view)
    services = (f for f in reached if isinstance(f, FunctionType) and _is_a_write(f))
    kinds = {thing.kind for thing in reached if isinstance(thing, Action)}
    return kinds | {f"{service.__module__}.{service.__name__}" for service in services}


@cache
def _is_a_write(function):
    if function.__name__.startswith("_") or not function.__module__.endswith(".services"):
        return False
    called = (thing for thing in _reached(function) if _is_ours(thing))
    return any(WRITING & {*_names(each.__code__)} for each in called)


def _is_ours(thing):
    return isinstance(thing, FunctionType) and thing.__globals__["__name__"].startswith(OURS)


def _reached(start):
    found, waiting = {}, [start]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in found:
            found[id(thing)] = thing
            waiting += _held_by(thing)
    return list(found.values())


def _held_by(thing):
    if isinstance(thing, FunctionType):
        yield from (cell.cell_contents for cell in thing.__closure__ or ())
        if _is_ours(thing):
            yield from _named_in(thing)
    elif isinstance(thing, partial):
        yield from (thing.func, *thing.args, *thing.keywords.values())
    elif inspect.isclass(thing) and hasattr(thing, "as_view"):
        ours = [base for base in reversed(thing.__mro__) if base.__module__.startswith(OURS)]
        yield from {name: value for base in ours for name, value in vars(base).items()}.values()


def _named_in(function):
    names = set(_names(function.__code__))
    for name in names & function.__globals__.keys():
        value = function.__globals__[name]
        if not isinstance(value, ModuleType):
            yield value
        elif value.__name__.startswith(OURS):
            yield from (vars(value)[attribute] for attribute in names & vars(value).keys())


def _names(code):
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner)
