"""Suggestions for the preview of a deed. They never change the probability."""

from campaign.core.campaigns.models import Campaign, Game
from rules.reputation.ratings import Type
from rules.standing import witness as rule
from rules.standing.witness import KnownAs
from rules.steps import Step
from standing.deeds.models import Deed
from standing.reputation.models import Reputation

_SUGGESTS = {Type.INFAMY: KnownAs.CRIMINAL, Type.RENOWN: KnownAs.HERO}


def hints(campaign: Campaign, deed: Deed) -> list[Step]:
    found = []
    fitting = rule.fitting_scenario(deed.circumstances)
    if fitting != deed.scenario:
        about = "With" if deed.creatures else "Without"
        found.append(Step(f"{about} magical creatures, the book uses “{fitting.label}”."))
    if deed.reputation == KnownAs.UNKNOWN and campaign.plays(Game.REPUTATION):
        rated = Reputation.objects.filter(character=deed.character, rating__gt=0)
        for entry in rated.select_related("target").order_by("type", "-rating").distinct("type"):
            might = _SUGGESTS[entry.value.type].label
            found.append(Step(f"{entry.value} with {entry.whom} could make them a “{might}”."))
    return found
