from typing import Any

from django import forms
from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign, Seat
from campaign.core.rows.keys import key_of
from campaign.core.rows.models import LINE_LENGTH, NAME_LENGTH
from campaign.web.forms import CampaignForm, EditForm, OneOf, WholeNumber
from campaign.web.pickers import LongSelect, RowChoice, RowChoices
from campaign.world.knowledge.names import names_for
from rules.worgav.abilities import Ability
from rules.worgav.domains import Condition, Duty, GeneralOrder, Headquarters, HoldingKind
from worgav.domains.models import USUAL_SCORE, Domain, Finding, Holding
from worgav.domains.queries import members_in, places_of, players_of
from worgav.domains.tables import CODEX_ACTIONS

LIVE_DOMAINS = Domain.objects.filter(archived=False)
LIVE_HOLDINGS = Holding.objects.filter(archived=False)


class HoldingChoice(RowChoice):
    """Holdings, grouped by domain. Their names repeat, so a `Picker` could not tell them apart."""

    widget = LongSelect

    def __init__(self, rows: QuerySet[Holding], **kwargs: Any) -> None:
        super().__init__(rows, "—", required=False, **kwargs)

    def bind(self, campaign: Campaign) -> None:
        rows = self.rows.filter(campaign=campaign).order_by("serial")
        groups: dict[str, list[tuple[str, str]]] = {}
        for pk, name, domain in rows.values_list("id", "name", "domain__name"):
            groups.setdefault(domain or "Unclaimed", []).append((key_of(pk), name))
        self.choices = [("", self.blank), *groups.items()]


class DomainForm(CampaignForm):
    """Offers only this domain's rows, so that a player never sees another domain's."""

    def __init__(self, data: Any, *, domain: Domain, **kwargs: Any) -> None:
        self.domain = domain
        super().__init__(data, **kwargs)

    def places(self, blank: str, **options: Any) -> RowChoice:
        return RowChoice(places_of(self.domain), blank, required=False, **options)

    def changes(self) -> dict[str, Any]:
        """Only the fields that were changed, so that a stale page overwrites nobody's work."""
        return {name: self.cleaned_data[name] for name in self.changed_data}


class QuartersForm(DomainForm):
    def build(self) -> None:
        self.fields["base"] = self.places("Nowhere", label="The flag stands at")
        self.fields["headquarters"] = OneOf(Headquarters, label="The base is a")
        self.fields["depot"] = self.places("None")
        self.fields["hideouts"] = RowChoices(
            places_of(self.domain),
            required=False,
            help_text="Places that the domain can retreat to. Rivals never see them.",
        )
        for field in self.fields.values():
            field.show_hidden_initial = True

    def arguments(self) -> dict[str, Any]:
        return self.changes()


class MoveForm(DomainForm):
    name = forms.CharField(max_length=NAME_LENGTH, show_hidden_initial=True)

    def build(self) -> None:
        if self.initial["portable"]:
            self.fields["place"] = self.places("In the field", show_hidden_initial=True)

    def arguments(self) -> dict[str, Any]:
        return self.changes()


class ClaimForm(DomainForm):
    finding = forms.ChoiceField(label="Something that was found", required=False)
    name = forms.CharField(
        label="Or name something that they pick up", max_length=NAME_LENGTH, required=False
    )
    count = WholeNumber(label="How many", initial=1)

    def build(self) -> None:
        found = Finding.objects.filter(domain=self.domain, holding__isnull=False)
        offered = [(each.key, each.holding_name) for each in found.order_by("serial")]
        self.fields["finding"].choices = [("", "—"), *offered]  # type: ignore[attr-defined]
        if named := CODEX_ACTIONS.of(self.campaign).column("name"):
            self.fields["codex_action"] = forms.ChoiceField(choices=[(n, n) for n in named])


class GeneralOrdersForm(CampaignForm):
    orders = forms.TypedMultipleChoiceField(
        choices=[
            (order.value, order.label + (" (only with somebody in command)" * order.expands))
            for order in GeneralOrder
        ],
        coerce=GeneralOrder,
        required=False,
        widget=forms.CheckboxSelectMultiple({"class": "ticked"}),
    )


class SpecialOrderForm(DomainForm):
    member = forms.ChoiceField(label="To", required=False)
    text = forms.CharField(
        label="Order", max_length=LINE_LENGTH, widget=forms.Textarea({"rows": 2})
    )

    def __init__(self, data: Any, *, seat: Seat, **kwargs: Any) -> None:
        self.seat = seat
        super().__init__(data, **kwargs)

    def build(self) -> None:
        members = members_in([self.domain.id])
        called = names_for(self.seat, [member.champion_id for member in members])
        offered = [(member.key, called[member.champion_id]) for member in members]
        self.fields["member"].choices = [("", "Every Champion"), *offered]  # type: ignore[attr-defined]


class AlliesForm(DomainForm):
    def build(self) -> None:
        others = players_of(self.campaign).exclude(characters=self.domain.commander_id or "")
        alone = "" if others.exists() else "There is no other player to list yet."
        self.fields["members"] = RowChoices(others, label="Allies", required=False, help_text=alone)


class FindingForm(DomainForm):
    note = forms.CharField(
        label="What they learn", max_length=LINE_LENGTH, required=False, widget=forms.Textarea
    )

    def build(self) -> None:
        rivals = LIVE_DOMAINS.exclude(id=self.domain.id)
        others = LIVE_HOLDINGS.exclude(domain=self.domain)
        holding = HoldingChoice(others, help_text="They can then try to claim it.")
        rival = RowChoice(rivals, "Not identified", required=False)
        self.fields = {"holding": holding, "rival": rival, **self.fields}


class HoldingForm(EditForm):
    """The GM's form for adding or editing a holding. Its fields depend on the `kind`."""

    name = forms.CharField(max_length=NAME_LENGTH)

    def __init__(self, data: Any, *, kind: HoldingKind, domain: Domain | None, **kwargs: Any):
        self.kind, self.domain = kind, domain
        super().__init__(data, **kwargs)

    def build(self) -> None:
        fields = self.fields
        states = [(each.value, each.said_of(self.kind)) for each in Condition]
        fields["condition"] = forms.ChoiceField(choices=states)
        if self.kind is not HoldingKind.PLACE:
            fields["count"] = WholeNumber(label="How many", initial=1)
            if self.domain:
                fields["place"] = RowChoice(places_of(self.domain), "In the field", required=False)
        if self.kind is HoldingKind.THING:
            fields["portable"] = forms.BooleanField(
                label="It can be carried off in a retreat", required=False, initial=True
            )
        if self.kind is HoldingKind.PERSON:
            fields["duty"] = OneOf(Duty, help_text="Only recruits count toward the platoon of 16.")
            fields["level"] = forms.IntegerField(label="Skill level", initial=0)
            for ability in Ability:
                fields[ability] = forms.IntegerField(initial=USUAL_SCORE)
        if "version" in self.initial:
            fields["domain"] = RowChoice(LIVE_DOMAINS, "Nobody", label="Held by", required=False)
            fields["archived"] = forms.BooleanField(label="Lost, or dead", required=False)

    def scores(self) -> list[forms.BoundField]:
        return [field for field in self.visible_fields() if field.name in set(Ability)]

    def arguments(self) -> dict[str, Any]:
        values = dict(self.cleaned_data)
        version = values.pop("version")
        if "version" not in self.initial:
            return {**values, "kind": self.kind}
        changed = {name: value for name, value in values.items() if name in self.changed_data}
        return {"values": changed, "version": version}


class KindForm(CampaignForm):
    kind = OneOf(HoldingKind, required=False)
    domain = RowChoice(LIVE_DOMAINS, "", required=False)
