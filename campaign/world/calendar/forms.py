from typing import Any

from django import forms

from campaign.web.forms import CampaignForm, WholeNumber
from campaign.world.calendar.effects import needs_clock
from campaign.world.calendar.queries import today
from rules.calendar import LAST_YEAR, GameDate


class DatedForm(CampaignForm):
    """Asks for a date. Its menu has the festivals too, whose days it counts from their first."""

    day = WholeNumber()
    month = forms.ChoiceField()
    year = WholeNumber(signed=True)

    def ask_for_date(self, date: GameDate) -> None:
        """`date` is what it starts with."""
        self.reckoning = date.reckoning
        months = range(1, len(self.reckoning.months) + 1)
        parts = (each for n in months for each in self.reckoning.years.stretches(date.year, n))
        month: Any = self.fields["month"]
        month.choices = [(_choice(each.month, each.part), each.name) for each in parts]
        if self.reckoning.epochs:
            self.fields["year"].help_text = f"{date.year} is {date.year_name}."
        within = date.stretch
        start = {"day": date.day - within.first + 1, "month": _choice(date.month, within.part)}
        self.initial = {**self.initial, **start, "year": date.year}

    def clean(self) -> None:
        typed = self.cleaned_data
        if not {"day", "month", "year"} <= typed.keys():
            return
        month, _, part = typed["month"].partition("-")
        typed["month"] = int(month)
        stretches = self.reckoning.years.stretches(typed["year"], typed["month"])
        within = stretches[int(part or 0)]
        if not within.days:
            self.add_error("month", f"{within.name} comes only in a leap year.")
        elif not 1 <= typed["day"] <= within.days:
            told = f"There is no {typed['day']} {within.name}: its days are 1 to {within.days}."
            self.add_error("day", told)
        else:
            typed["day"] += within.first - 1


def _choice(month: int, part: int) -> str:
    return f"{month}-{part}" if part else str(month)


class DateForm(DatedForm):
    template_name = "shared/forms/abreast.html"

    def build(self) -> None:
        now = today(self.campaign)
        self.initial = {"time": now.time}
        self.ask_for_date(now)
        if now.time or needs_clock(self.campaign):
            self.fields["time"] = forms.CharField(
                required=False,
                widget=forms.TextInput({"class": "number"}),
                help_text="Such as 21:30, if the hour matters.",
            )


class WhichMonth(CampaignForm):
    year = forms.IntegerField(min_value=-LAST_YEAR, max_value=LAST_YEAR)
    month = forms.IntegerField(min_value=1)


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
