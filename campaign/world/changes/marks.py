"""A player's `since` value. It is made from digests, because a counter would reveal secrets."""

import hashlib
from collections.abc import Mapping
from typing import Any

from campaign.core.campaigns.models import Seat
from campaign.core.players.projection import FRAME, project


def changed_for(seat: Seat, since: str) -> dict[str, Any]:
    """Projects only the sections whose stored digests the caller has not seen."""
    held, marks = set(since.split("-")), _marks(seat.digests)
    moved = {name for name, mark in marks.items() if mark not in held}
    if marks and not moved:
        return {"since": _joined(marks), "whole": False, "changed": None}
    # The new marks come from what is sent, in case a write has landed since the seat was read.
    view = project(seat.campaign, seat, only=() if FRAME in moved else moved)
    whole = FRAME in moved or _marks(view.digests())[FRAME] not in held
    if whole:
        view, marks = project(seat.campaign, seat), {}
    marks |= _marks(view.digests())
    return {"since": _joined(marks), "whole": whole, "changed": view.as_json()}


def _marks(digests: Mapping[str, str]) -> dict[str, str]:
    # With its name, since two empty sections have the same digest.
    return {
        name: hashlib.blake2b(f"{name} {digest}".encode(), digest_size=8).hexdigest()
        for name, digest in digests.items()
    }


def _joined(marks: Mapping[str, str]) -> str:
    return "-".join(sorted(marks.values()))
