"""The texts that are edited in place, named alike for pages, calls and actions."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, ClassVar, Self

from django.db.models import QuerySet

from campaign.core.campaigns.lookups import by_id, row_in
from campaign.core.campaigns.models import Campaign
from campaign.core.lists.listing import Listing, listing_of
from campaign.core.refusals import NotFound
from campaign.core.rows.keys import key_of
from campaign.core.rows.parts import part_fields, with_parts
from campaign.core.rows.prepared import first, prepared
from campaign.core.subject_index.rows import model_of
from campaign.core.subjects.models import Subject, SubjectRow, Text, TextKind
from campaign.web.access import at

# In a page's address, in place of a `Which`.
NEW_SECRET = "new_secret"


class Which(StrEnum):
    """One of a subject's own two texts."""

    DESCRIPTION = "description"
    GM_NOTES = "gm_notes"


@prepared
def _with_text(row_id: str, *, model: type[SubjectRow], field: str) -> QuerySet[Any]:
    return with_parts(model.objects.filter(id=row_id), [field])


@dataclass(frozen=True)
class Slot:
    """A subject's description or GM notes, even while blank, or a secret's `text`."""

    row: SubjectRow | Text
    field: str

    is_new: ClassVar[bool] = False

    @classmethod
    def find(cls, campaign: Campaign, key: str, field: str | None = None) -> Self:
        """`key` is a subject's or a secret's. A secret has one text, so it needs no `field`."""
        row_id = campaign.id_of(key)
        if subject := by_id(Subject, [row_id]).get(row_id):
            field = str(field or Which.DESCRIPTION)
            row = first(_with_text(row_id, model=model_of(subject.kind), field=field))
            if row is None:
                raise NotFound()
            slot = cls(row, field)
        else:
            slot = cls(row_in(campaign, Text.objects.filter(kind=TextKind.SECRET), key), "text")
        if not campaign.plays(slot.listing.game):
            raise NotFound()
        return slot

    @property
    def is_secret(self) -> bool:
        return isinstance(self.row, Text)

    @property
    def id(self) -> str:
        """That of the `Text` that holds it, or will."""
        apart = part_fields(type(self.row)).get(self.field)
        return apart.part.id_for(self.row.id) if apart else self.row.id

    @property
    def key(self) -> str:
        return key_of(self.id)

    @property
    def subject_id(self) -> str:
        return self.row.subject_id if isinstance(self.row, Text) else self.row.id

    @property
    def subject(self) -> Any:
        return self.row.subject if isinstance(self.row, Text) else self.row

    @property
    def text(self) -> str:
        return str(getattr(self.row, self.field))

    @property
    def listing(self) -> Listing:
        listing = listing_of(self.row)
        assert listing
        return listing

    @property
    def noun(self) -> str:
        return {"description": "description", "gm_notes": "GM notes", "text": "secret"}[self.field]

    def __str__(self) -> str:
        return f"{'a secret about' if self.is_secret else f'the {self.noun} of'} {self.subject}"

    def url(self, campaign: Campaign, route: str) -> str:
        path = at(campaign, route, self.row.key)
        return f"{path}?field={self.field}" if self.field == Which.GM_NOTES else path


@dataclass(frozen=True)
class NewSecret(Slot):
    """A secret that is not saved yet. `row` is its subject, whose id its draft goes by."""

    field: str = "text"

    is_new: ClassVar[bool] = True

    @property
    def is_secret(self) -> bool:
        return True

    @property
    def id(self) -> str:
        return self.row.id

    @property
    def text(self) -> str:
        return ""

    @property
    def noun(self) -> str:
        return "new secret"

    def url(self, campaign: Campaign, route: str) -> str:
        return f"{super().url(campaign, route)}?field={NEW_SECRET}"
