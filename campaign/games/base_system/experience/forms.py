from typing import Any

from django import forms

from campaign.core.characters.queries import party
from campaign.core.rows.models import NAME_LENGTH
from campaign.games.base_system.experience.queries import SessionAwards
from campaign.games.base_system.experience.services import award
from campaign.web.forms import CampaignForm, Confirmation, WholeNumber
from campaign.web.signatures import form_for
from rules.base_system.experience import IN_PLAY, MOST_SCORE, OWN, Consideration


class Score(forms.TypedChoiceField):
    def __init__(self, label: str, required: bool = False) -> None:
        super().__init__(
            label=label,
            choices=[(score, score) for score in range(MOST_SCORE + 1)],
            coerce=int,
            empty_value=None,
            initial=0,
            required=required,
            widget=forms.RadioSelect({"class": "chips"}),
        )


class AwardForm(form_for(award)):  # type: ignore[misc]
    consideration = forms.TypedChoiceField(
        label="For",
        choices=[*((each.value, each.label) for each in IN_PLAY), ("", "Something else")],
        coerce=Consideration,
        empty_value=None,
        initial=IN_PLAY[0].value,
        required=False,
        widget=forms.RadioSelect({"class": "chips"}),
    )


class FinalForm(CampaignForm):
    """Fields for each character. Empty ones are left out, so a double tap sends the same values."""

    close = forms.BooleanField(label="Close the game session", required=False, initial=True)
    again = Confirmation()

    def build(self) -> None:
        self.awarded = SessionAwards(self.campaign)
        self.party = list(party(self.campaign).select_related("downtime", "vitals"))
        self.asked: dict[str, list[str]] = {}
        for character in self.party:
            away = hasattr(character, "downtime") or (
                hasattr(character, "vitals") and character.vitals.body.dead
            )
            fields = {
                "present": forms.BooleanField(label=character.name, initial=not away),
                **self.scores(character.id),
                "earmark": forms.CharField(label="Earmarked for", max_length=NAME_LENGTH),
                "earmarked": WholeNumber(label="XP to earmark, if not all"),
            }
            self.asked[character.key] = list(fields)[1:]
            for name, field in fields.items():
                field.required = False
                self.fields[f"{character.key}-{name}"] = field

    def scores(self, character_id: str) -> dict[str, forms.Field]:
        return {"bonus": Score("Bonus")}

    def lines(self) -> list[dict[str, Any]]:
        lines = []
        for character in self.party:
            *scores, earmark, earmarked = (
                self[f"{character.key}-{name}"] for name in self.asked[character.key]
            )
            paid = self.awarded.in_play[character.id]
            lines.append(
                {
                    "present": self[f"{character.key}-present"],
                    "scores": scores,
                    "paid": [(each.label, paid[each]) for each in IN_PLAY if paid[each]],
                    "earmark": earmark,
                    "earmarked": earmarked,
                }
            )
        return lines

    def arguments(self) -> dict[str, Any]:
        typed = self.cleaned_data
        lines = [
            {"character": key}
            | {n: typed[f"{key}-{n}"] for n in names if typed[f"{key}-{n}"] not in (None, "")}
            for key, names in self.asked.items()
            if typed[f"{key}-present"]
        ]
        return {name: typed[name] for name in self.base_fields} | {"lines": lines}


class SheetForm(FinalForm):
    threat = Score("Threat", required=True)
    success = Score("Success", required=True)

    def scores(self, character_id: str) -> dict[str, forms.Field]:
        paid = self.awarded.in_play[character_id]
        return {each.value: Score(each.label) for each in OWN if not paid[each]}
