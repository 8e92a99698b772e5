"""The form that a service's signature declares. A form with a real layout is written by hand."""

from collections.abc import Callable
from enum import StrEnum
from functools import cache, partial
from typing import Any

from django import forms

from campaign.core.journal.actions import Action
from campaign.core.journal.arguments import (
    Argument,
    Confirmed,
    Faces,
    Key,
    Name,
    OneLine,
    Party,
    Version,
    arguments_of,
)
from campaign.core.rows.models import LINE_LENGTH, NAME_LENGTH
from campaign.web import forms as fields
from campaign.web.forms import BlanksLeftOut, CampaignForm, EditForm
from campaign.web.pickers import ManyPicker, PartyField, Picker

_PLAIN: dict[Any, Callable[..., forms.Field]] = {
    str: forms.CharField,
    Name: partial(forms.CharField, max_length=NAME_LENGTH),
    OneLine: partial(forms.CharField, max_length=LINE_LENGTH),
    # With nothing to pick it from, the button or link that leads here supplies it.
    Key: partial(forms.CharField, max_length=NAME_LENGTH, widget=forms.HiddenInput),
    bool: forms.BooleanField,
    float: forms.FloatField,
}


@cache
def form_for(action: Action[...], *without: str) -> type[CampaignForm]:
    """A field for each argument, in order, but for those that the view or a subclass supplies.

    A hand-written form can subclass this, and add or replace only the fields that differ.
    """
    asked = {k: each for k, each in arguments_of(action.service).items() if k not in without}
    declared = {name: _field(each) for name, each in asked.items() if each.kind is not Version}
    bases = (BlanksLeftOut,) if len(declared) == len(asked) else (BlanksLeftOut, EditForm)
    kept = {name for name, each in asked.items() if each.required}
    return type(f"{action.service.__name__}_form", bases, {**declared, "kept": kept})


def _field(argument: Argument) -> forms.Field:
    kind, ask = argument.kind, argument.ask
    if kind is Confirmed:
        return fields.Confirmation()
    if kind is Faces:
        return fields.Faces(ask.help)
    told: dict[str, Any] = {"label": ask.label, "help_text": ask.help}
    if kind is Party:
        return PartyField(**told)
    required = (argument.required or ask.needed) and not ask.blank and kind is not bool
    told |= {"required": required, "initial": ask.initial}
    if kind is Key and ask.among:
        return (ManyPicker if argument.many else Picker)(ask.among, ask.where, **told)
    if make := not argument.many and _plain(argument):
        return make(**told)
    raise TypeError(f"No form field asks for {argument!r}. Leave it out, and write its field.")


def _plain(argument: Argument) -> Callable[..., forms.Field] | None:
    kind, ask = argument.kind, argument.ask
    if kind is int:
        return partial(fields.WholeNumber, signed=ask.signed)
    if isinstance(kind, type) and issubclass(kind, StrEnum):
        none = ask.none or ("—" if argument.nullable else None)
        widget = forms.RadioSelect({"class": "chips"}) if ask.chips else None
        return partial(fields.OneOf, kind, none, widget=widget)
    return _PLAIN.get(kind)
