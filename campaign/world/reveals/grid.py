"""The grid of secrets by character."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Left
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaign.core.campaigns.models import Campaign
from campaign.core.characters.models import Character
from campaign.core.characters.queries import the_party
from campaign.core.rows.caching import read_only
from campaign.core.rows.keys import key_column
from campaign.core.rows.models import name_holds
from campaign.core.subjects.models import Text, TextKind
from campaign.web.access import SeatRequest, gm_page
from campaign.web.lists.display import url_of
from campaign.web.paging import filters, page_of
from campaign.world.knowledge.kinds import EXCERPT_NEEDS, excerpt
from campaign.world.knowledge.models import Reveal
from campaign.world.reveals.forms import GridFilter

ROWS = 25


@dataclass(frozen=True)
class SecretLine:
    secret: Text
    url: str
    excerpt: str
    # Each of the party, and the game date on which they learned it if they did.
    cells: list[tuple[Character, str | None]]


@gm_page()
@require_safe
@read_only()
def grid(request: SeatRequest) -> HttpResponse:
    campaign, party = request.campaign, the_party(request.campaign)
    form, wanted = filters(request, GridFilter)
    page = page_of(request, _secrets(campaign, party, **wanted), ROWS)
    reveals = Reveal.objects.filter(campaign=campaign, thing__in=[row.key for row in page.rows])
    dates = {(t, who): date for t, who, date in reveals.values_list("thing", "character", "date")}
    lines = [
        SecretLine(
            secret,
            url_of(campaign, secret.subject),
            excerpt(secret.start),
            [(character, dates.get((secret.key, character.id))) for character in party],
        )
        for secret in page.rows
    ]
    context = {"title": "Secrets", "filter": form, "filtered": any(wanted.values())}
    context |= {"party": party, "page": page, "lines": lines}
    return render(request, "gm/world/reveals/grid.html", context)


def _secrets(
    campaign: Campaign, party: list[Character], q: str = "", known: str = ""
) -> QuerySet[Any]:
    secrets: QuerySet[Any] = Text.objects.filter(
        campaign=campaign, kind=TextKind.SECRET, archived=False, subject__archived=False
    )
    if q:
        secrets = secrets.filter(name_holds(q, "subject") | Q(text__icontains=q))
    if known:
        how, _, key = known.partition("-")
        who = [character for character in party if key in ("", character.key)]
        told = Reveal.objects.filter(campaign=campaign, thing=OuterRef("own"), character__in=who)
        secrets = secrets.alias(own=key_column())
        secrets = secrets.filter(Exists(told) if how == "by" else ~Exists(told))
    secrets = secrets.select_related("subject").defer("text")
    secrets = secrets.annotate(start=Left("text", EXCERPT_NEEDS))
    return secrets.order_by("subject__searchable", "subject", "serial")
