"""A subject's page. Features fill it with panels, and with lines in its Add menu."""

from django.http import HttpResponse
from django.shortcuts import render

from campaign.core.lists.listing import Listing
from campaign.core.rows.parts import part_fields
from campaign.core.subjects.models import SubjectRow
from campaign.web.access import SeatRequest
from campaign.web.lists import display
from campaign.web.plugs import Place


def subject_page(request: SeatRequest, listing: Listing, row: SubjectRow) -> HttpResponse:
    campaign = request.campaign
    facts = display.facts(campaign, listing, row, without=[*part_fields(SubjectRow), "parent"])
    context = {
        "listing": listing,
        "row": row,
        "particulars": [fact for fact in facts if not fact.long],
        "long_facts": [fact for fact in facts if fact.long],
        "places": {
            "texts": Place.SUBJECT_TEXTS,
            "margin": Place.SUBJECT_MARGIN,
            # A template calls whatever it can, so this gives it the class.
            "all": lambda: SubjectRow,
        },
    }
    return render(request, "gm/web/lists/subject.html", context)
