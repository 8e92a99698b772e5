"""From files to pictures. Each file is decoded and stored before the campaign is locked."""

from collections.abc import Sequence
from typing import Any

from django.core.files import File
from django.db import transaction

from campaign.core.journal.actions import Actor
from campaign.core.journal.models import Entry
from campaign.core.refusals import Invalid
from campaign.core.rows import names
from campaign.core.rows.models import NAME_LENGTH
from campaign.world.pictures import services
from campaign.world.pictures.decoding import blob_from
from campaign.world.pictures.models import Blob

MOST_FILES = 20


@transaction.atomic
def upload(actor: Actor, files: Sequence[File[Any]], **options: Any) -> Entry:
    """`options` are those of `add_pictures`. A refusal leaves no blob behind."""
    if len(files) > MOST_FILES:
        raise Invalid(f"Add at most {MOST_FILES} files at a time.", "file")
    stored = []
    for file in files:
        try:
            stored.append(store_file(actor.campaign_id, file))
        except Invalid as refusal:
            which = f"Nothing was added, because of {_name_of(file)}. " if len(files) > 1 else ""
            raise Invalid(which + refusal.message, "file") from refusal
    return services.add_pictures(actor, files=stored, **options)


def store_file(campaign_id: str, file: File[Any]) -> services.StoredFile:
    blob = blob_from(file)
    blob.id, blob.campaign_id = campaign_id + blob.hash, campaign_id
    Blob.objects.bulk_create([blob], ignore_conflicts=True)
    return {"blob": blob.hash, "name": _name_of(file)}


def _name_of(file: File[Any]) -> str:
    return names.tidy("".join(filter(str.isprintable, file.name or "")))[:NAME_LENGTH]
