from django import forms

from campaign.core.campaigns.models import Game
from campaign.web.forms import EditForm, ServiceForm

# Longer labels, for the games whose own labels do not say what they include.
_COVERS = {
    Game.BASE: f"{Game.BASE.label}: XP, purses, falls and poisons",
    Game.WORGAV: f"{Game.WORGAV.label}: Champions and their domains",
}


class NewCampaignForm(ServiceForm):
    name = forms.CharField()
    games = forms.TypedMultipleChoiceField(
        choices=[(game.value, _COVERS.get(game, game.label)) for game in Game],
        coerce=Game,
        initial=[Game.CODEX, Game.REPUTATION],
        required=False,
        widget=forms.CheckboxSelectMultiple({"class": "ticked"}),
        help_text="For any other game, tick none: you still get the wiki, the calendar and the "
        "journal. You can change these later, and lose nothing.",
    )


class SettingsForm(NewCampaignForm, EditForm):
    def build(self) -> None:
        self.initial = {name: getattr(self.campaign, name) for name in self.fields}
