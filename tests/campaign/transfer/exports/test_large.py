"""Whatever is exported is restored, however large it is and however well it packs."""

import gzip
from io import BytesIO
from random import Random

import pytest

from campaign.transfer.exports import files
from campaign.transfer.exports.exporting import export
from tests.exports import as_before_its_restore, content, restored


@pytest.mark.full
def test_a_file_of_over_100_mb_is_not_refused():
    file, line = BytesIO(), files.as_line(Random(0).randbytes(50_000).hex())
    files.write(file, [line * 10] * 220)
    assert file.tell() > 122 * files.MB
    assert files.verify(file)


@pytest.mark.parametrize("limit", ["ALWAYS_UNPACKED", "ALWAYS_LINES"])
def test_what_would_pack_like_a_bomb_is_packed_loosely_instead(monkeypatch, limit):
    monkeypatch.setattr(files, limit, 1_000)
    file, lines = BytesIO(), [files.as_line("a" * 20) * 5_000] * 20
    files.write(file, lines)
    assert files.verify(file)
    assert list(files.body(file)) == ["a" * 20] * 100_000
    with pytest.raises(files.BadFile, match="unpacks to far more"):
        files.verify(BytesIO(gzip.compress(gzip.decompress(file.getvalue()))))


def test_a_campaign_past_every_allowance_is_restored(table, monkeypatch):
    for name in ("ALWAYS_UNPACKED", "ALWAYS_LINES"):
        monkeypatch.setattr(files, name, 0)
    for letter in "abcdefghij":
        table.edit("individuals", table.pike, gm_notes=f"{letter} " * 9_000 + ".")
    file = export(table.campaign)
    assert as_before_its_restore(export(restored(file).campaign)) == content(file)


def test_no_export_is_made_with_a_row_that_a_restore_would_refuse(table, monkeypatch):
    monkeypatch.setattr(files, "LONGEST_LINE", 200)
    refused = table.gm.api.get("export/")
    assert (refused.status_code, "could not be restored" in refused.text) == (409, True)
    assert "could not be restored" in table.gm.web.post(table.url("export"), follow=True).text
