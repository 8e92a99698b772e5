from collections.abc import Callable, Iterator
from contextlib import suppress

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import path
from django.views.decorators.http import require_http_methods, require_POST

from campaign.core.campaigns.models import Campaign
from campaign.core.jobs.services import workers_are_running
from campaign.core.refusals import Conflict, Invalid, NotFound
from campaign.core.rows.prepared import prepared
from campaign.ops.webhooks import services
from campaign.ops.webhooks.forms import AddForm, ChangeForm
from campaign.ops.webhooks.models import Format, State
from campaign.ops.webhooks.queries import webhook_in, webhooks_of
from campaign.web.access import SeatRequest, at, gm_page
from campaign.web.actions import form_page, posted, stay
from campaign.web.plugs import LINKS, Chapter, Link, LooseEnd, finds_loose_ends

LINKS.add(Link(Chapter.SETTINGS, "Webhooks", "webhooks", order=88, words="discord channel"))

MOST_SHOWN = 50

_webhooks = prepared(webhooks_of)
_form_methods = require_http_methods(["GET", "HEAD", "POST"])


@gm_page()
@_form_methods
def index(request: SeatRequest) -> HttpResponse:
    form, made = AddForm(posted(request), campaign=request.campaign), None
    if form.is_valid():
        try:
            made = services.add_webhook(request.seat, **form.arguments())
        except Invalid as refusal:
            form.refuse(refusal)
        else:
            if made.format == Format.DISCORD:
                messages.success(request, "Added the Discord channel. Press Test to try it.")
                return redirect(at(request.campaign, "webhook", made.id))
            # Its secret is in this answer and nowhere else. A redirect would have to store it.
            form = AddForm(campaign=request.campaign)
    webhooks = _webhooks(request.campaign)
    return form_page(request, "gm/ops/webhooks/index.html", form, webhooks=webhooks, made=made)


@gm_page()
@_form_methods
def show(request: SeatRequest, webhook: str) -> HttpResponse:
    shown = webhook_in(request.campaign, webhook)
    form = ChangeForm(posted(request), webhook=shown)
    if form.is_valid():
        try:
            saved = services.edit_webhook(request.seat, webhook, **form.arguments())
        except Invalid as refusal:
            form.refuse(refusal)
        else:
            messages.success(request, f"Saved the webhook {saved}.")
            return redirect(request.path)
    log = list(shown.deliveries.order_by("-id")[:MOST_SHOWN])
    stuck = any(each.state == State.WAITING for each in log) and not workers_are_running()
    context = {"webhook": shown, "log": log, "full": len(log) == MOST_SHOWN, "stuck": stuck}
    return form_page(request, "gm/ops/webhooks/show.html", form, **context)


def _tapped(request: SeatRequest, service: Callable[..., object], *keys: str) -> HttpResponse:
    try:
        service(request.seat, *keys, request.POST.get("request_key", ""))
    except (Conflict, Invalid) as refusal:
        messages.error(request, refusal.message)
        return stay(request, status=refusal.status)
    messages.success(request, "It is on its way. The log will say whether it arrived.")
    return stay(request)


@gm_page()
@require_POST
def test(request: SeatRequest, webhook: str) -> HttpResponse:
    return _tapped(request, services.send_test, webhook)


@gm_page()
@require_POST
def resend(request: SeatRequest, webhook: str, delivery: str) -> HttpResponse:
    return _tapped(request, services.resend, webhook, delivery)


@gm_page()
@require_POST
def remove(request: SeatRequest, webhook: str) -> HttpResponse:
    # In a double tap, the first request has already removed it.
    with suppress(NotFound):
        services.remove_webhook(request.seat, webhook)
        messages.success(request, "Removed the webhook. Nothing more is sent to it.")
    return redirect(at(request.campaign, "webhooks"))


@finds_loose_ends()
def stopped(campaign: Campaign) -> Iterator[LooseEnd]:
    for each in _webhooks(campaign):
        if each.stopped:
            yield LooseEnd(f"The webhook {each} has stopped", at(campaign, "webhook", each.id))


_ONE = "webhooks/<key:webhook>/"
gm_urls = [
    path("webhooks/", index, name="webhooks"),
    path(_ONE, show, name="webhook"),
    path(f"{_ONE}test/", test, name="webhook-test"),
    path(f"{_ONE}remove/", remove, name="webhook-remove"),
    path(f"{_ONE}deliveries/<key:delivery>/resend/", resend, name="webhook-resend"),
]
