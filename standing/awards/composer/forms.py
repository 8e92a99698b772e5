from itertools import count
from typing import Any

from django import forms

from campaign.core.characters.models import Character
from campaign.core.journal.actions import Action
from campaign.web.forms import CampaignForm, Confirmation, OneOf, WholeNumber
from campaign.web.pickers import PartyField, Picker, RowChoices
from campaign.world.cast.models import CastMember
from rules.standing.tiers import Effect, Level, Tier
from standing.awards.composer.offers import offers
from standing.awards.composer.services import record_mixed
from standing.awards.favors.services import apply_favor
from standing.awards.gifts.services import give_gift
from standing.awards.quests.services import complete_quest
from standing.records.services import MOST_TARGETS, change_standing

# `offered` is the key of the entry whose prepared choices are on show.
_PARTS = ("target", "worth", "points", "tier", "score", "gift", "effect", "offered")
# The parts that are on show only while this worth is chosen. The first of each is required.
_TYPED = {"points": ("points",), "tier": ("tier", "score"), "gift": ("gift",)}
# The service for each kind of prepared choice, and the confirmations that it can ask for.
_PREPARED: dict[str, tuple[Action[...], tuple[str, ...]]] = {
    "favor": (apply_favor, ("confirm_hated",)),
    "gift": (give_gift, ()),
    "quest": (complete_quest, ("override",)),
}
_WORTH = rf"^({'|'.join([*Level, *_TYPED])}|({'|'.join(_PREPARED)}):.+)$"
_CHOOSE = "Choose a Favor or an Infamy."


class OpeningForm(CampaignForm):
    """What a link to the Table may fill in."""

    characters = RowChoices(Character.objects.filter(npc=False, archived=False), required=False)
    target = Picker(CastMember, offer=False, required=False)


class ChangeForm(CampaignForm):
    """The Table's form: who, and a line for each target. Fields are named as the API's are."""

    characters = PartyField(label="Who")
    note = forms.CharField(label="What happened", required=False)
    confirm_hated = Confirmation()
    override = Confirmation()

    def build(self) -> None:
        typed = self.data if self.is_bound else self.initial
        further = (f"also.{n}." for n in range(MOST_TARGETS - 1))
        self.places = ["", *(place for place in further if f"{place}target" in typed)]
        for place in self.places:
            made = (
                Picker(CastMember, label="With", required=False),
                forms.RegexField(
                    _WORTH, label="Worth", required=False, error_messages={"invalid": _CHOOSE}
                ),
                WholeNumber(signed=True, label="Points", required=False),
                OneOf(Tier, label="Tier", required=False, initial=Tier.NEUTRAL),
                WholeNumber(label="Score", required=False),
                forms.CharField(label="Gift", required=False),
                OneOf(Effect, blank="Automatic", label="Help or harm", required=False),
                forms.CharField(required=False, widget=forms.HiddenInput),
            )
            self.fields |= {place + part: field for part, field in zip(_PARTS, made, strict=True)}

    def lines(self) -> list[dict[str, Any]]:
        return [self._shown(place) for place in self.places]

    def lines_with_new_offers(self) -> list[dict[str, Any]]:
        """Those whose name has come to mean another entry since their choices were drawn."""
        moved = (p for p in self.places if self._entry(p) != (self[f"{p}offered"].value() or ""))
        return [self._shown(place) for place in moved]

    def _shown(self, place: str) -> dict[str, Any]:
        entry = self._entry(place)
        prepared = offers(self.campaign, entry) if entry else None
        parts = {part: self[place + part] for part in _PARTS}
        return {**parts, "place": place.replace(".", "-"), "entry": entry, "offers": prepared}

    def _entry(self, place: str) -> str:
        if not self.is_bound:
            return str(self.initial.get(f"{place}offered") or "")
        self.is_valid()
        return self._entries[place]

    def with_another_line(self) -> dict[str, Any]:
        """What was typed, as the initial values of a form that is one line longer."""
        typed = {name: self[name].value() for name in self.fields}
        typed |= {f"{place}offered": self._entry(place) for place in self.places}
        free = next(f"also.{n}." for n in count() if f"also.{n}." not in self.places)
        return {**typed, f"{free}target": ""}

    def clean(self) -> None:
        self._entries = {p: self.cleaned_data.get(f"{p}target") or "" for p in self.places}
        self._lines = {place: line for place in self.places if (line := self._line(place))}

    def _line(self, place: str) -> dict[str, Any] | None:
        got = {part: self.cleaned_data.get(place + part) for part in _PARTS}
        target, worth = got["target"], got["worth"] or ""
        kind, _, choice = worth.partition(":")
        for other in _TYPED.keys() - {worth}:
            # Only the chosen way of giving the worth is on show, so only it can be at fault.
            for part in _TYPED[other]:
                self.errors.pop(place + part, None)
        blank = place and not (target or worth)
        if blank or any(self.has_error(place + part) for part in _PARTS):
            return None
        line = {"target": target, "effect": got["effect"]}
        if not target:
            self.add_error(f"{place}target", "Type a name.")
        elif not worth or (kind in _PREPARED and got["offered"] not in ("", target)):
            # A prepared choice does not follow the name to another entry.
            self.add_error(f"{place}worth", _CHOOSE)
        elif choice:
            return {**line, kind: choice}
        elif worth not in _TYPED:
            return {**line, "level": Level(worth)}
        elif got[worth] in (None, ""):
            self.add_error(place + worth, "This field is required.")
        else:
            return line | {part: got[part] for part in _TYPED[worth]}
        return None

    def service(self) -> Action[...]:
        """The plainest one that can record these lines, so that the journal files it well."""
        lines = self._lines.values() if self.is_valid() else ()
        kinds = [kind for line in lines for kind in _PREPARED if kind in line]
        if not kinds:
            return change_standing
        return _PREPARED[kinds[0]][0] if len(lines) == 1 else record_mixed

    def arguments(self) -> dict[str, Any]:
        service, (first, *also) = self.service(), self._lines.values()
        if service is record_mixed:
            values, asks = {"lines": [first, *also]}, ["confirm_hated", "override"]
            prefixes = [f"lines.{n}." for n in range(len(self._lines))]
        elif service is change_standing:
            values, asks = {**first, "also": also}, ["confirm_hated"]
            prefixes = ["", *(f"also.{n}." for n in range(len(also)))]
        else:
            values, asks, prefixes = first, [*dict(_PREPARED.values())[service]], [""]
        # Blank lines are left out, so the service numbers the rest differently.
        self.fields_of = {
            prefix + part: place + ("worth" if part in _PREPARED else part)
            for prefix, place in zip(prefixes, self._lines, strict=True)
            for part in (*_PARTS, *_PREPARED)
        }
        return values | {name: self.cleaned_data[name] for name in ("characters", "note", *asks)}
