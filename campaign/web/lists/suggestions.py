"""What a picker shows under its box: matching names, and a button to add a new row."""

from typing import Any

from django import forms
from django.http import Http404, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import trigger_client_event

from campaign.core.lists import services
from campaign.core.lists.listing import LISTINGS, Listing
from campaign.core.rows import names
from campaign.core.rows.keys import new_key
from campaign.core.rows.models import NamedRow, search
from campaign.core.subjects.models import Subject, SubjectRow
from campaign.web.access import SeatRequest, gm_page
from campaign.web.actions import Attempt, announce, refused_tap, stay
from campaign.web.forms import CampaignForm
from campaign.web.paging import SearchForm, filters

MOST_SUGGESTIONS = 6


class NameForm(CampaignForm):
    name = forms.CharField()

    def arguments(self) -> dict[str, Any]:
        return {"values": self.cleaned_data}


@gm_page()
@require_safe
def suggestions(request: SeatRequest, model: str) -> HttpResponse:
    listings = [k for k in LISTINGS.values() if k.named and k.model._meta.model_name == model]
    kind: Any = listings[0].model if listings else Subject
    if model == "subject":
        listings = [
            k for k in LISTINGS.values() if issubclass(k.model, SubjectRow) and not k.parent
        ]
    if not listings:
        raise Http404
    text = names.tidy(filters(request, SearchForm)[1].get("q", ""))
    rows = kind.objects.filter(campaign=request.campaign, archived=False)
    where = {
        field.name: request.GET[field.name]
        for field in kind._meta.fields
        if request.GET.get(field.name) in dict(field.flatchoices)
    }
    rows = rows.filter(**where)
    found: list[NamedRow] = list(
        search(rows.select_related(*kind.hint_needs or [None]), text)[:MOST_SUGGESTIONS]
    )
    taken = not text or (found and found[0].folded == names.fold(text))
    offered = [
        (listing, _needs_only_a_name(listing))
        for listing in (listings if "offer" in request.GET and not taken else [])
        if request.campaign.plays(listing.game)
        and (kind is Subject or listing.holds(kind(**{**listing.fixed, **where})))
    ]
    # The button is inside another form, and must not use up that form's request key.
    context = {"found": found, "offered": offered, "text": text, "key": new_key()}
    # The form around this picker adds a new Individual itself, as part of its own action.
    context["makes_up"] = "make_up" in request.GET and not taken
    return HttpResponse(render_to_string("gm/web/lists/suggestions.html", context, request).strip())


@gm_page()
@require_POST
def add_on_the_spot(request: SeatRequest, slug: str) -> HttpResponse:
    listing = LISTINGS.get(slug)
    if listing is None or not listing.named or listing.parent:
        raise Http404
    form = NameForm(request.POST, campaign=request.campaign)
    attempt = Attempt(request, services.add_row, form, slug=slug)
    if entry := attempt.commit():
        announce(request, entry)
        return trigger_client_event(stay(request), "added")
    return refused_tap(attempt)


def _needs_only_a_name(listing: Listing) -> bool:
    others = (
        listing.field(name) for name in listing.fields if name not in ("name", *listing.links)
    )
    return all(field.blank or field.has_default() for field in others)
