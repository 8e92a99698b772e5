import re
from typing import Any

from django import forms

from campaign.core.refusals import Refusal
from campaign.core.rows.names import fold
from campaign.web.forms import CampaignForm, EditForm, WholeNumber
from campaign.world.calendar.effects import needs_clock
from campaign.world.calendar.queries import today
from rules.calendar import LONGEST_NAME, Season

_MONTH = re.compile(r"(?P<name>.+)[,\t]\s*(?P<days>\d{1,9})\s*[,\t](?P<season>.+)")


class DateForm(CampaignForm):
    template_name = "shared/forms/abreast.html"

    day = WholeNumber()
    month = forms.TypedChoiceField(coerce=int)
    year = WholeNumber(signed=True)

    def build(self) -> None:
        now = today(self.campaign)
        month: Any = self.fields["month"]
        month.choices = [(n, each.name) for n, each in enumerate(now.reckoning.months, 1)]
        self.initial = {"day": now.day, "month": now.month, "year": now.year, "time": now.time}
        if now.time or needs_clock(self.campaign):
            self.fields["time"] = forms.CharField(
                required=False,
                widget=forms.TextInput({"class": "number"}),
                help_text="Such as 21:30, if the hour matters.",
            )


class DaysForm(CampaignForm):
    template_name = "shared/forms/abreast.html"

    days = WholeNumber(label="Days that pass", initial=1)

    def build(self) -> None:
        if needs_clock(self.campaign):
            self.fields["days"] = WholeNumber(initial=1, required=False)
            self.fields["hours"] = WholeNumber(required=False)
            self.fields["minutes"] = WholeNumber(required=False)

    def clean(self) -> None:
        if not self.errors and set(self.cleaned_data.values()) == {None}:
            raise forms.ValidationError("Say how much time passes.")


class MonthsForm(EditForm):
    months = forms.CharField(
        max_length=10_000,
        widget=forms.Textarea({"rows": 13, "spellcheck": "false"}),
        help_text="One month on each line, with its days and season: Thaw, 30, spring",
    )

    def build(self) -> None:
        now = today(self.campaign)
        lines = (f"{m.name}, {m.days}, {m.season}" for m in now.reckoning.months)
        self.initial = {"months": "\n".join(lines), "version": len(now.calendar.reckonings)}
        for season in Season:
            self.fields[season] = forms.CharField(
                label=f"{season.label} is called", max_length=LONGEST_NAME
            )
            self.initial[season] = now.season_name(season)

    def clean_months(self) -> list[dict[str, Any]]:
        seasons = {fold(self[season].value() or ""): season for season in Season}
        seasons |= {season.value: season for season in Season}
        months = []
        for line in filter(str.strip, self.cleaned_data["months"].splitlines()):
            found = _MONTH.fullmatch(line.strip())
            if not found:
                raise forms.ValidationError(f"Write “{line[:60]}” like this: Thaw, 30, spring")
            if not (season := seasons.get(fold(found["season"]))):
                wanted = "spring, summer, autumn, winter, or your name for one"
                raise forms.ValidationError(f"The season in “{line[:60]}” must be {wanted}.")
            months.append({"name": found["name"], "days": int(found["days"]), "season": season})
        return months

    def arguments(self) -> dict[str, Any]:
        typed = self.cleaned_data
        seasons = {season.value: typed[season] for season in Season}
        return {"months": typed["months"], "seasons": seasons, "version": typed["version"]}

    def refuse(self, refusal: Refusal) -> None:
        if month := re.match(r"months\.(\d+)", refusal.field or ""):
            self.add_error("months", f"Month {int(month[1]) + 1}: {refusal.message}")
        else:
            super().refuse(refusal)
