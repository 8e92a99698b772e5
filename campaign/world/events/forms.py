from typing import Any

from django import forms

from campaign.core.rows.keys import KEY_PATTERN
from campaign.core.subjects.models import Subject
from campaign.web.forms import CampaignForm
from campaign.web.lists.forms import RowForm
from campaign.web.pickers import Picker
from campaign.world.calendar.forms import DatedForm, WhichMonth
from campaign.world.calendar.queries import today
from campaign.world.events.models import Event
from campaign.world.events.timeline import LAST_POSITION, kinds_in

_DATE = ("day", "month", "year")


class EventForm(DatedForm, RowForm):
    """Its `year` and `month` may come from the calendar's page. It then starts in that month."""

    template_name = "gm/world/events/form.html"
    together = _DATE

    def build(self) -> None:
        asked = {name: self.fields[name] for name in _DATE}
        super().build()
        self.fields |= asked
        self.fields["every"].required = False
        date = now = today(self.campaign)
        shown = WhichMonth(self.initial, campaign=self.campaign)
        if isinstance(self.row, Event):
            date = now.reckoning.date(now.reckoning.number_of(*self.row.written))
        elif shown.is_valid() and tuple(shown.cleaned_data.values()) != (now.year, now.month):
            date = now.reckoning.date(now.reckoning.number_of(**shown.cleaned_data, day=1))
        self.ask_for_date(date)

    def clean_every(self) -> int:
        every: int | None = self.cleaned_data["every"]
        return 1 if every is None else every

    def arguments(self) -> dict[str, Any]:
        arguments = super().arguments()
        # A day's number depends on which month or festival it is in.
        if not arguments["values"].keys().isdisjoint(_DATE):
            arguments["values"] |= {name: self.cleaned_data[name] for name in _DATE}
        return arguments


class TimelineFilter(CampaignForm):
    coming = forms.ChoiceField(
        label="When", choices=[("", "So far"), ("on", "Coming")], required=False
    )
    kind = forms.ChoiceField(label="Show", required=False)

    def build(self) -> None:
        kind: Any = self.fields["kind"]
        kind.choices = [("", "Everything"), *kinds_in(self.campaign).items()]

    def clean_coming(self) -> bool:
        return bool(self.cleaned_data["coming"])


class GmFilter(TimelineFilter):
    subject = Picker(Subject, offer=False, label="About", required=False)


class PlayerFilter(TimelineFilter):
    # A link on the subject's page gives it.
    subject = forms.RegexField(f"^{KEY_PATTERN}$", required=False, widget=forms.HiddenInput)


class PositionForm(CampaignForm):
    after = forms.IntegerField(min_value=0, max_value=LAST_POSITION, required=False)
