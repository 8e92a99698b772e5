"""The GM's page of all that one character knows."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from django.db.models import Q
from django.db.models.functions import Left
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaign.core.campaigns.lookups import row_in
from campaign.core.characters.models import Character
from campaign.core.rows import names
from campaign.core.rows.models import name_holds
from campaign.web.access import SeatRequest, gm_page
from campaign.web.lists.display import url_of
from campaign.web.paging import SearchForm, filters, page_of
from campaign.world.knowledge.kinds import DESCRIPTIONS, EXCERPT_NEEDS, excerpt
from campaign.world.knowledge.models import Fact, KnownSubject, Reveal
from campaign.world.knowledge.telling import words_in

SUBJECTS = 25


@dataclass(frozen=True)
class FactLine:
    fact: Fact
    excerpt: str
    # False where it came with its subject.
    can_take_back: bool


@gm_page()
@require_safe
def knows(request: SeatRequest, character: str) -> HttpResponse:
    campaign = request.campaign
    who = row_in(campaign, Character.objects.filter(npc=False), character)
    form, wanted = filters(request, SearchForm)
    known = KnownSubject.objects.filter(character=who).select_related("subject")
    if typed := wanted.get("q"):
        known = known.filter(
            Q(searchable__contains=names.plain(typed)) | name_holds(typed, "subject")
        )
    page = page_of(request, known.order_by("searchable", "id"), SUBJECTS)
    on_these = Q(subject__in=[row.subject_id for row in page.rows])
    # What is on nobody's page comes first.
    facts = _facts(who, on_these if typed or page.previous else on_these | Q(subject=None))
    context = {
        "title": f"What {who} knows",
        "character": who,
        "filter": form,
        "filtered": bool(typed),
        "page": page,
        "alone": facts[None],
        "lines": [(row, url_of(campaign, row.subject), facts[row.subject_id]) for row in page.rows],
    }
    return render(request, "gm/world/reveals/knows.html", context)


def _facts(who: Character, which: Q) -> dict[str | None, list[FactLine]]:
    rows = Fact.objects.filter(which, character=who).select_related("other")
    facts: list[Any] = list(rows.defer("text").annotate(start=Left("text", EXCERPT_NEEDS)))
    facts.sort(key=lambda fact: (fact.kind != DESCRIPTIONS.kind, fact.serial))
    reveals = Reveal.objects.filter(campaign=who.campaign_id, character=who)
    told = set(reveals.filter(thing__in=[f.thing for f in facts]).values_list("thing", flat=True))
    lines = defaultdict(list)
    for fact in facts:
        said = excerpt(fact.start) or words_in(fact.details)
        lines[fact.subject_id].append(FactLine(fact, said, fact.thing in told))
    return lines
