"""Our settings for django-axes: whose failed sign-ins to count, and the page for a lockout."""

from collections.abc import Mapping
from datetime import datetime
from math import ceil
from typing import Any

from axes.handlers.database import AxesDatabaseHandler
from axes.helpers import get_client_ip_address
from axes.models import AccessAttempt
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from campaign.core.accounts.models import User

# Failures from one address, for any names. It is high because a whole group may share one.
MOST_FROM_AN_ADDRESS = 30


class Handler(AxesDatabaseHandler):
    """Axes has one limit for all that it counts, and an address needs a higher one than a name."""

    def is_locked(self, request: HttpRequest, credentials: Any = None) -> bool:
        return bool(super().is_locked(request, credentials) or _address_opens(request))


def counted_name(request: HttpRequest, credentials: Mapping[str, str]) -> str:
    """Every spelling that would sign in to an account shares its count."""
    typed = credentials["username"]
    user = User.objects.named(typed).first()
    return user.username if user else typed.lower()


def locked_out(
    request: HttpRequest, response: HttpResponse, credentials: Mapping[str, str]
) -> HttpResponse:
    name = counted_name(request, credentials)
    locks = _opens(request, settings.AXES_FAILURE_LIMIT, username=name), _address_opens(request)
    now = timezone.now()
    seconds = max(1, ceil((max(filter(None, locks), default=now) - now).total_seconds()))
    context = {"name": credentials["username"], "minutes": ceil(seconds / 60)}
    page = render(request, "shared/people/accounts/locked_out.html", context, status=429)
    page["Retry-After"] = seconds
    return page


def _address_opens(request: HttpRequest) -> datetime | None:
    return _opens(request, MOST_FROM_AN_ADDRESS)


def _opens(request: HttpRequest, limit: int, **whose: str) -> datetime | None:
    """When the lockout ends, or None if this address has had fewer than `limit` failures."""
    recent = AccessAttempt.objects.filter(
        ip_address=get_client_ip_address(request),
        attempt_time__gt=timezone.now() - settings.AXES_COOLOFF_TIME,
        **whose,
    )
    for attempt in recent.order_by("-attempt_time").only("attempt_time", "failures_since_start"):
        limit -= attempt.failures_since_start
        if limit <= 0:
            opens: datetime = attempt.attempt_time + settings.AXES_COOLOFF_TIME
            return opens
    return None
