"""How a view asks `campaign.ops.front` to push word of changes to an open page."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse

# A key in `request.META`.
LISTENER = "tablekeep.listener"


@dataclass(frozen=True)
class Listener:
    """Whom a stream is for."""

    campaign: str
    # The number of streams is limited for each of these.
    account: str
    session: str = ""

    @classmethod
    def editions(cls, listeners: Collection[Any]) -> dict[Listener, str]:
        """For each that still has access, a text that changes exactly when what it sees does."""
        raise NotImplementedError


def listen(request: HttpRequest, listener: Listener) -> HttpResponse:
    """The front turns this answer into a stream. Left as it is, it tells a browser to give up."""
    if request.method == "GET":
        request.META[LISTENER] = listener
    return HttpResponse(status=204)
