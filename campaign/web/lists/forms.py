from functools import partial
from typing import Any

from django import forms
from django.core.validators import MinValueValidator
from django.db.models import ForeignKey, IntegerField, TextField

from campaign.core.lists.listing import Listing, Question
from campaign.core.rows.keys import key_of
from campaign.core.rows.models import ListedRow, NamedRow
from campaign.core.rows.parts import part_fields
from campaign.core.subjects.models import Text
from campaign.web.editor import LongText
from campaign.web.forms import SECRET, CampaignForm, EditForm, Folding, OneOf, WholeNumber
from campaign.web.paging import SearchForm
from campaign.web.pickers import ManyPicker, Picker, RowChoice

BLANK = "—"


class RowForm(Folding, EditForm):
    """Adds a row to a list or, given `row`, edits it. `under` is its parent, if known."""

    def __init__(
        self,
        data: Any,
        *,
        listing: Listing,
        row: ListedRow | None = None,
        under: ListedRow | None = None,
        **kwargs: Any,
    ) -> None:
        self.listing, self.row, self.folded = listing, row, dict(listing.folds)
        self.settled = {listing.parent: under.key} if listing.parent and under else {}
        for title, game in listing.fold_games.items():
            if not kwargs["campaign"].plays(game):
                del self.folded[title]
        self.asked = [n for n in listing.fields_in(kwargs["campaign"]) if n not in self.settled]
        super().__init__(data, **kwargs)

    def build(self) -> None:
        for name in self.asked:
            made = self.fields[name] = _form_field(self.listing, name, self.row)
            if more := self.listing.help_in(self.campaign, name):
                made.help_text = " ".join([str(made.help_text), *more]).strip()
            for key, question in self.listing.questions.items():
                if question.beside == name and getattr(self.row, name, None):
                    because = question.because(self.row) if question.because else None
                    if because != "" and self.campaign.plays(question.game):
                        self.fields[key] = _question(question, because or "")
        if not self.row and not self.is_bound and "name" in self.fields:
            self.fields["name"].widget.attrs["autofocus"] = True
        for name in self.listing.wording.keys() & self.asked:
            labels = self.listing.wording[name](self.campaign)
            field: Any = self.fields[name]
            field.choices = [(value, labels.get(value, label)) for value, label in field.choices]
        if self.row:
            shown = {name: _shown(self.listing, self.row, name) for name in self.asked}
            self.initial = {**shown, "version": self.row.version}

    def arguments(self) -> dict[str, Any]:
        values = {name: self.cleaned_data[name] for name in self.asked} | self.settled
        if not self.row:
            return {"values": values}
        # Send only changed fields. An untouched picker's name may now belong to a different row.
        values = {name: value for name, value in values.items() if name in self.changed_data}
        values |= {name: self.cleaned_data.get(name) for name in self.listing.questions}
        return {"values": values, "version": self.cleaned_data["version"]}


class ListFilter(SearchForm):
    archived = forms.BooleanField(label="Archived", required=False)


class UnderForm(CampaignForm):
    under = forms.CharField(required=False)


class ArchiveForm(CampaignForm):
    archived = forms.BooleanField(required=False, widget=forms.HiddenInput)

    def arguments(self) -> dict[str, Any]:
        return {"values": self.cleaned_data}


def _question(asked: Question, because: str) -> forms.Field:
    kind = partial(OneOf, asked.answers) if asked.answers else forms.BooleanField
    told = f"{because} {asked.help_text}".strip()
    return kind(label=asked.label, help_text=told, initial=asked.default, required=False)


def _form_field(listing: Listing, name: str, row: ListedRow | None) -> forms.Field:
    options: dict[str, Any] = {"label": listing.label(name)}
    if name in listing.secret:
        options["template_name"] = SECRET
    if links := listing.links.get(name):
        return _picker(ManyPicker, links.reference, help_text=links.help_text, **options)
    field = listing.field(name)
    options["help_text"] = field.help_text
    if isinstance(field, ForeignKey):
        other: Any = field.related_model
        if _goes_by_name(other):
            return _picker(Picker, field, required=not field.blank, **options)
        rows = other.objects.complex_filter(field.get_limit_choices_to())
        if held := getattr(row, field.attname, None):
            # Offer the current value even if it no longer qualifies, or any edit would clear it.
            rows |= other.objects.filter(id=held)
        return RowChoice(rows, BLANK, required=not field.blank, **options)
    if isinstance(field, TextField):
        in_wiki = issubclass(listing.model, Text) or name in part_fields(listing.model)
        options |= {"form_class": LongText, "private": name == "gm_notes", "in_wiki": in_wiki}
    elif isinstance(field, IntegerField) and not field.choices:
        least = max(v.limit_value for v in field.validators if isinstance(v, MinValueValidator))
        options |= {"form_class": WholeNumber, "signed": least < 0}
    elif field.choices and field.has_default():
        options |= {"required": False, "empty_value": field.get_default()}
    made = field.formfield(**options)
    assert made
    if isinstance(made, forms.ChoiceField):
        choices: Any = made.choices
        made.choices = [(value, BLANK if value == "" else label) for value, label in choices]
    return made


def _goes_by_name(model: type[Any]) -> bool:
    """Whether names are unique in the campaign. A gift's is unique only for its recipient."""
    return issubclass(model, NamedRow) and not model.name_scope


def _picker(
    kind: type[Picker], reference: ForeignKey[Any, Any], required: bool = False, **options: Any
) -> Picker:
    model: Any = reference.related_model
    where: Any = reference.get_limit_choices_to()
    return kind(model, where, required=required, **options)


def _shown(listing: Listing, row: ListedRow, name: str) -> Any:
    if links := listing.links.get(name):
        return list(links.rows(row.id).values_list(f"{links.other}__name", flat=True))
    value = getattr(row, name)
    if value is not None and listing.field(name).is_relation:
        return value.name if _goes_by_name(type(value)) else key_of(value.id)
    return value
