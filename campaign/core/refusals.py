"""The exceptions that a service raises to refuse. Pages and the API turn them into responses."""

from collections.abc import Iterable
from itertools import islice
from typing import Any, ClassVar


class Refusal(Exception):
    code: ClassVar[str]
    status: ClassVar[int]

    def __init__(self, message: str, field: str | None = None, **details: Any) -> None:
        super().__init__(message)
        self.message = message
        self.field = field
        self.details = details


class Invalid(Refusal):
    """The input is not valid."""

    code, status = "invalid", 400


class Denied(Refusal):
    """The actor can see this, but is not allowed to do it."""

    code, status = "denied", 403


class NotFound(Refusal):
    """It does not exist, or is hidden from the actor. The two must look the same."""

    code, status = "not_found", 404

    def __init__(self) -> None:
        super().__init__("Not found.")


class Conflict(Refusal):
    """The input is valid, but the campaign's present state does not allow it."""

    code, status = "conflict", 409


class KeyReused(Conflict):
    """A request key was sent again with different arguments."""

    def __init__(self) -> None:
        super().__init__("This request key was already used for something else.")


class Stale(Conflict):
    """Somebody else changed the row since the edit began."""

    code = "stale"


class PreviewChanged(Conflict):
    """The action would no longer do what its preview said."""

    def __init__(self, headlines: Iterable[str]) -> None:
        now = "; ".join(headline.rstrip(".") for headline in islice(headlines, 3))
        super().__init__(
            "Nothing was saved, because the result has changed since your preview. "
            + (f"It is now: {now}. " if now else "")
            + "Save again to accept that."
        )


class Unconfirmed(Conflict):
    """The user must confirm the action by setting `field` to true."""

    code = "unconfirmed"
