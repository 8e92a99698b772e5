from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import path
from django.views.decorators.http import require_POST

from campaign.core.refusals import Refusal
from campaign.web.access import AccountRequest
from campaign.world.sample.services import open_sample


@require_POST
@login_required
def sample(request: AccountRequest) -> HttpResponse:
    try:
        request_key = request.POST.get("request_key", "")
        campaign = open_sample(request.user, request_key, worgav="worgav" in request.POST)
    except Refusal as refusal:
        messages.error(request, refusal.message)
        return redirect("home")
    return redirect("table", campaign.id)


site_urls = [path("campaigns/sample/", sample, name="sample")]
