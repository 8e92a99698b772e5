from enum import StrEnum

from django.db import models

from campaign.core.campaigns.models import Campaign
from campaign.core.refusals import Invalid
from campaign.core.rows.keys import KEY_LENGTH
from campaign.core.rows.models import LINE_LENGTH, NAME_LENGTH, ListedRow
from campaign.core.subjects.models import Subject

HASH_LENGTH = 64
PDF = "application/pdf"
# Of the `page` and `thumb` of every picture.
RENDITION = "image/webp"


class Size(StrEnum):
    """Each is a column of `Blob`."""

    FULL = "full"
    PAGE = "page"
    THUMB = "thumb"


class Blob(models.Model):
    """The bytes of a picture or PDF. It never changes, and is outside the journal."""

    # The campaign's id, followed by the hash.
    id = models.CharField(primary_key=True, max_length=KEY_LENGTH + HASH_LENGTH, db_collation="C")
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    # The SHA-256 of `full`, in hexadecimal.
    hash = models.CharField(max_length=HASH_LENGTH)
    # Of `full`. A PDF has no width or height, and no `page` or `thumb`.
    media_type = models.CharField(max_length=40)
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    full = models.BinaryField()
    page = models.BinaryField()
    thumb = models.BinaryField()

    exported = False

    def __str__(self) -> str:
        return self.hash


class Picture(ListedRow):
    """A picture or PDF on a subject's page. One that the GM has removed is archived."""

    # Only a pasted picture may have none, since not every text is on a subject's page.
    subject = models.ForeignKey(
        Subject, models.DO_NOTHING, null=True, blank=True, related_name="pictures"
    )
    # Its blob's hash, or blank once it has been erased. Players never get this or the file name.
    blob = models.CharField(max_length=HASH_LENGTH, blank=True)
    file_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    caption = models.CharField(max_length=LINE_LENGTH, blank=True)
    main = models.BooleanField(default=False)
    # Whether it opens as a map, with pins.
    map = models.BooleanField(default=False)
    # Part of a text, and so in no gallery. A player has it just when they have that text.
    pasted = models.BooleanField(default=False)
    # Copied from the blob, so that a page reads no blob.
    pdf = models.BooleanField(default=False)
    width = models.PositiveIntegerField(default=0)
    height = models.PositiveIntegerField(default=0)

    class Meta(ListedRow.Meta):
        indexes = [*ListedRow.Meta.indexes, models.Index(fields=["campaign", "blob"])]

    def __str__(self) -> str:
        name = self.caption or self.file_name
        return f"the {self.noun} “{name}”" if name else f"a {self.noun}"

    def clean(self) -> None:
        if self.map and (self.pdf or self.pasted):
            what = "A PDF" if self.pdf else "A picture in a text"
            raise Invalid(f"{what} cannot be a map. Add a picture to the page, and use that.")

    @property
    def noun(self) -> str:
        return "PDF" if self.pdf else "picture"

    @property
    def title(self) -> str:
        """For the GM alone."""
        return self.caption or self.file_name or "Untitled"

    @property
    def blob_id(self) -> str:
        return self.campaign_id + self.blob
