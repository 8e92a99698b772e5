from functools import partial
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.http import require_safe

from campaign.core.house_rules import services
from campaign.core.house_rules.models import HouseRules
from campaign.core.house_rules.rule_sets import RULE_SETS, RuleSet, rule_sets_of
from campaign.web.access import SeatRequest, at, gm_page
from campaign.web.actions import action_page
from campaign.web.house_rules.forms import HouseRulesForm
from campaign.web.plugs import LINKS, Chapter, Link

LINKS.add(
    Link(
        Chapter.SETTINGS,
        "House rules",
        "house-rules",
        order=30,
        fits=lambda campaign: bool(rule_sets_of(campaign)),
    )
)


@gm_page()
@require_safe
def index(request: SeatRequest) -> HttpResponse:
    rows = {row.slug: row for row in HouseRules.objects.filter(campaign=request.campaign)}
    sets = []
    for rule_set in rule_sets_of(request.campaign):
        now, defaults = rule_set.as_numbers(rows.get(rule_set.slug)), rule_set.as_numbers()
        lines = [
            (number, number.shown(now[name]), number.shown(defaults[name]))
            for name, number in rule_set.numbers.items()
        ]
        sets.append((rule_set, lines, sum(now[name] != defaults[name] for name in defaults)))
    if not sets:
        # House rules come with the games, which are switched on there.
        return redirect(at(request.campaign, "settings"))
    return render(request, "gm/web/house_rules/index.html", {"sets": sets})


def edit(request: SeatRequest, rule_set: RuleSet[Any]) -> HttpResponse:
    return action_page(
        request,
        services.set_house_rules,
        partial(HouseRulesForm, rule_set=rule_set),
        title=rule_set.title,
        lead=rule_set.why,
        fixed={"slug": rule_set.slug},
        then=at(request.campaign, "house-rules"),
    )


gm_urls = [
    path("house-rules/", index, name="house-rules"),
    *(
        path(
            f"house-rules/{slug}/",
            gm_page(rule_set.game)(partial(edit, rule_set=rule_set)),
            name=f"house-rules-{slug}",
        )
        for slug, rule_set in RULE_SETS.items()
    ),
]
