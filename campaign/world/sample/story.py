from typing import Any

from campaign.core.campaigns.models import Seat
from campaign.core.journal.actions import Actor
from campaign.core.lists.listing import Listing
from campaign.core.lists.services import add_row, edit_row


class Story:
    """Helps to build a sample campaign, by calling the same services as a GM would."""

    def __init__(self, seat: Seat) -> None:
        self.campaign = seat.campaign
        self.gm = Actor.of(seat)
        self._rows: dict[str, tuple[Listing, str]] = {}

    def __getitem__(self, name: str) -> str:
        """The key of a row that was added by name."""
        return self._rows[name][1]

    def keys(self, *names: str) -> list[str]:
        return [self[name] for name in names]

    def add(self, listing: Listing, name: str | None = None, **values: Any) -> str:
        values |= {"name": name} if name else {}
        key: str = add_row(self.gm, slug=listing.slug, values=values).result["id"]
        if name:
            self._rows[name] = (listing, key)
        return key

    def edit(self, name: str, /, **values: Any) -> None:
        listing, key = self._rows[name]
        edit_row(self.gm, slug=listing.slug, key=key, values=values)
