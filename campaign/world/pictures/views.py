from django.http import HttpResponse, JsonResponse
from django.urls import path
from django.views.decorators.http import require_POST, require_safe

from campaign.core.journal.actions import Actor
from campaign.core.refusals import Invalid, NotFound, Refusal
from campaign.web.access import SeatRequest, gm_page, player_page
from campaign.world.pictures.addresses import gm_url
from campaign.world.pictures.models import Size
from campaign.world.pictures.serving import serve
from campaign.world.pictures.uploading import upload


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
    try:
        if "file" not in request.FILES:
            raise Invalid("Choose a picture.")
        actor = Actor.of(request.seat, request.POST.get("request_key", ""))
        subject = request.POST.get("subject") or None
        entry = upload(actor, request.FILES.getlist("file")[:1], subject=subject, pasted=True)
    except Refusal as refusal:
        return JsonResponse({"error": refusal.message}, status=refusal.status)
    [key] = entry.result["ids"]
    url = gm_url(request.campaign, key)
    return JsonResponse({"markdown": f"![](picture:{key})", "id": key, "url": url})


gm_urls = [
    path("pictures/paste/", paste, name="paste-picture"),
    path("pictures/<key:key>/file/", gm_page()(file), name="picture-file"),
]
player_urls = [path("pictures/<key:key>/", player_page()(file), name="known-picture")]
