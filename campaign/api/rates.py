"""Rate limiting. Requests are counted in memory, so it needs neither database nor broker."""

import time
from collections import Counter
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from django.conf import settings
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

if TYPE_CHECKING:
    from rest_framework.views import APIView


@lru_cache(maxsize=2)
def _calls_in(minute: int) -> Counter[Any]:
    return Counter()


class CallsPerMinute(BaseThrottle):
    """Used instead of DRF's throttles, which copy a list of all recent requests on each request."""

    def allow_request(self, request: Request, view: APIView) -> bool:
        if not (settings.CALLS_PER_MINUTE and request.auth):
            return True
        minute, self.second = divmod(int(time.time()), 60)
        calls = _calls_in(minute)
        calls[request.user.pk] += 1
        return bool(calls[request.user.pk] <= settings.CALLS_PER_MINUTE)

    def wait(self) -> int:
        return 60 - self.second
