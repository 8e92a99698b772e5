from typing import Any

from django import forms

from campaign.core.characters.queries import the_party
from campaign.core.rows.models import LINE_LENGTH
from campaign.web.forms import CampaignForm, Confirmation, WholeNumber
from campaign.web.pickers import PartyField
from standing.awards.models import Quest
from standing.awards.queries import postings
from standing.quests.rewarding import AMOUNTS, WITH_THE_GIVER, on_offer
from standing.tracking.forms import ReasonField


class ObjectiveForm(CampaignForm):
    quest = forms.CharField(widget=forms.HiddenInput)
    text = forms.CharField(label="New objective", max_length=LINE_LENGTH)
    hidden = forms.BooleanField(required=False)

    def arguments(self) -> dict[str, Any]:
        return {"values": self.cleaned_data}


class FinishForm(CampaignForm):
    """Starts with the quest's own rewards, and asks only for those that it can give."""

    characters = PartyField(label="Who finished it")
    points = WholeNumber(label="Standing", required=False)
    reputation = WholeNumber(label="Reputation", required=False)
    xp = WholeNumber(label="XP", required=False)
    coins = WholeNumber(required=False)
    rewards = forms.CharField(label="Other rewards", max_length=LINE_LENGTH, required=False)
    tell = forms.BooleanField(label="Tell their players the other rewards", required=False)
    reason = ReasonField()
    override = Confirmation()

    def __init__(self, data: Any, *, quest: Quest, **kwargs: Any) -> None:
        self.quest = quest
        super().__init__(data, **kwargs)

    def build(self) -> None:
        self.offered = on_offer(self.campaign, self.quest)
        for name in set(AMOUNTS) - self.offered.keys():
            del self.fields[name]
        if not self.offered.keys() & WITH_THE_GIVER:
            del self.fields["reason"]
        own = {name: amount or None for name, amount in self.offered.items()}
        if own.get("points") and self._handed_in_by_all():
            own["points"] = None
        words = {"rewards": self.quest.rewards, "tell": self.quest.rewards_shown}
        self.initial = {**own, **words, **self.initial}

    def _handed_in_by_all(self) -> bool:
        (posting,) = postings(self.campaign, [self.quest], the_party(self.campaign))
        return not (self.quest.season or posting.open_to)

    def amounts(self) -> list[forms.BoundField]:
        return [self[name] for name in self.offered]

    def arguments(self) -> dict[str, Any]:
        """An amount that is left empty is dropped."""
        return self.cleaned_data | {name: self.cleaned_data[name] or 0 for name in self.offered}
