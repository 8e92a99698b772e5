"""Whatever is exported is restored, however large it is and however well it packs."""

from io import BytesIO
from random import Random

import pytest

from campaign.transfer.exports import archive, files
from campaign.transfer.exports.exporting import export
from tests.campaign.world.pictures.files import add
from tests.exports import as_before_its_restore, content, members, restored, zipped


@pytest.mark.full
def test_a_file_of_over_100_mb_is_not_refused():
    file, line = BytesIO(), files.as_line(Random(0).randbytes(50_000).hex())
    archive.write(file, [line] * 2_200, [])
    assert len(file.getvalue()) > 122 * files.MB
    assert archive.Archive(file).checksum


@pytest.mark.parametrize("limit", ["ALWAYS_UNPACKED", "ALWAYS_LINES"])
def test_what_would_pack_like_a_bomb_is_packed_loosely_instead(monkeypatch, limit):
    monkeypatch.setattr(files, limit, 1_000)
    file, lines = BytesIO(), [files.as_line("a" * 20)] * 100_000
    archive.write(file, lines, [])
    assert list(archive.Archive(file).body()) == ["a" * 20] * 100_000
    with pytest.raises(files.BadFile, match="unpacks to far more"):
        archive.Archive(BytesIO(zipped(members(file.getvalue()))))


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


def test_nor_is_one_made_with_more_pictures_than_a_restore_would_list(table, monkeypatch):
    monkeypatch.setattr(archive, "LONGEST_LIST", 1_000)
    add(table, table.pike, "teal")
    restored(export(table.campaign))
    add(table, table.pike, "red")
    refused = table.gm.api.get("export/")
    assert (refused.status_code, "too many pictures" in refused.text) == (409, True)
