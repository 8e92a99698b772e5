"""Exports that were made in the past, which every later release must open.

To make the present format's anew, which is only right until it has been released:

    REMAKE=1 pytest tests/campaign/transfer/exports/test_earlier_formats.py
"""

import os

import pytest

from campaign.core.journal.models import Entry
from campaign.core.journal.services import undo
from campaign.core.rows.names import searchable
from campaign.transfer.exports.exporting import export
from campaign.transfer.exports.files import FORMAT
from tests.exports import as_before_its_restore, content, earlier_export, pictures_in, restored
from tests.promises.world import SAMPLES
from tests.released.comparing import (
    SUBJECTS,
    differences,
    with_snapshots_put_back,
    with_texts_put_back,
)
from tests.table import account


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
@pytest.mark.parametrize("sample", SAMPLES)
def test_it_is_restored_with_every_value_and_can_be_played_on(db, sample, number):
    if number == FORMAT and os.environ.get("REMAKE"):
        earlier_export(sample, number).parent.mkdir(exist_ok=True)
        earlier_export(sample, number).write_bytes(export(SAMPLES[sample](account("gail"))))
    file = earlier_export(sample, number).read_bytes()
    copy = restored(file)

    again = export(copy.campaign)
    assert pictures_in(again) == (pictures_in(file) if number > 1 else {})
    now = as_before_its_restore(again)
    if number == 1:
        texts = [(row["subject"], row["kind"], row["text"]) for row in now["campaign.text"]]
        for label in (label for label in now if label.partition(".")[2] in SUBJECTS):
            now[label] = with_texts_put_back(now[label], texts)
        now["campaign.touch"] = with_snapshots_put_back(now["campaign.touch"])
    for label, rows in content(file).items():
        # A restore folds each name for searching as today's release does.
        rows = [r | {"searchable": searchable(r["name"])} if "searchable" in r else r for r in rows]
        assert list(differences(rows, now[label], more_allowed=True)) == [], label
    for page in ("table", "journal", "characters"):
        assert copy.gm.web.get(copy.url(page)).status_code == 200
    last = Entry.objects.filter(campaign=copy.campaign, undoable=True).latest("serial")
    assert last.summary in undo(copy.gm.actor, entry=last.key).summary
