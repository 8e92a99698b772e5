from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import path

from campaign.core.campaigns.seating import deleted_by, seats_of
from campaign.core.refusals import Refusal
from campaign.people.campaigns import services
from campaign.people.campaigns.forms import NewCampaignForm, SettingsForm
from campaign.web.access import AccountRequest, home_of, site_page
from campaign.web.actions import action_view, form_page, posted
from campaign.web.plugs import LINKS, Chapter, Link, Place

LINKS.add(
    Link(
        Chapter.SETTINGS,
        "Campaign",
        "settings",
        order=20,
        covers=("jobs",),
        words="games rename backups",
    )
)


@site_page
@login_required
def home(request: AccountRequest) -> HttpResponse:
    form = NewCampaignForm(posted(request))
    if form.is_valid():
        request_key = request.POST.get("request_key", "")
        try:
            campaign = services.open_campaign(request.user, request_key, **form.arguments())
            return redirect("table", campaign.id)
        except Refusal as refusal:
            form.refuse(refusal)
    seats = [(seat, home_of(seat)) for seat in seats_of(request.user)]
    context = {"seats": seats, "any_deleted": deleted_by(request.user).exists()}
    return form_page(request, "shared/people/campaigns/home.html", form, **context)


settings = action_view(
    services.edit_campaign,
    SettingsForm,
    title="Campaign",
    leads_to="table",
    template="gm/people/campaigns/settings.html",
    below=Place.SETTINGS,
)


site_urls = [path("", home, name="home")]
gm_urls = [path("settings/", settings, name="settings")]
