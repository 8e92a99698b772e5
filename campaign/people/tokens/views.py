from contextlib import suppress

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import path
from django.views.decorators.http import require_POST

from campaign.core.refusals import NotFound, Refusal
from campaign.people.tokens import services
from campaign.people.tokens.forms import TokenForm
from campaign.web.access import AccountRequest, site_page
from campaign.web.actions import form_page, posted


@site_page
@login_required
def account(request: AccountRequest) -> HttpResponse:
    user, made, secret = request.user, None, None
    form = TokenForm(posted(request), user=user)
    if form.is_valid():
        try:
            made, secret = services.create_token(user, **form.arguments())
            form = TokenForm(None, user=user)
        except Refusal as refusal:
            form.refuse(refusal)
    tokens = user.tokens.select_related("campaign").order_by("created_at")
    # The secret is in this answer and nowhere else. A redirect would have to store it.
    template = "shared/people/accounts/account.html"
    return form_page(request, template, form, tokens=tokens, made=made, secret=secret)


@require_POST
@login_required
def revoke(request: AccountRequest, key: str) -> HttpResponse:
    # In a double tap, the first request has already removed it.
    with suppress(NotFound):
        services.revoke_token(request.user, key)
        messages.success(request, "The token is revoked.")
    return redirect("account")


site_urls = [
    path("account/", account, name="account"),
    path("account/tokens/<key:key>/revoke/", revoke, name="revoke-token"),
]
