from django import forms

from campaign.web.forms import CampaignForm
from rules.worgav.tablet import ACTION_NODES, SPAWN_POINTS


class JackForm(CampaignForm):
    spawn = forms.TypedChoiceField(
        label="Spawn point",
        choices=list(SPAWN_POINTS.items()),
        coerce=int,
        error_messages={"required": "Choose where to jack in."},
    )
    foci = forms.TypedMultipleChoiceField(
        choices=[(node, node) for node in ACTION_NODES], coerce=int, required=False
    )
