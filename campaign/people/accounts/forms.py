from typing import Any

from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth import forms as auth
from django.http import HttpRequest

from campaign.core.accounts.models import USERNAME_LENGTH
from campaign.web.forms import ServiceForm

PASSWORD_HELP = "At least 8 characters, and not a common password."
_FIRST_FIELD = forms.TextInput({"autofocus": True})


def _new_password(label: str, help_text: str = "") -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": "new-password"})
    return forms.CharField(label=label, help_text=help_text, strip=False, widget=widget)


class SignInForm(auth.AuthenticationForm):
    error_messages = {"invalid_login": "That account name and password do not match."}

    # Django's own field tells the browser the length, but does not check it.
    username = auth.UsernameField(max_length=USERNAME_LENGTH, widget=_FIRST_FIELD)


class SignUpForm(ServiceForm):
    username = auth.UsernameField(
        label="Account name",
        max_length=USERNAME_LENGTH,
        widget=_FIRST_FIELD,
        help_text="One word, such as your first name.",
    )
    password = _new_password("Password", PASSWORD_HELP)
    password_again = _new_password("Password again")

    def clean_password_again(self) -> None:
        again = self.cleaned_data["password_again"]
        if self.cleaned_data.get("password", again) != again:
            raise forms.ValidationError("The two passwords differ.")

    def arguments(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in ("username", "password")}


class NewPasswordForm(auth.SetPasswordForm):  # type: ignore[type-arg]
    new_password1 = _new_password("New password", PASSWORD_HELP)
    new_password2 = _new_password("New password again")


class ChangePasswordForm(NewPasswordForm, auth.PasswordChangeForm):
    def __init__(self, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.request = request

    def clean_old_password(self) -> str:
        """Checked as a sign-in, so that wrong guesses count toward the lockout."""
        typed: str = self.cleaned_data["old_password"]
        if not authenticate(self.request, username=self.user.get_username(), password=typed):
            raise forms.ValidationError(self.error_messages["password_incorrect"])
        return typed
