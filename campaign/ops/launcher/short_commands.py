"""Short commands for the operator: passwords, tokens, samples and the health check."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from axes.utils import reset as lift_lockout
from django.conf import settings
from django.db import DatabaseError

from campaign.core.accounts.models import Token, User
from campaign.core.jobs.services import workers_are_running
from campaign.core.journal.unit_of_work import check_fields
from campaign.core.refusals import Invalid
from campaign.ops.launcher import schema
from campaign.ops.launcher.network import local_address
from campaign.ops.servers.embedded import Servers
from campaign.people.accounts.services import password_reset_path
from campaign.world.sample.services import build_sample


def password(servers: Servers, name: str) -> None:
    with database(servers):
        user = account(name)
        lift_lockout(username=user.username)
        path = password_reset_path(user)
    last = servers.folder.last_address
    address = settings.PUBLIC_URL or (last.read_text() if last.exists() else local_address())
    print(f"This link sets the password of {user.username}, once:\n{address}{path}")


def token(servers: Servers, name: str, *, create: bool) -> None:
    with database(servers):
        if create and not User.objects.named(name).exists():
            user = User(username=name)
            user.set_unusable_password()
            try:
                check_fields(user, exclude=set())
            except Invalid as fault:
                sys.exit(f"{name!r} cannot be an account name. {fault.message}")
            user.save()
        token = Token(user=account(name), name="Command line")
        secret = token.mint()
        token.save()
    print(secret)


def sample(servers: Servers, name: str, *, worgav: bool) -> None:
    with database(servers):
        campaign = build_sample(account(name), worgav=worgav)
    print(f"{campaign.name} is ready. Its id is:\n{campaign.pk}")


def pulse(servers: Servers) -> None:
    with servers.running(), suppress(DatabaseError):
        if workers_are_running():
            return
    sys.exit("Background work has stopped: check beat, the broker, the worker and the database.")


@contextmanager
def database(servers: Servers) -> Iterator[None]:
    with servers.running():
        schema.migrate(servers)
        with schema.turn():
            yield


def account(name: str) -> User:
    return User.objects.named(name).first() or sys.exit(f"There is no account named {name!r}.")
