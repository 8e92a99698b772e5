from typing import Any

from django import forms

from campaign.core.characters.models import Character
from campaign.core.rows.keys import key_column
from campaign.core.rows.models import NAME_LENGTH
from campaign.web.forms import CampaignForm
from campaign.web.pickers import LongSelect
from campaign.world.knowledge.models import KnownSubject
from campaign.world.requests.kinds import RequestKind
from campaign.world.requests.models import REQUEST_LENGTH


def long_text(label: str, help_text: str = "") -> forms.CharField:
    """The service says when one is needed."""
    widget = forms.Textarea({"rows": 3})
    return forms.CharField(
        label=label, help_text=help_text, max_length=REQUEST_LENGTH, required=False, widget=widget
    )


class RequestForm(CampaignForm):
    """Asks for a subject only if it is given the character who chooses."""

    def __init__(
        self, data: Any, *, kind: RequestKind, who: Character | None = None, **kwargs: Any
    ) -> None:
        self.kind, self.who = kind, who
        super().__init__(data, **kwargs)

    def build(self) -> None:
        kind = self.kind
        if kind.subject and self.who:
            known = KnownSubject.objects.filter(character=self.who, kind=kind.subject_kind)
            names = known.order_by("searchable", "name", "subject_id")
            choices = list(names.values_list(key_column("subject"), "name"))
            self.fields["subject"] = forms.ChoiceField(
                label=kind.subject,
                choices=[("", "—"), (f"Known to {self.who}", choices)],
                widget=LongSelect,
                help_text="" if choices else f"{self.who} knows of none yet.",
            )
        if kind.item:
            self.fields["item"] = forms.CharField(label=kind.item, max_length=NAME_LENGTH)
        self.fields["text"] = long_text(kind.text, "Only you and the GM read this.")


class WithReply(CampaignForm):
    """Gives an action's form room for a longer reply."""

    def build(self) -> None:
        short = self.fields["reply"]
        self.fields["reply"] = long_text(str(short.label), str(short.help_text))
