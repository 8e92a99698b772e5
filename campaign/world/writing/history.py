"""A text's versions are the journal's snapshots of its row, so nothing more is stored for them."""

from collections.abc import Iterator

from django.db.models import QuerySet

from campaign.core.journal.models import Touch, Use
from campaign.core.rows.snapshots import Snapshot
from campaign.world.writing.slots import Slot

# How far back to look for the version that an edit began from.
_RECENT = 30


def versions(slot: Slot) -> QuerySet[Touch]:
    """Newest first."""
    return Touch.objects.filter(row=slot.id, use=Use.WROTE).order_by("-serial")


def text_in(snapshot: Snapshot | None) -> str:
    text = (snapshot or {}).get("text")
    return text if isinstance(text, str) else ""


def earlier_texts(slot: Slot) -> Iterator[str]:
    return map(text_in, versions(slot).values_list("before", flat=True)[:_RECENT])
