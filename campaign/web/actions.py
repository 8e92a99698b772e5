"""Runs services from forms. Every page that writes to a campaign uses this."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.http import (
    HttpRequest,
    HttpResponse,
    HttpResponseNotAllowed,
    HttpResponseRedirect,
    QueryDict,
)
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.text import Truncator
from django_htmx.http import trigger_client_event

from campaign.core.journal.actions import ACTIONS, Action, Actor, entry_of_request
from campaign.core.journal.arguments import arguments_of
from campaign.core.journal.models import UNDO, Entry
from campaign.core.refusals import NotFound, Refusal
from campaign.web import clashes
from campaign.web.access import SeatRequest, View, at, gm_page, home_of, messages_and_refresh
from campaign.web.forms import CampaignForm, EditForm, ServiceForm
from campaign.web.signatures import form_for

# The title and the service of each `action_view`, by which the Ctrl-K box finds it.
ACTION_PAGES: dict[View, tuple[str, Action[...]]] = {}


class Attempt:
    """Runs a service on a posted form. A refusal becomes a form error, and the input is kept."""

    def __init__(
        self, request: SeatRequest, service: Action[...], form: CampaignForm, **fixed: Any
    ) -> None:
        self.request, self.service, self.form, self.fixed = request, service, form, fixed
        self.status = 400 if form.is_bound else 200
        self.request_key = request.POST.get("request_key", "")
        if self.request_key and isinstance(form, EditForm):
            self.request_key = clashes.request_key_of(request.POST)

    def commit(self) -> Entry | None:
        return self._saved_already() or (self._run(preview=False) if self.form.is_valid() else None)

    def preview(self) -> Entry | None:
        """Also works after a refused commit, to show what a confirmation is about."""
        return self._run(preview=True) if self.form.is_valid() or self.status == 409 else None

    def _saved_already(self) -> Entry | None:
        """Find a repeated edit by its key alone: merging with itself changes its arguments."""
        if not (self.request_key and isinstance(self.form, EditForm)):
            return None
        seat = self.request.seat
        earlier = entry_of_request(seat.campaign_id, seat.id, self.request_key)
        return earlier if earlier and earlier.kind == self.service.kind else None

    def _run(self, *, preview: bool) -> Entry | None:
        if self.form.is_valid():
            self._arguments = {**self.form.arguments(), **self.fixed}
        try:
            if isinstance(self.form, EditForm):
                self.form.refuse_clashes()
            actor = Actor.of(self.request.seat, self.request_key, preview=preview)
            if not preview and self.request.seat.is_gm:
                actor = replace(actor, previewed=self.request.POST.get("previewed", ""))
            return self.service(actor, **self._arguments)
        except NotFound:
            raise
        except Refusal as refusal:
            if self.form.is_valid():
                self.status = refusal.status
                self.form.refuse(refusal)
            return None


def action_page(
    request: SeatRequest,
    service: Action[...],
    form_class: Callable[..., CampaignForm] | None = None,
    *,
    title: str,
    then: str | Callable[[Entry], str],
    submit: str = "Save",
    initial: Mapping[str, Any] | None = None,
    fixed: Mapping[str, Any] | None = None,
    previews: bool = False,
    template: str = "gm/action.html",
    **context: Any,
) -> HttpResponse:
    """A page with one form. `then` is the URL to which it leads.

    The form does not ask for `fixed` arguments. By default, those are the URL's keys that are named
    as arguments. Without `form_class`, the form has a field for each of the others.
    """
    if request.method not in ("GET", "HEAD", "POST"):
        return HttpResponseNotAllowed(["GET", "HEAD", "POST"])
    if fixed is None:
        fixed = _arguments_in_url(request, service)
    form_class = form_class or form_for(service, *fixed)
    form = form_class(posted(request), campaign=request.campaign, initial=initial)
    attempt = Attempt(request, service, form, **fixed)
    if wants_preview(request):
        return preview_of(attempt)
    if entry := attempt.commit():
        announce(request, entry)
        return HttpResponseRedirect(then(entry) if callable(then) else then)
    context |= {"form": form, "title": title, "submit": submit, "previews": previews}
    context.setdefault("back", None if callable(then) else then)
    context["preview"] = attempt.preview() if previews else None
    return render(request, template, context, status=attempt.status)


def action_view(
    service: Action[...],
    form_class: type[CampaignForm] | None = None,
    *,
    leads_to: str,
    **page: Any,
) -> View:
    """The whole view for a GM's `action_page` that looks nothing up. `leads_to` is a route."""

    @gm_page(service.game)
    def view(request: SeatRequest, **url: str) -> HttpResponse:
        then = at(request.campaign, leads_to)
        return action_page(request, service, form_class, then=then, **page)

    ACTION_PAGES[view] = page["title"], service
    return view


def _arguments_in_url(request: SeatRequest, service: Action[...]) -> dict[str, Any]:
    assert request.resolver_match
    arguments = arguments_of(service.service)
    return {name: key for name, key in request.resolver_match.kwargs.items() if name in arguments}


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def form_page(
    request: HttpRequest, template: str, form: ServiceForm, **context: Any
) -> HttpResponse:
    """Render a form that runs no action, with status 400 if it has errors."""
    return render(request, template, {"form": form, **context}, status=400 if form.errors else 200)


def wants_preview(request: SeatRequest) -> bool:
    return request.method == "POST" and "X-Preview" in request.headers


def preview_of(attempt: Attempt) -> HttpResponse:
    entry = attempt.preview()
    context = {"preview": entry, "waiting": None if entry else attempt.form.first_error()}
    return render(attempt.request, "gm/preview.html", context)


def tapped(
    request: SeatRequest,
    service: Action[...],
    form_class: Callable[..., CampaignForm] = CampaignForm,
    **fixed: Any,
) -> HttpResponse:
    """Handle a `{% tap %}` button: run the service, show a message, and stay on the page."""
    if request.method != "POST":
        return HttpResponseNotAllowed(["POST"])
    form = form_class(request.POST, campaign=request.campaign)
    attempt = Attempt(request, service, form, **fixed)
    if entry := attempt.commit():
        announce(request, entry)
        return stay(request)
    return refused_tap(attempt)


def tap_view(service: Action[...], form_class: type[CampaignForm] | None = None) -> View:
    """The whole view for a GM's `{% tap %}` button, if its URL's keys are named as arguments."""

    @gm_page(service.game)
    def view(request: SeatRequest, **url: str) -> HttpResponse:
        return tapped(request, service, form_class or form_for(service, *url), **url)

    return view


def over_the_page(request: SeatRequest, url: str) -> HttpResponse:
    """Answer a `{% tap %}` button that has more to ask, by opening that page in a sheet."""
    if not request.htmx:
        return HttpResponseRedirect(url)
    return trigger_client_event(HttpResponse(), "open-sheet", {"url": url})


def refused_tap(attempt: Attempt) -> HttpResponse:
    messages.error(attempt.request, attempt.form.first_error())
    return stay(attempt.request, status=attempt.status)


def announce(request: SeatRequest, entry: Entry) -> None:
    """Show a message that says what was done. A GM also gets an Undo or Redo button."""
    if request.seat.is_gm:
        route = "undo" if entry.can_undo else "redo" if entry.kind == UNDO else None
        tags = f"{route} {request.campaign.id} {entry.key}" if route else ""
        messages.success(request, Truncator(entry.summary).chars(300), extra_tags=tags)
    else:
        messages.success(request, entry.for_player or f"{ACTIONS[entry.kind].label}.")


def stay(request: SeatRequest, fragment: str = "", status: int = 200) -> HttpResponse:
    """Show the messages and refresh the page that the request came from."""
    if request.htmx:
        return messages_and_refresh(request, fragment, status)
    referrer = request.headers.get("Referer", "")
    if url_has_allowed_host_and_scheme(referrer, request.get_host()):
        return HttpResponseRedirect(referrer)
    return HttpResponseRedirect(home_of(request.seat))
