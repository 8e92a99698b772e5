"""Form fields for choosing rows of the campaign. People see names, and the form returns keys."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.core.validators import ProhibitNullCharactersValidator
from django.db.models import QuerySet
from django.forms.utils import flatatt
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from campaign.core.campaigns.models import Campaign
from campaign.core.characters.queries import dead_characters, the_party
from campaign.core.rows import names
from campaign.core.rows.keys import key_of
from campaign.core.rows.models import MOST_KEYS, NAME_LENGTH, CampaignRow, NamedRow, name_starts
from campaign.web.access import at
from campaign.web.forms import CampaignField
from rules.steps import listed


class NameInput(forms.TextInput):
    template_name = "shared/forms/picker.html"
    suggestions_url = ""
    many = False
    # Of many names, the one that was not found. It goes back in the box, to be put right or added.
    refused: str | None = None

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        context = super().get_context(name, self.refused if self.many else value, attrs)
        chips = [each for each in value or [] if each != self.refused] if self.many else []
        context["widget"] |= {"url": self.suggestions_url, "many": self.many, "chips": chips}
        return context


class NamesInput(NameInput):
    many = True

    def value_from_datadict(self, data: Any, files: Any, name: str) -> list[str]:
        return [text for text in data.getlist(name) if text.strip()]


class Picker(CampaignField):
    """Picks one row by its name, or by the start of a word if only one name matches.

    `where` narrows the rows by their choice fields. A name that is not found can be added on the
    spot, unless `offer` is false, as it is in a filter.
    """

    widget: Any = NameInput

    def __init__(
        self,
        model: type[NamedRow],
        where: Mapping[str, str] | None = None,
        offer: bool = True,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.model, self.where, self.offer = model, dict(where or {}), offer

    def bind(self, campaign: Campaign) -> None:
        super().bind(campaign)
        query = urlencode(self.where | ({"offer": "on"} if self.offer else {}))
        path = at(campaign, "suggestions", str(self.model._meta.model_name))
        self.widget.suggestions_url = f"{path}?{query}"

    def to_python(self, value: Any) -> Any:
        return self.keys([value])[0] if value and value.strip() else None

    def has_changed(self, initial: Any, data: Any) -> bool:
        return names.fold(initial or "") != names.fold(data or "")

    def keys(self, texts: Sequence[str]) -> list[str]:
        for text in texts:
            ProhibitNullCharactersValidator()(text)
        rows = self.model.objects.filter(campaign=self.campaign, **self.where)
        named = rows.filter(folded__in=[names.fold(text) for text in texts])
        live = dict(named.filter(archived=False).values_list("folded", "id"))
        return [key_of(live.get(names.fold(text)) or self._guess(rows, text)) for text in texts]

    def _guess(self, rows: QuerySet[NamedRow], text: str) -> str:
        # A field may already refer to an archived row. The service refuses a new reference to one.
        if archived := rows.filter(folded=names.fold(text)).order_by("serial").last():
            return archived.id
        starts = name_starts(text, any_word=True)
        found = list(rows.filter(starts, archived=False).order_by("searchable")[:4])
        if len(found) == 1:
            return found[0].id
        self.widget.refused = text
        typed = names.tidy(text)[:NAME_LENGTH]
        if found:
            raise forms.ValidationError(f"“{typed}” could be {listed([r.name for r in found])}.")
        raise forms.ValidationError(f"Nothing here is called “{typed}”.")


class ManyPicker(Picker):
    widget = NamesInput

    def to_python(self, value: Any) -> Any:
        if len(value) > MOST_KEYS:
            raise forms.ValidationError(f"Name at most {MOST_KEYS:,}.")
        return self.keys(value)

    def has_changed(self, initial: Any, data: Any) -> bool:
        return set(map(names.fold, initial or [])) != set(map(names.fold, data))


class ShortList(CampaignField):
    """Rows that are few enough to show in full, such as characters or seats."""

    choices: Any

    def __init__(self, rows: QuerySet[Any], blank: str | None = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.rows, self.blank = rows, blank

    def bind(self, campaign: Campaign) -> None:
        rows: QuerySet[CampaignRow] = self.rows.filter(campaign=campaign).order_by("serial")
        blank = [] if self.blank is None else [("", self.blank)]
        self.choices = [*blank, *((row.key, str(row)) for row in rows)]


class RowChoice(ShortList, forms.ChoiceField):
    def clean(self, value: Any) -> str | None:
        return super().clean(value) or None


class RowChoices(ShortList, forms.MultipleChoiceField):
    widget = forms.CheckboxSelectMultiple


class LongSelect(forms.Select):
    """A blank option and option groups, rendered directly because Django's templates are slow."""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        def options(choices: Any) -> SafeString:
            # `format_html` takes several times as long.
            each = (
                f'<option value="{escape(key)}"{" selected" * (key == value)}>'
                f"{escape(label)}</option>"
                for key, label in choices
            )
            return mark_safe("".join(each))

        blank, *groups = self.choices
        filled = ((title, options(choices)) for title, choices in groups)
        return format_html(
            '<select name="{}"{}>{}{}</select>',
            name,
            flatatt(self.build_attrs(self.attrs, attrs)),
            options([blank]),
            format_html_join("", '<optgroup label="{}">{}</optgroup>', filled),
        )


class PartyField(CampaignField, forms.MultipleChoiceField):
    """Everybody in the party who is alive, or the characters that are ticked."""

    EVERYONE = "party"

    def __init__(self, **kwargs: Any) -> None:
        widget = forms.CheckboxSelectMultiple({"class": "chips", "data-alone": self.EVERYONE})
        super().__init__(widget=widget, initial=[self.EVERYONE], **kwargs)

    def bind(self, campaign: Campaign) -> None:
        super().bind(campaign)
        self.party = {character.key: character.name for character in the_party(campaign)}
        self.choices = [(self.EVERYONE, "Party"), *self.party.items()]

    def clean(self, value: Any) -> list[str]:
        if ticked := [key for key in super().clean(value) if key != self.EVERYONE]:
            return ticked
        dead = set(map(key_of, dead_characters(self.campaign)))
        return [key for key in self.party if key not in dead]
