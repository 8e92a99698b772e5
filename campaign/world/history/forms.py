from typing import Any

from django import forms

from campaign.core.characters.models import Character
from campaign.core.house_rules.rule_sets import rule_sets_of
from campaign.core.house_rules.services import set_house_rules
from campaign.core.journal import queries
from campaign.web.forms import CampaignForm
from campaign.web.paging import SearchForm
from campaign.web.pickers import Picker, RowChoice
from campaign.world.cast.models import CastMember


class JournalFilter(SearchForm):
    character = RowChoice(Character.objects.all(), "Anyone", required=False)
    target = Picker(CastMember, offer=False, label="With", required=False)
    kind = forms.ChoiceField(required=False)
    date = forms.CharField(
        label="Game date",
        required=False,
        max_length=80,
        widget=forms.TextInput({"placeholder": "A day, month or year", "size": 17}),
    )
    act = forms.IntegerField(required=False, min_value=1)
    game_session = forms.IntegerField(label="Session", required=False, min_value=1)
    undone = forms.NullBooleanField(
        label="Show",
        required=False,
        widget=forms.Select(choices=[("", "All"), ("false", "Not undone"), ("true", "Undone")]),
    )

    def build(self) -> None:
        kind: Any = self.fields["kind"]
        kinds = dict(queries.kinds(self.campaign))
        if not rule_sets_of(self.campaign):
            del kinds[set_house_rules.kind]
        kind.choices = [("", "Everything"), *kinds.items()]


class UndoForm(CampaignForm):
    """`later` has the keys of the later entries that the GM was shown, and agreed to undo."""

    later = forms.CharField(required=False, widget=forms.HiddenInput)

    def arguments(self) -> dict[str, Any]:
        return {"later": self.cleaned_data["later"].split()}
