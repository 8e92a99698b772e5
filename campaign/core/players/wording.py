"""Says in plain words how a section's value has changed, from nothing but the two values.

It is for the GM, and serves any section that has no `in_words` of its own.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import Enum
from typing import Any

from django.utils.text import Truncator

from campaign.core.rows.keys import KEY_PATTERN

LONGEST = 200
# The first of these that an item has is what it is called.
_TITLES = ("name", "title", "label", "skill", "text", "story", "reason", "on")
_NOT_WORTH_SAYING = re.compile(r"id|.*_id|at")


@dataclass(frozen=True)
class Wording:
    # Keys that a value may hold, which mean nothing to a reader.
    keys: Collection[str] = ()

    def changes(self, label: str, old: Any, new: Any) -> Iterator[str]:
        if old == new:
            return
        if isinstance(old, dict) and isinstance(new, dict):
            yield from self._of_fields(label, old, new)
        elif isinstance(old, list) or isinstance(new, list):
            yield from self._of_items(label, old or [], new or [])
        elif isinstance(new, dict):
            yield f"{label}: {self._shown(new)}"
        elif isinstance(old, dict):
            yield f"{label}: no longer shown"
        else:
            yield f"{label}: {self._went(old, new)}"

    def _of_fields(self, label: str, old: dict[str, Any], new: dict[str, Any]) -> Iterator[str]:
        names = [name for name in new | old if old.get(name) != new.get(name)]
        pairs = {n: (old.get(n), new.get(n)) for n in names if not _NOT_WORTH_SAYING.fullmatch(n)}
        nested = [n for n, pair in pairs.items() if any(isinstance(v, dict | list) for v in pair)]
        if plain := [f"{_words(n)} {self._went(*pairs[n])}" for n in pairs if n not in nested]:
            yield f"{label}: {', '.join(plain)}"
        for name in nested:
            yield from self.changes(f"{label}, {_words(name)}", *pairs[name])

    def _of_items(self, label: str, old: list[Any], new: list[Any]) -> Iterator[str]:
        was, now = _by_identity(old), _by_identity(new)
        for identity, item in now.items():
            if identity not in was:
                yield f"{label}, new: {self._shown(item)}"
            elif item != was[identity]:
                named = f"{label} ({item[title]})" if (title := _title(item)) else label
                yield from self.changes(named, was[identity], item)
        for identity, item in was.items():
            # A list of the latest few drops its oldest to make room, which is no news.
            dated = isinstance(item, dict) and not item.keys().isdisjoint(["date", "at"])
            if identity not in now and not (dated and len(new) >= len(old)):
                yield f"{label}, no longer shown: {self._shown(item)}"

    def _went(self, old: Any, new: Any) -> str:
        if self._is_key(old) or self._is_key(new):
            return "changes"
        if old is None or old == "":
            return self._shown(new)
        return f"{self._shown(old)} → {self._shown(new)}"

    def _shown(self, value: Any) -> str:
        if isinstance(value, dict):
            return self._summary(value)
        if isinstance(value, list):
            return ", ".join(map(self._shown, value))
        if isinstance(value, Enum):
            return str(getattr(value, "label", None) or _words(value.name.capitalize()))
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, int | float):
            return f"{round(value, 2):,}".replace("-", "−")
        return Truncator(" ".join(str(value).split())).chars(LONGEST) if value else "none"

    def _summary(self, item: dict[str, Any]) -> str:
        title = _title(item)
        told = [
            _words(name) if value is True else f"{_words(name)} {self._shown(value)}"
            for name, value in item.items()
            if value and name != title
            if not (_NOT_WORTH_SAYING.fullmatch(name) or self._is_key(value))
        ]
        rest = Truncator(", ".join(told)).chars(2 * LONGEST)
        if not title:
            return rest
        return f"{self._shown(item[title])} ({rest})" if rest else self._shown(item[title])

    def _is_key(self, value: Any) -> bool:
        if not (isinstance(value, str) and re.fullmatch(KEY_PATTERN, value)):
            return False
        return value in self.keys or not value.isalpha()


def _title(item: dict[str, Any]) -> str | None:
    return next((name for name in _TITLES if item.get(name)), None)


def _by_identity(items: list[Any]) -> dict[tuple[str, int], Any]:
    """By id or name, or else by all that it holds. Namesakes are numbered."""
    found, seen = {}, Counter[str]()
    for item in items:
        fields = item if isinstance(item, dict) else {}
        identity = fields.get("id") or fields.get("name") or fields.get("domain") or repr(item)
        seen[identity] += 1
        found[identity, seen[identity]] = item
    return found


def _words(name: str) -> str:
    return name.replace("_", " ")
