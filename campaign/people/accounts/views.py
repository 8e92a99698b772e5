from collections.abc import Callable
from functools import partial
from typing import Any

from django.conf import settings
from django.contrib.auth import authenticate, login
from django.contrib.auth import views as auth
from django.contrib.messages.views import SuccessMessageMixin
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path, reverse_lazy
from django.views.generic import FormView

from campaign.core.accounts.models import User
from campaign.core.refusals import NotFound, Refusal
from campaign.people.accounts import forms, services
from campaign.web.access import site_page
from campaign.web.actions import form_page, posted

BACKEND = "django.contrib.auth.backends.ModelBackend"


class FormPage(FormView[Any]):
    """Django's own account views, with our page and our status for a refused form."""

    http_method_names = ["get", "head", "post"]
    template_name: str | None = "shared/people/accounts/form.html"

    def form_invalid(self, form: Any) -> HttpResponse:
        return self.render_to_response(self.get_context_data(form=form), status=400)


class SignIn(FormPage, auth.LoginView):
    form_class = forms.SignInForm
    template_name = "shared/people/accounts/sign_in.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        first = services.first_account_path() is not None
        return super().get_context_data(open_signup=settings.OPEN_SIGNUP, first=first, **kwargs)


class ChangePassword(SuccessMessageMixin[Any], FormPage, auth.PasswordChangeView):
    form_class = forms.ChangePasswordForm
    success_url = reverse_lazy("account")
    success_message = "Your password is changed, and your other devices are signed out."
    extra_context = {"title": "Change your password", "submit": "Change", "back": success_url}

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"request": self.request}


class ResetPassword(FormPage, auth.PasswordResetConfirmView):
    form_class = forms.NewPasswordForm
    success_url = reverse_lazy("home")
    post_reset_login = True
    post_reset_login_backend = BACKEND

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        if not self.validlink:
            raise Http404
        told = {"title": f"A password for {self.user}", "submit": "Set the password"}
        return super().get_context_data(**kwargs) | told


@site_page
def first_account(request: HttpRequest, code: str) -> HttpResponse:
    form = forms.SignUpForm(posted(request))
    if admit(request, form, partial(services.create_first_account, code)):
        return redirect("home")
    services.check_first_code(code)
    lead = "Make the first account on this server. Your players will join by invite."
    return _sign_up_page(request, form, title="Welcome to Tablekeep", lead=lead)


@site_page
def sign_up(request: HttpRequest) -> HttpResponse:
    if not settings.OPEN_SIGNUP:
        raise NotFound()
    form = forms.SignUpForm(posted(request))
    if admit(request, form, services.create_account):
        return redirect("home")
    return _sign_up_page(request, form, title="Make an account")


def admit(request: HttpRequest, form: forms.SignUpForm, create: Callable[..., User]) -> User | None:
    """Create the account and sign it in. On failure, add the error to the form and return None."""
    if not form.is_valid():
        return None
    try:
        user = create(**form.arguments())
    except Refusal as refusal:
        # In a double tap, the first request made this very account. So sign in to it.
        known = None if refusal.field == "password" else authenticate(request, **form.arguments())
        if known is None:
            form.refuse(refusal)
            return None
        user = known
    login(request, user, BACKEND)
    return user


def _sign_up_page(request: HttpRequest, form: forms.SignUpForm, **told: str) -> HttpResponse:
    return form_page(
        request, "shared/people/accounts/form.html", form, submit="Make my account", **told
    )


site_urls = [
    path("sign-in/", SignIn.as_view(), name="sign-in"),
    path("sign-out/", auth.LogoutView.as_view(), name="sign-out"),
    path("sign-up/", sign_up, name="sign-up"),
    path("welcome/<slug:code>/", first_account, name="first-account"),
    path("password/<slug:uidb64>/<slug:token>/", ResetPassword.as_view(), name="reset-password"),
    path("account/password/", ChangePassword.as_view(), name="change-password"),
]
