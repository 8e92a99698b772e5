from typing import Any

from django import forms
from django.utils.html import format_html

from campaign.core.campaigns.models import Game
from campaign.web.forms import EditForm, ServiceForm

ANOTHER_GAME = "another"
# Each answer's name, and what it gives.
_ANSWERS = {
    ANOTHER_GAME: (
        "Another game",
        "Any rules, or none. You get the wiki, secrets, maps, session plans, clocks, dice, turn "
        "order and the calendar. So does each game below.",
    ),
    Game.CODEX.value: (
        "The Codex",
        "Adds how each person and faction regards each character, from Hated to Exalted, and who "
        "witnesses a secret deed.",
    ),
    Game.REPUTATION.value: (
        "Reputation",
        "Adds Renown and Infamy with each faction, which you review when an act ends.",
    ),
    Game.BASE.value: ("The Base System", "Adds XP, purses, health, falls and poisons."),
    Game.WORGAV.value: ("Worgav", "Adds Champions, their rolls and fights, and their domains."),
}


class GamesWidget(forms.CheckboxSelectMultiple):
    """Shows an empty list of games as "Another game", and reads it back as one."""

    def create_option(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(*args, **kwargs)
        words = _ANSWERS[option["value"]]
        return option | {"label": format_html("<span><b>{}</b> <small>{}</small></span>", *words)}

    def format_value(self, value: Any) -> list[str]:
        return super().format_value(value) or [ANOTHER_GAME]

    def value_from_datadict(self, data: Any, files: Any, name: str) -> list[str]:
        ticked = super().value_from_datadict(data, files, name) or []
        return [game for game in ticked if game != ANOTHER_GAME]


class NewCampaignForm(ServiceForm):
    name = forms.CharField()
    games = forms.TypedMultipleChoiceField(
        label="What does it play?",
        choices=[(answer, name) for answer, (name, _) in _ANSWERS.items()],
        coerce=Game,
        required=False,
        widget=GamesWidget({"class": "ticked answers", "data-alone": ANOTHER_GAME}),
        help_text="The last four can be played together. You can change this later, and lose "
        "nothing.",
    )


class SettingsForm(NewCampaignForm, EditForm):
    def build(self) -> None:
        self.initial = {name: getattr(self.campaign, name) for name in self.fields}
