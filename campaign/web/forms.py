"""Form classes and fields. They only parse: the service checks whether the values make sense."""

import re
from collections.abc import Collection, Mapping
from enum import StrEnum
from typing import Any

from django import forms
from django.core.validators import MaxLengthValidator

from campaign.core.campaigns.models import Campaign
from campaign.core.refusals import Refusal, Stale
from campaign.core.rows.keys import KEY_PATTERN
from campaign.core.rows.models import TEXT_LENGTH
from campaign.web import clashes
from campaign.web.clashes import Versions
from rules.steps import listed

# A field's `template_name`, to give it the GM-only marking.
SECRET = "shared/forms/secret_field.html"
_NO_LONGER_THAN_ANY_TEXT = MaxLengthValidator(TEXT_LENGTH)


class CampaignField(forms.Field):
    """A field whose choices or answers depend on the campaign."""

    campaign: Campaign

    def bind(self, campaign: Campaign) -> None:
        self.campaign = campaign


class Confirmation(forms.BooleanField):
    """The checkbox for `UnitOfWork.confirm`. The preview shows it, and only when it is needed."""

    def __init__(self) -> None:
        super().__init__(required=False)


class WholeNumber(forms.IntegerField):
    """Takes a number as it is printed: `1,625`, `+650`, or with a typographic minus."""

    default_error_messages = {"invalid": "Enter a whole number, such as 650 or 1,625."}
    _grouped = forms.RegexField(r"^[+-]?(\d+|\d{1,3}(,\d{3})+)$", max_length=40)
    widget = forms.TextInput(attrs={"autocomplete": "off", "class": "number"})

    def __init__(self, *, signed: bool = False, **kwargs: Any) -> None:
        """A phone shows its number pad, unless the number is `signed` and may need a minus."""
        super().__init__(**kwargs)
        self.widget.attrs |= {"data-signed": True} if signed else {"inputmode": "numeric"}

    def to_python(self, value: Any) -> int | None:
        text = "" if value is None else str(value).strip().replace("−", "-")
        if not text:
            return None
        try:
            return int(self._grouped.clean(text).replace(",", ""))
        except forms.ValidationError:
            raise forms.ValidationError(self.error_messages["invalid"], code="invalid") from None


class Faces(forms.CharField):
    """Dice that were rolled at the table, in order. If it is empty, the server rolls."""

    widget = forms.TextInput({"spellcheck": "false", "inputmode": "decimal"})

    def __init__(self, which: str) -> None:
        told = f"{which} Leave it empty to have them rolled for you."
        super().__init__(label="Your own dice", required=False, max_length=4_000, help_text=told)

    def clean(self, value: Any) -> list[int] | None:
        # A phone's number pad has a comma or a point, and no space.
        faces = super().clean(value).replace(",", " ").replace(".", " ").split()
        if not all(re.fullmatch("[0-9]{1,4}", face) for face in faces):
            raise forms.ValidationError("Type each die as a number, such as 4 10 7.")
        return [int(face) for face in faces] or None


class OneOf(forms.TypedChoiceField):
    """A member of an enumeration whose members have a `label`."""

    def __init__(self, choices: type[StrEnum], blank: str | None = None, **kwargs: Any) -> None:
        options = [(member.value, member.label) for member in choices]  # type: ignore[attr-defined]
        if blank is not None:
            options.insert(0, ("", blank))
        super().__init__(choices=options, coerce=choices, empty_value=None, **kwargs)


class Ticked(forms.MultipleChoiceField):
    """Checkboxes for rows that await the GM's decision, all ticked at first.

    Any well-formed key is accepted, and the service checks it. So the second half of a double tap
    is not an error, although its rows are no longer offered.
    """

    def __init__(self, offered: Mapping[str, str], **kwargs: Any) -> None:
        widget = forms.CheckboxSelectMultiple({"class": "ticked"})
        super().__init__(
            choices=list(offered.items()), initial=list(offered), widget=widget, **kwargs
        )

    def valid_value(self, value: str) -> bool:
        return bool(re.fullmatch(f"{KEY_PATTERN}(-{KEY_PATTERN})*", value))


class ServiceForm(forms.Form):
    """Parses the arguments of a service, and shows its refusal."""

    # Shows the service's refusal of an argument beside another field: {argument: field}.
    fields_of: dict[str, str] = {}
    # The server checks required fields. A browser would refuse to submit because of a hidden field,
    # or a picker whose text box is empty after a name has been picked.
    use_required_attribute = False

    def full_clean(self) -> None:
        for field in self.fields.values():
            if isinstance(field, forms.CharField) and field.max_length is None:
                field.validators = [*field.validators, _NO_LONGER_THAN_ANY_TEXT]
        super().full_clean()

    def add_prefix(self, field_name: str) -> str:
        # htmx would take a field named "form" for the form itself, and send nothing.
        return super().add_prefix("its_form" if field_name == "form" else field_name)

    def visible_fields(self) -> list[forms.BoundField]:
        return [f for f in super().visible_fields() if not isinstance(f.field, Confirmation)]

    def arguments(self) -> dict[str, Any]:
        return self.cleaned_data

    def refuse(self, refusal: Refusal) -> None:
        name = self.fields_of.get(refusal.field or "", refusal.field)
        shown = name in {field.name for field in self.visible_fields()}
        self.add_error(name if shown else None, refusal.message)

    def first_error(self) -> str:
        name, messages = next(iter(self.errors.items()))
        if name in self.fields and messages[0] == forms.Field.default_error_messages["required"]:
            return f"Fill in “{self[name].label}”."
        return f"{self[name].label}: {messages[0]}" if name in self.fields else str(messages[0])


class CampaignForm(ServiceForm):
    """A form within a campaign: for a service, or for the filters of a page."""

    def __init__(self, data: Any = None, *, campaign: Campaign, **kwargs: Any) -> None:
        super().__init__(data, label_suffix="", **kwargs)
        self.campaign = campaign
        self.build()
        for field in self.fields.values():
            if isinstance(field, CampaignField):
                field.bind(campaign)

    def build(self) -> None:
        """Add or change fields, now that `self.campaign` is known."""


class BlanksLeftOut(CampaignForm):
    """A number or a choice that is left empty takes the service's default."""

    # Arguments that have no default, and so are passed even as None.
    kept: Collection[str] = ()

    def arguments(self) -> dict[str, Any]:
        typed = self.cleaned_data.items()
        return {name: value for name, value in typed if value is not None or name in self.kept}


class Folding(CampaignForm):
    """A form that puts its rarely used fields in collapsed sections."""

    template_name = "gm/web/lists/form.html"
    # {section title: field names}
    folded: Mapping[str, tuple[str, ...]] = {}

    def unfolded(self) -> list[forms.BoundField]:
        folded = {name for names in self.folded.values() for name in names}
        return [field for field in self.visible_fields() if field.name not in folded]

    def folds(self) -> list[dict[str, Any]]:
        """A section starts open if one of its fields has a value or an error."""
        folds = []
        for title, names in self.folded.items():
            fields = [self[name] for name in names]
            used = (f.errors or (f.value() and f.value() != f.field.initial) for f in fields)
            folds.append({"title": title, "fields": fields, "open": any(used)})
        return folds


class EditForm(CampaignForm):
    """Merges its edit with what others saved while it was open. `initial` holds what is saved now.

    A field that only they changed takes their value. One that both changed offers both versions.
    """

    version = forms.IntegerField(required=False, widget=clashes.VersionInput)
    # Fields that must all come from the same person's edit, such as a tier and its score.
    together: Collection[str] = ()

    def __init__(self, data: Any = None, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        self.clashes: list[Versions] = []
        if "version" not in self.initial:
            return
        fields = {f.name: Versions(f) for f in self.visible_fields()}
        widget: Any = self.fields["version"].widget
        widget.opened = {name: versions.fingerprint for name, versions in fields.items()}
        if self.is_bound and (opened := self._opened(widget.opened)) is not None:
            self.data = data = data.copy()
            data["version"] = self.initial["version"]
            names = clashes.merge(data, fields, opened, self.together)
            self.clashes = [fields[name] for name in names]
            # Keep the old fingerprints, so that the clash is shown until a version is chosen.
            widget.opened |= {name: opened.get(name, "") for name in names}

    def _opened(self, now: dict[str, str]) -> dict[str, str] | None:
        if (opened := clashes.fingerprints_in(self.data)) is not None:
            return opened
        if self.data.get("version", "") in ("", str(self.initial["version"])):
            return None
        # With a stale version and no fingerprints, assume that every saved field has changed.
        return now | dict.fromkeys(self.initial, "")

    def refuse_clashes(self) -> None:
        if self.clashes:
            labels = listed([f"“{each.bound.label}”" for each in self.clashes], most=5)
            raise Stale(f"Somebody else changed {labels} while you were editing.")

    def refuse(self, refusal: Refusal) -> None:
        if not isinstance(refusal, Stale):
            super().refuse(refusal)
        elif self.clashes:
            advice = "Nothing of yours is saved yet. Choose which version to keep, and save again."
            self.add_error(None, f"{refusal.message} {advice}")
            for each in self.clashes:
                self.add_error(each.bound.name, each.offer())
        else:
            # Their save came in the instant between reading the row and locking it.
            self.add_error(None, f"{refusal.message} Save again to add your changes to theirs.")
