"""Creating accounts, and resetting passwords."""

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.password_validation import validate_password
from django.contrib.auth.tokens import default_token_generator
from django.core.exceptions import ValidationError
from django.db import IntegrityError, connection, transaction
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.http import urlsafe_base64_encode

from campaign.core.accounts.models import User
from campaign.core.journal.unit_of_work import check_fields
from campaign.core.refusals import Invalid, NotFound


def create_account(username: str, password: str) -> User:
    """The caller has checked that this person may have one."""
    return _with_password(User(username=username), password)


def first_account_path() -> str | None:
    """The link that creates the first account, or None once anybody can sign in."""
    return reverse("first-account", args=[_first_code()]) if _nobody_can_sign_in() else None


def check_first_code(code: str) -> None:
    if not (constant_time_compare(code, _first_code()) and _nobody_can_sign_in()):
        raise NotFound()


@transaction.atomic
def create_first_account(code: str, username: str, password: str) -> User:
    check_first_code(code)
    # There may be no row to lock. Whoever comes second waits here, and finds the link used.
    with connection.cursor() as cursor:
        cursor.execute(f"LOCK TABLE {User._meta.db_table} IN SHARE ROW EXCLUSIVE MODE")
    check_first_code(code)
    # Only the operator has this link, so it may set the password of an account that they made.
    return _with_password(User.objects.named(username).first() or User(username=username), password)


def password_reset_path(user: User) -> str:
    """A link that sets the password. It expires when used, at the next sign-in, or after a day."""
    account = urlsafe_base64_encode(str(user.pk).encode())
    return reverse("reset-password", args=[account, default_token_generator.make_token(user)])


def _with_password(user: User, password: str) -> User:
    check_fields(user, exclude={"password"})
    try:
        validate_password(password, user)
    except ValidationError as error:
        raise Invalid(" ".join(error.messages), "password") from error
    user.set_password(password)
    try:
        with transaction.atomic():
            user.save()
    except IntegrityError as clash:
        raise Invalid("Somebody has this name already. Choose another.", "username") from clash
    return user


def _nobody_can_sign_in() -> bool:
    return not User.objects.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX).exists()


def _first_code() -> str:
    # From the secret key, so that every process and every start agree on it.
    return salted_hmac("first account", "", algorithm="sha256").hexdigest()[:32]
