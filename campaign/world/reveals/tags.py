from collections import defaultdict
from typing import Any

from django import template
from django.template.context import RequestContext

from campaign.core.rows.models import GameRow
from campaign.web.access import SeatRequest, at
from campaign.world.knowledge.kinds import knowable_of
from campaign.world.reveals.knowers import Knowers
from rules.steps import listed

register = template.Library()


def knowers_for(request: SeatRequest) -> Knowers:
    """The one that all of a page's `{% known_by %}` tags share."""
    if "knowers" not in vars(request):
        vars(request)["knowers"] = Knowers(request.campaign)
    knowers: Knowers = vars(request)["knowers"]
    return knowers


@register.inclusion_tag("gm/world/reveals/known_by.html", takes_context=True)
def known_by(
    context: RequestContext, thing: GameRow, about: str = "", button: bool = True
) -> dict[str, Any]:
    """Who knows a subject or any `Knowable` row. `about` tells a screen reader which one it is."""
    request = context["request"]
    knowers, knowable = knowers_for(request), knowable_of(thing)
    true_name = "" if knowable else str(thing)
    # By whether they have more than its name, and by the name if it is not the true one.
    groups: dict[tuple[bool, str], list[str]] = defaultdict(list)
    for knower in knowers.of(thing):
        called = "" if knower.name == true_name else knower.name
        groups[knower.revealed, called].append(knower.character.name)
    phrases = [
        _phrase(names, revealed, called, everyone=1 < len(names) == len(knowers.party))
        for (revealed, called), names in sorted(groups.items(), key=lambda g: not g[0][0])
    ]
    # A description is revealed with its subject.
    own = knowable.ends_of(thing)[0] if knowable and not knowable.revealable else thing.id
    return {
        "said": "; ".join(phrases) or "known by nobody",
        "known": any(revealed for revealed, _ in groups),
        "about": about or true_name or (knowable and f"this {knowable.kind}"),
        "url": button and at(request.campaign, "reveal", own.removeprefix(request.campaign.id)),
    }


def _phrase(names: list[str], revealed: bool, called: str, *, everyone: bool) -> str:
    who = "the whole party" if everyone else listed(names)
    as_called = f" as “{called}”" if called else ""
    return f"known by {who}{as_called}" if revealed else f"heard of by {who}{as_called}"
