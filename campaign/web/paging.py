"""Long lists, a page at a time. There is no count, since counting grows with the campaign."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.db.models import Model, QuerySet
from django.http import HttpRequest

from campaign.web.access import SeatRequest
from campaign.web.forms import CampaignForm

PAGE_SIZE = 50


class PageForm(forms.Form):
    page = forms.IntegerField(min_value=1, max_value=10**6)


@dataclass(frozen=True)
class Page[Row: Model]:
    rows: list[Row]
    previous: int | None
    next: int | None


def page_of[Row: Model](
    request: HttpRequest, rows: QuerySet[Row], size: int = PAGE_SIZE
) -> Page[Row]:
    form = PageForm(request.GET)
    number = form.cleaned_data["page"] if form.is_valid() else 1
    found = list(rows[(number - 1) * size : number * size + 1])
    return Page(found[:size], number - 1 or None, number + 1 if len(found) > size else None)


def filters[Filter: CampaignForm](
    request: SeatRequest, form_class: type[Filter]
) -> tuple[Filter, dict[str, Any]]:
    """A page's filter form, and its valid values. Invalid ones are left out."""
    form = form_class(request.GET, campaign=request.campaign)
    form.is_valid()
    return form, form.cleaned_data


class SearchForm(CampaignForm):
    q = forms.CharField(
        label="Search",
        required=False,
        max_length=200,
        widget=forms.SearchInput({"placeholder": "Search"}),
    )
