"""Merging an edit with whatever somebody else saved while its form was open.

The page carries a hash of each field's value from when the form was opened. If the saved value no
longer matches it, the other person changed the field. If the typed value does not, this one did.
"""

import json
from collections.abc import Collection
from hashlib import blake2b
from typing import Any

from django import forms
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString

OPENED = "opened"
# The prefix for the name of the radio buttons that choose between a field's two versions.
KEEP = "keep:"
THEIRS = "theirs"


class VersionInput(forms.HiddenInput):
    """Renders the fingerprints along with the version, so that no template can forget them."""

    opened: dict[str, str] = {}

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        return format_html(
            '{}<input type="hidden" name="{}" value="{}">',
            super().render(name, value, attrs, renderer),
            OPENED,
            json.dumps(self.opened, separators=(",", ":")),
        )


class Versions:
    """One field: as it is saved now, and as it was typed. Both are as a browser would send them."""

    def __init__(self, bound: forms.BoundField) -> None:
        self.bound = bound
        self.saved = _as_sent(bound.field, bound.field.prepare_value(bound.initial))
        self.fingerprint = fingerprint(self.saved)

    @property
    def typed(self) -> str:
        return fingerprint(_as_sent(self.bound.field, self.bound.data))

    def differ(self) -> bool:
        """False for two ways of writing one value, such as 1,625 and 1625."""
        changed = self.bound.field.has_changed(self.bound.initial, self.bound.data)
        return changed and self.typed != self.fingerprint

    def offer(self) -> SafeString:
        field = self.bound.field
        labels = {str(value): str(label) for value, label in getattr(field, "choices", [])}
        saved = ", ".join(labels.get(value, value) for value in self.saved)
        if isinstance(field.widget, forms.CheckboxInput):
            saved = "Ticked" if saved else "Not ticked"
        context = {"name": KEEP + self.bound.name, "mine": self.fingerprint, "theirs": THEIRS}
        return render_to_string("shared/clash.html", {**context, "saved": saved})


def fingerprints_in(data: Any) -> dict[str, str] | None:
    try:
        opened = json.loads(data.get(OPENED, ""))
    except ValueError, RecursionError:
        return None
    sound = isinstance(opened, dict) and all(isinstance(each, str) for each in opened.values())
    return opened if sound else None


def request_key_of(data: Any) -> str:
    """A hash of the request key and all that was typed, so only an exact repeat matches."""
    sent = sorted(each for each in data.lists() if each[0] != "csrfmiddlewaretoken")
    return blake2b(json.dumps(sent).encode(), digest_size=16).hexdigest()


def merge(
    data: Any, fields: dict[str, Versions], opened: dict[str, str], together: Collection[str]
) -> list[str]:
    """Write into `data` what only the other person changed. Returns the fields that clash."""
    theirs = {name for name, each in fields.items() if opened.get(name) != each.fingerprint}
    mine = {name for name, each in fields.items() if opened.get(name, each.typed) != each.typed}
    for changed in (theirs, mine):
        if not changed.isdisjoint(together):
            changed.update(together)
    clashes = []
    for name in (name for name in fields if name in theirs):
        versions, kept = fields[name], data.get(KEEP + name)
        if name not in mine or kept == THEIRS:
            data.setlist(versions.bound.html_name, versions.saved)
        # "Keep mine" sends the hash of the value that it replaces. A newer one clashes again.
        elif versions.differ() and kept != versions.fingerprint:
            clashes.append(name)
    return clashes


def _as_sent(field: forms.Field, value: Any) -> list[str]:
    if isinstance(field.widget, forms.CheckboxInput):
        return ["on"] if value else []
    values = value if isinstance(value, list | tuple) else field.widget.format_value(value)
    return [str(each) for each in (values if isinstance(values, list | tuple) else [values or ""])]


def fingerprint(sent: list[str]) -> str:
    # Ignores line endings and the order of ticked boxes, which vary between browsers.
    texts = sorted(filter(None, ("\n".join(text.strip().splitlines()) for text in sent)))
    return blake2b(json.dumps(texts).encode(), digest_size=8).hexdigest()
