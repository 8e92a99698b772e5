from dataclasses import replace
from itertools import count
from typing import Any

from django import forms

from campaign.core.characters.models import Character
from campaign.core.journal.actions import Action
from campaign.web.forms import CampaignForm, OneOf, WholeNumber
from campaign.web.pickers import Picker, RowChoices
from campaign.web.signatures import form_for
from campaign.world.cast.models import CastMember
from rules.standing.tiers import Effect, Level, Tier
from standing.awards.composer.offers import offers
from standing.awards.services import (
    MOST_TARGETS,
    apply_favor,
    change_standing,
    complete_quest,
    give_gift,
    record_awards,
)

# The fields of each line. `offered` is the key of the entry whose prepared choices are showing.
_PARTS = ("target", "worth", "points", "tier", "score", "gift", "effect", "offered")
# The fields that show only while `worth` has this value. The first of each is required.
_TYPED = {"points": ("points",), "tier": ("tier", "score"), "gift": ("gift",)}
# Each kind of prepared choice, and the kind of journal entry that it makes by itself.
_PREPARED = {"favor": apply_favor.kind, "gift": give_gift.kind, "quest": complete_quest.kind}
_WORTH = rf"^({'|'.join([*Level, *_TYPED])}|({'|'.join(_PREPARED)}):.+)$"
_CHOOSE = "Choose a Favor or an Infamy."


class OpeningForm(CampaignForm):
    """The query string of a link that opens the Table with its form filled in."""

    characters = RowChoices(Character.objects.filter(npc=False, archived=False), required=False)
    target = Picker(CastMember, offer=False, required=False)


class ChangeForm(form_for(record_awards, "lines")):  # type: ignore[misc]
    """The characters, and a line for each target. A line's `place` prefixes its fields' names."""

    def build(self) -> None:
        # The preview says who will read it, and the Table has no room for a hint.
        self.fields["reason"].help_text = ""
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
        """The lines whose typed name now means another entry than the one whose choices show."""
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
            # The GM cannot see these fields, so errors in them must not block the form.
            for part in _TYPED[other]:
                self.errors.pop(place + part, None)
        blank = place and not (target or worth)
        if blank or any(self.has_error(place + part) for part in _PARTS):
            return None
        line = {"target": target, "effect": got["effect"]}
        if not target:
            self.add_error(f"{place}target", "Type a name.")
        elif not worth or (kind in _PREPARED and got["offered"] not in ("", target)):
            # Nothing is chosen, or the choice belongs to the entry that was typed before.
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
        """Always `record_awards`, but filed in the journal under the kind that fits best."""
        lines = self._lines.values() if self.is_valid() else ()
        kinds = [kind for line in lines for part, kind in _PREPARED.items() if part in line]
        if kinds and len(lines) > 1:
            return record_awards
        return replace(record_awards, kind=kinds[0] if kinds else change_standing.kind)

    def arguments(self) -> dict[str, Any]:
        # Blank lines are left out, so the service numbers the rest differently.
        self.fields_of = {
            f"lines.{n}.{part}": place + ("worth" if part in _PREPARED else part)
            for n, place in enumerate(self._lines)
            for part in (*_PARTS, *_PREPARED)
        }
        shared = {name: self.cleaned_data[name] for name in self.base_fields}
        return {**shared, "lines": list(self._lines.values())}
