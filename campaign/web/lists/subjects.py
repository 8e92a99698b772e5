"""A subject's page. Features fill it with panels, and with lines in its Add menu."""

from urllib.parse import urlencode

from django.http import HttpResponse
from django.shortcuts import render

from campaign.core.campaigns.models import Campaign
from campaign.core.lists.listing import Listing
from campaign.core.rows.parts import part_fields
from campaign.core.subjects.models import SubjectRow
from campaign.web.access import SeatRequest, at
from campaign.web.lists import display
from campaign.web.plugs import ADDITIONS, Addition, Place


def subject_page(request: SeatRequest, listing: Listing, row: SubjectRow) -> HttpResponse:
    campaign = request.campaign
    facts = display.facts(campaign, listing, row, without=[*part_fields(SubjectRow), "parent"])
    offered = (each for each in ADDITIONS if campaign.plays(each.game) and each.fits(row))
    context = {
        "listing": listing,
        "row": row,
        "particulars": [fact for fact in facts if not fact.long],
        "long_facts": [fact for fact in facts if fact.long],
        "additions": [
            (each.label, _url(campaign, each, row))
            for each in sorted(offered, key=lambda each: each.order)
        ],
        "places": {
            "texts": Place.SUBJECT_TEXTS,
            "margin": Place.SUBJECT_MARGIN,
            # A template calls whatever it can, so this gives it the class.
            "all": lambda: SubjectRow,
        },
    }
    return render(request, "gm/web/lists/subject.html", context)


def _url(campaign: Campaign, addition: Addition, row: SubjectRow) -> str:
    if addition.query is None:
        return at(campaign, addition.route, row.key)
    return f"{at(campaign, addition.route)}?{urlencode(addition.query(row))}"
