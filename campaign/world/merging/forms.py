from typing import Any

from django import forms

from campaign.core.campaigns.models import Game
from campaign.core.characters.queries import the_party
from campaign.core.subject_index.rows import model_of
from campaign.web.forms import CampaignForm, Confirmation, OneOf
from campaign.web.pickers import Picker
from campaign.world.cast.models import CastMember
from campaign.world.merging.services import Keep


class MergeForm(CampaignForm):
    confirm_seen = Confirmation()

    def __init__(self, data: Any, *, kind: str, **kwargs: Any) -> None:
        self.kind = kind
        super().__init__(data, **kwargs)

    def build(self) -> None:
        model = model_of(self.kind)
        where = {"kind": self.kind} if model is CastMember else {}
        self.fields["into"] = Picker(model, where, label="The entry to keep")
        if not (model is CastMember and self.campaign.plays(Game.CODEX)):
            return
        self.fields["keep_standing"] = OneOf(
            Keep, "Not chosen yet", label="Where their Standings differ, keep", required=False
        )
        if len(party := the_party(self.campaign)) > 1:
            self.fields["except_for"] = forms.MultipleChoiceField(
                choices=[(character.key, character.name) for character in party],
                label="But keep the other Standing for",
                widget=forms.CheckboxSelectMultiple({"class": "chips"}),
                required=False,
            )
