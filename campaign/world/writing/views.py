from urllib.parse import urlencode

from django import forms
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from campaign.core.lists.listing import LISTINGS
from campaign.core.subjects.models import SubjectKind
from campaign.web.access import SeatRequest, at, gm_page
from campaign.web.forms import CampaignForm
from campaign.web.paging import filters


class MissingForm(CampaignForm):
    name = forms.CharField(required=False)
    kind = forms.ChoiceField(choices=SubjectKind, required=False)


@gm_page()
@require_safe
def create_target(request: SeatRequest) -> HttpResponse:
    """Where a link to nothing leads."""
    campaign, wanted = request.campaign, filters(request, MissingForm)[1]
    name = wanted.get("name", "")
    ways = {
        kind: f"{at(campaign, f'{kind}s-add')}?{urlencode({'name': name})}"
        for kind in (SubjectKind.PAGE, *SubjectKind)
        if campaign.plays(LISTINGS[f"{kind}s"].game)
    }
    if wanted.get("kind") in ways:
        return HttpResponseRedirect(ways[wanted["kind"]])
    return render(request, "gm/world/writing/missing.html", {"name": name, "ways": ways})


gm_urls = [path("texts/link-to-nothing/", create_target, name="link-create")]
