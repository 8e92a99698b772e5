from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaign.core.campaigns.lookups import row_in
from campaign.core.journal.actions import Actor
from campaign.core.journal.models import Entry
from campaign.core.refusals import NotFound, Refusal
from campaign.core.rows.prepared import prepared
from campaign.core.subjects.models import Subject, SubjectRow
from campaign.web.access import SeatRequest, at, gm_page, player_page
from campaign.web.actions import action_page, announce, posted, stay, tapped
from campaign.web.forms import CampaignForm
from campaign.web.lists.display import url_of
from campaign.web.paging import filters, page_of
from campaign.web.plugs import ADDITIONS, LINKS, Addition, Chapter, Link, panel
from campaign.world.pictures import services
from campaign.world.pictures.addresses import gm_url
from campaign.world.pictures.forms import AddForm, CaptionForm, DropForm, IndexForm, PasteForm
from campaign.world.pictures.models import Picture, Size
from campaign.world.pictures.serving import serve
from campaign.world.pictures.uploading import upload

# A subject's page shows this many, and links to the rest.
MOST_ON_A_PAGE = 24

LINKS.add(Link(Chapter.WORLD, "Pictures", "pictures", order=19))
ADDITIONS.add(Addition("Pictures or a PDF", "add-pictures", order=20))


@prepared
def _gallery(subject: str) -> QuerySet[Picture]:
    shown = Picture.objects.filter(subject=subject, archived=False, pasted=False)
    return shown.order_by("-main", "serial")[: MOST_ON_A_PAGE + 1]


@panel(SubjectRow, "gm/world/pictures/gallery.html", order=15)
def gallery(request: SeatRequest, row: SubjectRow) -> dict[str, Any] | None:
    if not (pictures := _gallery(row.id)):
        return None
    return {
        "pictures": pictures[:MOST_ON_A_PAGE],
        "more": len(pictures) > MOST_ON_A_PAGE,
        "about": row,
        "drop": DropForm(campaign=request.campaign, auto_id="drop_%s"),
    }


@gm_page()
@require_safe
def index(request: SeatRequest) -> HttpResponse:
    """Every picture, newest first. Removed and pasted ones are found only here."""
    _, wanted = filters(request, IndexForm)
    removed, about = wanted["removed"], None
    rows = Picture.objects.filter(campaign=request.campaign, archived=removed).exclude(blob="")
    if key := wanted.get("subject"):
        about = row_in(request.campaign, Subject, key)
        rows = rows.filter(subject=about)
    page = page_of(request, rows.select_related("subject").order_by("-serial"), MOST_ON_A_PAGE)
    back = about and url_of(request.campaign, about)
    context = {"page": page, "removed": removed, "about": about, "back": back}
    return render(request, "gm/world/pictures/index.html", context)


@gm_page()
@require_http_methods(["GET", "HEAD", "POST"])
def add(request: SeatRequest, subject: str) -> HttpResponse:
    about = row_in(request.campaign, Subject, subject)
    first = not about.pictures.filter(archived=False, pasted=False, pdf=False).exists()
    form = AddForm(
        posted(request),
        files=request.FILES or None,
        campaign=request.campaign,
        # A handout must stay hidden, and a main picture is seen by all who know its subject.
        initial={"main": first and "handout" not in request.GET},
    )
    back = url_of(request.campaign, about)
    entry, status = upload_from(request, form, subject)
    if entry:
        return HttpResponseRedirect(back)
    context = {"form": form, "about": about, "back": back}
    return render(request, "gm/world/pictures/add.html", context, status=status)


@gm_page()
@require_POST
def drop(request: SeatRequest, subject: str) -> HttpResponse:
    row_in(request.campaign, Subject, subject)
    form = DropForm(request.POST, files=request.FILES, campaign=request.campaign)
    entry, status = upload_from(request, form, subject)
    if entry:
        return stay(request)
    messages.error(request, str(next(iter(form.errors.values()))[0]))
    return stay(request, status=status)


def upload_from(request: SeatRequest, form: CampaignForm, subject: str) -> tuple[Entry | None, int]:
    """The entry, if any, and the status that it comes to. A refusal lands on the form."""
    if not form.is_valid():
        return None, 400 if form.is_bound else 200
    try:
        actor = Actor.of(request.seat, request.POST.get("request_key", ""))
        entry = upload(actor, subject=subject, **form.arguments())
    except NotFound:
        raise
    except Refusal as refusal:
        form.refuse(refusal)
        return None, 409 if refusal.status == 409 else 400
    announce(request, entry)
    return entry, 201


@gm_page()
def show(request: SeatRequest, key: str) -> HttpResponse:
    picture = row_in(request.campaign, Picture.objects.exclude(blob=""), key)
    return action_page(
        request,
        services.edit_picture,
        CaptionForm,
        title=picture.title,
        then=_home_of(request, picture),
        submit="Save the caption",
        initial={"caption": picture.caption, "version": picture.version},
        fixed={"key": key},
        template="gm/world/pictures/picture.html",
        picture=picture,
    )


@gm_page()
def change(request: SeatRequest, key: str, **values: Any) -> HttpResponse:
    return tapped(request, services.edit_picture, key=key, **values)


@gm_page()
def erase(request: SeatRequest, key: str) -> HttpResponse:
    picture = row_in(request.campaign, Picture, key)
    # The second of a double tap finds it erased, and is answered as the first was.
    if not picture.blob and request.method != "POST":
        raise NotFound()
    return action_page(
        request,
        services.erase_picture,
        title=f"Erase {picture} for good?",
        lead="This deletes its file from the server, and cannot be undone. Any text or map that "
        "uses it loses it. Backups and exports that were made earlier still hold it.",
        then=_home_of(request, picture),
        submit="Erase for good",
        fixed={"key": key},
        grave=True,
    )


def _home_of(request: SeatRequest, picture: Picture) -> str:
    subject = picture.subject
    return url_of(request.campaign, subject) if subject else at(request.campaign, "pictures")


@require_safe
def file(request: SeatRequest, key: str) -> HttpResponse:
    size = request.GET.get("size", Size.FULL)
    if size not in Size:
        raise NotFound()
    return serve(request, request.seat, key, Size(size))


@gm_page()
@require_POST
def paste(request: SeatRequest) -> HttpResponse:
    """For the editor, which posts a `file` and perhaps the key of the text's `subject`.

    The answer is JSON: `markdown` to insert, with `id` and `url`; or else an `error` to show.
    """
    form = PasteForm(request.POST, files=request.FILES, campaign=request.campaign)
    if not form.is_valid():
        return JsonResponse({"error": form.first_error()}, status=400)
    try:
        actor = Actor.of(request.seat, request.POST.get("request_key", ""))
        given = form.cleaned_data
        entry = upload(actor, [given["file"]], subject=given["subject"], pasted=True)
    except Refusal as refusal:
        return JsonResponse({"error": refusal.message}, status=refusal.status)
    [key] = entry.result["ids"]
    url = gm_url(request.campaign, key)
    return JsonResponse({"markdown": f"![](picture:{key})", "id": key, "url": url})


gm_urls = [
    path("pictures/", index, name="pictures"),
    path("pictures/paste/", paste, name="paste-picture"),
    path("pictures/of/<key:subject>/add/", add, name="add-pictures"),
    path("pictures/of/<key:subject>/drop/", drop, name="drop-pictures"),
    path("pictures/<key:key>/", show, name="picture"),
    path("pictures/<key:key>/main/", change, {"main": True}, name="main-picture"),
    path("pictures/<key:key>/not-main/", change, {"main": False}, name="ordinary-picture"),
    path("pictures/<key:key>/remove/", change, {"archived": True}, name="remove-picture"),
    path("pictures/<key:key>/put-back/", change, {"archived": False}, name="put-back-picture"),
    path("pictures/<key:key>/erase/", erase, name="erase-picture"),
    path("pictures/<key:key>/file/", gm_page()(file), name="picture-file"),
]
player_urls = [path("pictures/<key:key>/", player_page()(file), name="known-picture")]
