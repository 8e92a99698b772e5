from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.http import require_POST, require_safe

from campaign.core.campaigns.seating import KEPT_FOR, deleted_by
from campaign.core.refusals import Denied, Invalid
from campaign.transfer.deleting import services
from campaign.web.access import AccountRequest, SeatRequest, at, gm_page, site_page
from campaign.web.actions import form_page, posted
from campaign.web.forms import ServiceForm
from campaign.web.plugs import SHORTCUTS, Opens, Shortcut

SHORTCUTS.add(Shortcut("Delete the campaign", "delete", opens=Opens.SCREEN))

DAYS = KEPT_FOR.days


class DeleteForm(ServiceForm):
    name = forms.CharField(label="Type the campaign's name")


@gm_page()
def delete(request: SeatRequest) -> HttpResponse:
    form = DeleteForm(posted(request), label_suffix="")
    if form.is_valid():
        try:
            services.delete_campaign(request.seat, **form.arguments())
            messages.success(request, f"Deleted {request.campaign}.")
            return redirect("deleted")
        except (Denied, Invalid) as refusal:
            form.refuse(refusal)
    return form_page(
        request,
        "gm/action.html",
        form,
        title=f"Delete {request.campaign}?",
        lead=f"Everybody loses access at once. You can recover it for {DAYS} days. After that, "
        "it is erased.",
        submit="Delete the campaign",
        grave=True,
        back=at(request.campaign, "settings"),
    )


@require_safe
@login_required
def deleted(request: AccountRequest) -> HttpResponse:
    context = {"seats": deleted_by(request.user), "days": DAYS}
    return render(request, "shared/transfer/deleting/deleted.html", context)


@site_page
@require_POST
@login_required
def take_back(request: AccountRequest, key: str) -> HttpResponse:
    campaign = services.take_back(request.user, key)
    messages.success(request, f"{campaign} is back.")
    return redirect("table", campaign.id)


gm_urls = [path("settings/delete/", delete, name="delete")]
site_urls = [
    path("campaigns/deleted/", deleted, name="deleted"),
    path("campaigns/deleted/<key:key>/take-back/", take_back, name="take-back"),
]
