from functools import partial
from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import URLPattern, path
from django.views.decorators.http import require_safe

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Campaign
from campaign.core.lists import services
from campaign.core.lists.listing import LISTINGS, Listing
from campaign.core.refusals import NotFound
from campaign.core.rows.caching import read_only
from campaign.core.rows.models import ListedRow, search
from campaign.core.rows.parts import with_parts
from campaign.core.rows.prepared import first, prepared
from campaign.core.subjects.models import SubjectRow
from campaign.web.access import SeatRequest, View, at, gm_page
from campaign.web.actions import Attempt, action_page, tapped
from campaign.web.lists import display
from campaign.web.lists.forms import ArchiveForm, ListFilter, RowForm, UnderForm
from campaign.web.lists.subjects import subject_page
from campaign.web.lists.suggestions import add_on_the_spot, suggestions
from campaign.web.paging import filters, page_of
from campaign.web.plugs import ADDITIONS, Addition, panel


@require_safe
def index(request: SeatRequest, listing: Listing) -> HttpResponse:
    form, wanted = filters(request, ListFilter)
    if not listing.named:
        del form.fields["q"]  # there is no name to search for
    rows = listing.rows(request.campaign).filter(archived=wanted["archived"])
    rows = display.in_order(listing, rows)
    if listing.named and wanted.get("q"):
        rows = search(rows, wanted["q"])
    page = page_of(request, rows)
    context = {"filter": form, "page": page, "filtered": any(wanted.values())}
    context |= display.table(request.campaign, listing, page.rows)
    return render(request, listing.template, context)


@require_safe
@read_only()
def show(request: SeatRequest, listing: Listing, key: str) -> HttpResponse:
    row = _row(request.campaign, listing, key)
    if isinstance(row, SubjectRow):
        return subject_page(request, listing, row)
    facts = display.facts(request.campaign, listing, row, without=listing.drawn_by_panel)
    groups = {
        "particulars": [fact for fact in facts if not fact.long],
        "facts texts": [fact for fact in facts if fact.long],
    }
    context = {"listing": listing, "row": row, "groups": groups}
    return render(request, "gm/web/lists/show.html", context)


def add(request: SeatRequest, listing: Listing, form: type[RowForm] = RowForm) -> HttpResponse:
    campaign, under = request.campaign, None
    if listing.parent and (parent := filters(request, UnderForm)[1].get("under")):
        parents: Any = listing.field(listing.parent).related_model
        under = row_in(campaign, parents, parent)

    table = request.GET.get("from") == "table" and at(campaign, "table")

    def then(key: str) -> str:
        if "another" in request.POST:
            return request.get_full_path()
        return table or _home_of(request, listing, row_in(campaign, listing.model, key))

    return action_page(
        request,
        services.add_row,
        partial(form, listing=listing, under=under),
        title=f"New {listing.singular}" + (f" for {under}" if under else ""),
        submit="Add",
        initial=request.GET.dict(),
        fixed={"slug": listing.slug},
        previews=listing.previews,
        then=lambda entry: then(entry.result["id"]),
        back=table or (display.url_of(campaign, under) if under else at(campaign, listing.slug)),
        template="gm/web/lists/add.html",
    )


def edit(
    request: SeatRequest, listing: Listing, key: str, form: type[RowForm] = RowForm
) -> HttpResponse:
    row = _row(request.campaign, listing, key)
    return action_page(
        request,
        services.edit_row,
        partial(form, listing=listing, row=row),
        title=f"Edit {row}",
        fixed={"slug": listing.slug, "key": key},
        previews=listing.previews,
        then=_home_of(request, listing, row),
    )


def archive(request: SeatRequest, listing: Listing, key: str) -> HttpResponse:
    """Archive or restore at once, unless that has other effects. Then show a preview first."""
    fixed = {"slug": listing.slug, "key": key}
    if listing.previews and request.method == "POST":
        form = ArchiveForm(request.POST, campaign=request.campaign)
        preview = Attempt(request, services.edit_row, form, **fixed).preview()
        if preview and preview.outcomes:
            return HttpResponseRedirect(at(request.campaign, f"{listing.slug}-confirm", key))
    return tapped(request, services.edit_row, ArchiveForm, **fixed)


def confirm(request: SeatRequest, listing: Listing, key: str) -> HttpResponse:
    """Archive or restore a row, with a preview."""
    row = _row(request.campaign, listing, key)
    verb = "Restore" if row.archived else "Archive"
    return action_page(
        request,
        services.edit_row,
        ArchiveForm,
        title=f"{verb} {row}",
        submit=verb,
        initial={"archived": not row.archived},
        fixed={"slug": listing.slug, "key": key},
        previews=True,
        then=_home_of(request, listing, row),
    )


def _row(campaign: Campaign, listing: Listing, key: str) -> ListedRow:
    """Get the row, with `select_related` for its foreign keys."""
    row = first(_with_references(campaign, campaign.id_of(key), listing=listing))
    if row is None:
        raise NotFound()
    return row


@prepared
def _with_references(campaign: Campaign, row_id: str, *, listing: Listing) -> QuerySet[ListedRow]:
    rows = with_parts(listing.rows(campaign).filter(id=row_id))
    references = listing.references(listing.fields)
    return rows.select_related(*references) if references else rows


def _home_of(request: SeatRequest, listing: Listing, row: ListedRow) -> str:
    """A subject has a page of its own to work on. Other rows are shown on their parent's."""
    parent = listing.parent and not isinstance(row, SubjectRow) and getattr(row, listing.parent)
    return display.url_of(request.campaign, parent or row)


def _show_under_parent(listing: Listing, parent: str) -> None:
    reference: Any = listing.field(parent)
    limit = reference.get_limit_choices_to()

    def fits(owner: ListedRow) -> bool:
        limited = (getattr(owner, name) == value for name, value in limit.items())
        return isinstance(owner, reference.related_model) and all(limited)

    label, route = f"New {listing.singular}", f"{listing.slug}-add"
    # A panel of the listing's own is what any page but a subject's is for, and has the button.
    to = SubjectRow if listing.own_panel else ListedRow
    ADDITIONS.add(Addition(label, route, 90, fits, lambda r: {"under": r.key}, listing.game, to))

    if listing.own_panel:
        return

    @prepared
    def under(campaign: Campaign, owner: ListedRow) -> QuerySet[Any]:
        rows = listing.rows(campaign).filter(archived=False, **{parent: owner})
        return display.in_order(listing, rows)

    @panel(reference.related_model, "gm/web/lists/children.html", listing.game, order=60)
    def children(request: SeatRequest, owner: ListedRow) -> dict[str, object] | None:
        if not fits(owner):
            return None
        rows = under(request.campaign, owner)
        if not rows:
            return None
        table = display.table(request.campaign, listing, rows, parent)
        return {
            **table,
            "add_url": f"{at(request.campaign, f'{listing.slug}-add')}?under={owner.key}",
        }


def _routes(listing: Listing) -> list[URLPattern]:
    pages: dict[str, View] = {"": index, "add/": add, "<key:key>/": show}
    pages |= {"<key:key>/edit/": edit, "<key:key>/archive/": archive}
    pages |= {"<key:key>/archive/confirm/": confirm} if listing.previews else {}
    return [
        path(
            f"{listing.slug}/{route}",
            gm_page(listing.game)(partial(view, listing=listing)),
            name=listing.slug if view is index else f"{listing.slug}-{view.__name__}",
        )
        for route, view in pages.items()
        if view.__name__ not in listing.own_pages
    ]


gm_urls = [
    path("suggestions/<slug:model>/", suggestions, name="suggestions"),
    path("on-the-spot/<slug:slug>/", add_on_the_spot, name="on-the-spot"),
]
for _listing in LISTINGS.values():
    gm_urls += _routes(_listing)
    if _listing.parent:
        _show_under_parent(_listing, _listing.parent)
