from itertools import groupby
from typing import Any

from django import forms
from django.db.models import Case, When
from django.db.models.functions import Left

from campaign.core.rows.keys import key_of
from campaign.core.subjects.models import Subject, Text, TextKind
from campaign.web.forms import CampaignForm
from campaign.web.pickers import LongSelect, Picker
from campaign.web.signatures import form_for
from campaign.world.clocks import services
from campaign.world.clocks.models import ProgressClock
from campaign.world.clocks.queries import secret_of
from campaign.world.clocks.triggers import event_called, triggers_of
from campaign.world.knowledge.kinds import EXCERPT_NEEDS, excerpt

SECRETS_OFFERED = 200


class AboutFilter(CampaignForm):
    about = Picker(Subject, offer=False, label="List only the secrets about", required=False)


class ConsequenceForm(CampaignForm):
    secret = forms.ChoiceField(label="Reveal a secret", required=False, widget=LongSelect)
    event = forms.ChoiceField(label="Fire a Module's event", required=False, widget=LongSelect)

    def __init__(self, data: Any, *, clock: ProgressClock, about: str, **kwargs: Any) -> None:
        self.clock, self.about = clock, about
        super().__init__(data, **kwargs)

    def build(self) -> None:
        fields: Any = self.fields
        self.initial = {"secret": key_of(self.clock.secret_id or ""), "event": self.clock.event}
        fields["secret"].choices = [("", "None"), *self._secrets()]
        events = [
            (heading, [(row.key, row.name) for row in rows])
            for trigger in triggers_of(self.campaign)
            for heading, rows in groupby(trigger.offered(self.campaign), trigger.heading)
        ]
        fields["event"].choices = [("", "None"), *events]
        if not events:
            del fields["event"]

    def _secrets(self) -> list[tuple[str, list[tuple[str, str]]]]:
        """The one that is chosen, those on the clock's own page, and then the newest."""
        live = Text.objects.filter(
            campaign=self.campaign, kind=TextKind.SECRET, archived=False, subject__archived=False
        )
        chosen = self.clock.secret_id or ""
        if self.about:
            live = live.filter(subject=self.campaign.id_of(self.about)) | live.filter(id=chosen)
        near = When(id=chosen, then=0), When(subject=self.clock.subject_id or "", then=1)
        ordered = live.order_by(Case(*near, default=2), "-serial")
        rows = ordered.values_list("subject__name", "id", Left("text", EXCERPT_NEEDS))
        groups: dict[str, list[tuple[str, str]]] = {}
        for subject, pk, text in rows[:SECRETS_OFFERED]:
            groups.setdefault(subject, []).append((key_of(pk), excerpt(text, 80)))
        return list(groups.items())


class SettleForm(form_for(services.settle, "clock")):  # type: ignore[misc]
    def __init__(self, data: Any, *, clock: ProgressClock, **kwargs: Any) -> None:
        self.clock = clock
        super().__init__(data, **kwargs)

    def build(self) -> None:
        secret, event = secret_of(self.clock), event_called(self.campaign, self.clock.event)
        labels = {
            "reveal": secret and f"Reveal the secret {secret}: “{excerpt(secret.text)}”",
            "fire": event and f"Fire “{event[1]}”",
        }
        for name, label in labels.items():
            if label:
                self.fields[name].label, self.fields[name].initial = label, True
            else:
                del self.fields[name]
        self.has_consequence = any(labels.values())
