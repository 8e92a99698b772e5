"""Format 1 kept a subject's description and GM notes in its own row."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.db import connection

from campaign.core.campaigns.models import Campaign
from campaign.core.subject_index.rows import subject_models
from campaign.core.subjects.models import DESCRIPTION, GM_NOTES, Text
from campaign.migrations._texts import move_snapshots


def with_texts_apart(lines: Iterable[Any]) -> Iterator[Any]:
    labels = [model._meta.label_lower for model in subject_models()]
    table, texts = "", []
    for line in lines:
        if isinstance(line, str):
            table = line
        elif table in labels and isinstance(line, dict):
            for part in (DESCRIPTION, GM_NOTES):
                if text := line.pop(part.name, ""):
                    own = {"id": part.id_for(str(line.get("id"))), "serial": line.get("serial")}
                    texts.append({**own, "subject": line.get("id"), **part.fixed, "text": text})
        yield line
    if texts:
        yield Text._meta.label_lower
        yield from texts


def move_old_snapshots(campaign: Campaign) -> None:
    with connection.cursor() as cursor:
        for model in subject_models():
            for query in move_snapshots(model._meta.label_lower, "entry_id LIKE %s"):
                cursor.execute(query, [f"{campaign.id}%"])
