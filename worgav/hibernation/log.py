"""A domain's ticks, newest first: a line for each event, and one for each quiet stretch."""

from collections.abc import Iterable
from typing import Any, TypedDict

from django.db.models import OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce

from campaign.core.journal.models import Touch
from campaign.core.rows.keys import key_column
from worgav.domains.managers import Manager
from worgav.hibernation.models import Account, Vigil
from worgav.hibernation.player import Event, event
from worgav.hibernation.queries import TICK


class TickRange(TypedDict):
    first: int
    last: int
    # Null for a quiet stretch.
    event: Event | None
    # The journal entry, for the GM alone.
    entry: str | None


def accounts_of(manager: Manager) -> QuerySet[Any]:
    own = Account.objects.filter(domain=manager.domain).order_by("-number")
    before = Subquery(own.filter(number__lt=OuterRef("number")).values("number")[:1])
    written = Touch.objects.filter(row=OuterRef("id"), entry__kind=TICK)
    entry = Subquery(written.values_list(key_column("entry"))[:1])
    return own.annotate(before=Coalesce(before, 0), entry=entry)


def log_lines(manager: Manager, accounts: Iterable[Any], *, newest: bool) -> list[TickRange]:
    """For a page of `accounts_of`. The `newest` page begins with the quiet since its first."""
    lines: list[TickRange] = []
    for account in accounts:
        number, entry = account.number, account.entry if manager.is_gm else None
        lines.append({"first": number, "last": number, "event": event(account), "entry": entry})
        lines += _quiet(account.before, number - 1)
    if newest and (vigil := Vigil.objects.filter(domain=manager.domain).first()):
        count = vigil.ticks if manager.is_gm else vigil.told
        return _quiet(lines[0]["last"] if lines else 0, count) + lines
    return lines


def _quiet(after: int, last: int) -> list[TickRange]:
    return (
        [{"first": after + 1, "last": last, "event": None, "entry": None}] if last > after else []
    )
