"""What the templates of a text that is edited in place are given."""

from typing import Any

from campaign.web.access import SeatRequest
from campaign.world.writing import drafts
from campaign.world.writing.forms import TextForm
from campaign.world.writing.slots import Slot


def addresses(request: SeatRequest, slot: Slot) -> dict[str, Any]:
    edit = slot.url(request.campaign, "text-edit")
    return {
        "slot": slot,
        "edit_url": edit,
        "in_place_url": f"{edit}{'&' if '?' in edit else '?'}in_place=on",
        "history_url": slot.url(request.campaign, "text-history"),
    }


def opened(request: SeatRequest, slot: Slot) -> dict[str, Any]:
    """The editor, holding the reader's draft if they have one."""
    draft = drafts.draft_of(request, slot)
    return {"form": TextForm(campaign=request.campaign, slot=slot, draft=draft), "draft": draft}


def editable(request: SeatRequest, slot: Slot) -> dict[str, Any]:
    # A refresh leaves the editor as it is, open or closed.
    resumes = "X-Seen" not in request.headers and drafts.draft_of(request, slot)
    editor = opened(request, slot) if resumes else {"form": None}
    return {**addresses(request, slot), **editor, "in_place": True}
