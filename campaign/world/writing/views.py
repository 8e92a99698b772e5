from typing import Any
from urllib.parse import urlencode

from django.db import transaction
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import path
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaign.core.campaigns.models import Campaign
from campaign.core.lists.listing import LISTINGS, Listing
from campaign.core.lists.services import add_row
from campaign.core.refusals import NotFound
from campaign.core.rows import names
from campaign.core.rows.keys import new_key
from campaign.core.rows.models import NAME_LENGTH
from campaign.core.subjects import passages
from campaign.core.subjects.models import PAGE_LENGTH, SubjectKind
from campaign.web.access import SeatRequest, at, gm_page
from campaign.web.actions import Attempt, action_page, announce, stay, wants_preview
from campaign.web.forms import CampaignForm
from campaign.web.lists.display import url_of
from campaign.web.paging import filters, page_of
from campaign.world.writing import completing, drafts, editing, history, services, showing
from campaign.world.writing.differences import Passage, differences
from campaign.world.writing.forms import (
    DraftForm,
    MissingForm,
    NamesForm,
    PreviewForm,
    TextForm,
    WhichForm,
)
from campaign.world.writing.slots import NEW_SECRET, NewSecret, Slot, Which

# What a name alone is enough to create, likeliest first.
NEW_KINDS = (
    SubjectKind.PAGE,
    SubjectKind.INDIVIDUAL,
    SubjectKind.LOCATION,
    SubjectKind.AFFILIATION,
)
# The characters that are shown on each side of a difference.
CONTEXT = 200


def _slot(request: SeatRequest, key: str) -> tuple[Slot, dict[str, Any]]:
    wanted = filters(request, WhichForm)[1]
    if wanted.get("field") == NEW_SECRET:
        subject = Slot.find(request.campaign, key)
        if subject.is_secret:
            raise NotFound()
        return NewSecret(subject.row), wanted
    return Slot.find(request.campaign, key, wanted.get("field")), wanted


@gm_page()
@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: SeatRequest, key: str) -> HttpResponse:
    slot, wanted = _slot(request, key)
    home, in_place = url_of(request.campaign, slot.subject), wanted["in_place"] and request.htmx
    context = {**editing.addresses(request, slot), "home": home, "in_place": in_place}
    template = "gm/world/writing/" + ("editable.html#editor" if in_place else "edit.html")
    if request.method != "POST":
        return render(request, template, context | editing.opened(request, slot))
    form = TextForm(request.POST, campaign=request.campaign, slot=slot)
    attempt = Attempt(request, add_row if slot.is_new else services.write_text, form)
    if wants_preview(request):
        return _preview_of(attempt, slot)
    # One commit for the text and its draft, since each waits for the disk.
    with transaction.atomic():
        entry = attempt.commit()
        if entry and (draft := DraftForm(request.POST, campaign=request.campaign)).is_valid():
            drafts.close(request, slot, **draft.closing())
    if not entry:
        return render(request, template, {**context, "form": form}, status=attempt.status)
    announce(request, entry)
    if not in_place:
        return HttpResponseRedirect(home)
    context |= {"slot": _slot(request, key)[0], "form": None}
    response = stay(request, render_to_string("gm/world/writing/editable.html", context, request))
    response["HX-Retarget"], response["HX-Reswap"] = f"#text-{slot.key}", "outerHTML"
    return response


def _preview_of(attempt: Attempt, slot: Slot) -> HttpResponse:
    """The text as it would be saved, and what else saving it would do."""
    request, form = attempt.request, attempt.form
    entry = attempt.preview()
    text = form.data["text"][:PAGE_LENGTH]
    if slot.field == Which.DESCRIPTION:
        text = passages.split(text)[0]
    elif slot.is_secret:
        text = passages.without_comments(text)[0]
    bound = showing.Bindings.of(request).targets(slot.id, slot.subject_id)
    context = {
        "html": showing.unsaved(request.campaign, text, bound),
        "preview": entry,
        "problem": None if entry else form.first_error(),
    }
    return render(request, "gm/world/writing/preview.html", context)


@gm_page()
@require_POST
def preview(request: SeatRequest) -> HttpResponse:
    """For a long text in any other form."""
    form = PreviewForm(request.POST, campaign=request.campaign)
    context: dict[str, Any] = {"problem": None if form.is_valid() else form.first_error()}
    context["html"] = showing.unsaved(request.campaign, form.cleaned_data.get("text", ""), {})
    return render(request, "gm/world/writing/preview.html", context)


@gm_page()
@require_POST
def keep_draft(request: SeatRequest, key: str) -> HttpResponse:
    slot, form = _slot(request, key)[0], DraftForm(request.POST, campaign=request.campaign)
    if not form.is_valid():
        return HttpResponse(form.first_error(), "text/plain", status=400)
    if form.cleaned_data["discard"]:
        drafts.close(request, slot, **form.closing())
    else:
        drafts.keep(request, slot, **form.arguments())
    return HttpResponse(status=204)


@gm_page()
def text_history(request: SeatRequest, key: str) -> HttpResponse:
    campaign, (slot, wanted) = request.campaign, _slot(request, key)
    if slot.is_new:
        raise NotFound()
    versions = history.versions(slot).select_related("entry__seat").defer("entry__inputs")
    page = page_of(request, versions.defer("before", "after"), size=20)
    if entry := wanted.get("entry"):
        versions = versions.filter(entry=campaign.id_of(entry))
    home, version = url_of(campaign, slot.subject), versions.first()
    context: dict[str, Any] = {"slot": slot, "page": page, "version": version, "home": home}
    title, template = f"History of {slot}", "gm/world/writing/history.html"
    if version is None:
        return require_safe(render)(request, template, {**context, "title": title})
    old, new = history.text_in(version.before), history.text_in(version.after)
    bound = showing.Bindings.of(request).targets(slot.id, slot.subject_id)
    which = {} if slot.is_secret else {"field": slot.field}
    return action_page(
        request,
        services.restore_text,
        CampaignForm,
        title=title,
        then=home,
        fixed={"subject": key, "entry": version.entry.key, **which},
        previews=new not in ("", slot.text),
        template=template,
        current=new == slot.text,
        passages=_abridged(differences(old, new)),
        html=showing.unsaved(campaign, new, bound) if new else "",
        **context,
    )


def _abridged(found: list[Passage]) -> list[Passage]:
    for passage in found:
        if passage["change"] == "same" and len(text := passage["text"]) > 3 * CONTEXT:
            passage["text"] = f"{text[:CONTEXT]} …\n\n… {text[-CONTEXT:]}"
    return found


@gm_page()
@require_safe
def link_names(request: SeatRequest) -> HttpResponse:
    """What `[[` offers."""
    campaign, wanted = request.campaign, filters(request, NamesForm)[1]
    typed = names.tidy(wanted.get("q", ""))
    offers = completing.offers(campaign, typed, known=wanted["known"])
    taken = {names.fold(name) for each in offers for name in (each.subject.name, each.known_as)}
    is_new = 0 < len(typed) <= NAME_LENGTH and names.fold(typed) not in taken
    can_create = is_new and not completing.RESERVED.search(typed)
    new = _listings(campaign, NEW_KINDS).values() if can_create else ()
    context = {"offers": offers, "new": new, "typed": typed, "key": new_key()}
    context["newcomers"] = wanted["newcomers"]
    return render(request, "gm/world/writing/names.html", context)


@gm_page()
@require_safe
def create_target(request: SeatRequest) -> HttpResponse:
    """Where a link to nothing leads."""
    campaign, wanted = request.campaign, filters(request, MissingForm)[1]
    name = wanted.get("name", "")
    ways = {
        kind: f"{at(campaign, f'{listing.slug}-add')}?{urlencode({'name': name})}"
        for kind, listing in _listings(campaign, (*NEW_KINDS, *SubjectKind)).items()
    }
    if wanted.get("kind") in ways:
        return HttpResponseRedirect(ways[wanted["kind"]])
    return render(request, "gm/world/writing/missing.html", {"name": name, "ways": ways})


def _listings(campaign: Campaign, kinds: tuple[SubjectKind, ...]) -> dict[SubjectKind, Listing]:
    found = {kind: LISTINGS[f"{kind}s"] for kind in kinds}
    return {kind: listing for kind, listing in found.items() if campaign.plays(listing.game)}


gm_urls = [
    path("texts/link-to-nothing/", create_target, name="link-create"),
    path("texts/names/", link_names, name="link-names"),
    path("texts/preview/", preview, name="text-preview"),
    path("texts/<key:key>/", edit, name="text-edit"),
    path("texts/<key:key>/draft/", keep_draft, name="text-draft"),
    path("texts/<key:key>/history/", text_history, name="text-history"),
]
