import csv
from datetime import timedelta
from io import BytesIO, StringIO
from zipfile import ZipFile

import pytest
import time_machine

from campaign.transfer.spreadsheets.workbook import tabs
from campaign.world.sample.services import build_sample
from rules.standing.tiers import Tier
from tests.prebuilt import built_once
from tests.standing.spreadsheets.imports.sheets import cast_of, commit, dry_run, member
from tests.table import Table, account

AWKWARD = [
    *("=1+1", "+cmd", "-2", "@home", "'=quoted", "'tis", "007", "None", "A; B", "A", "B", "C, D"),
    *("TOTAL", "--- Rule ---", "Factions", 'Say "hi"', "<r><t>x</t></r>", "_x0041_", "名前", "a|b"),
]
NOTHING = {"created": 0, "changed": 0, "refused": 0, "warnings": 0}


def download(table, what, kind="xlsx"):
    response = table.gm.api.get(what, headers={"Accept": "text/csv"}, format=kind)
    assert response.status_code == 200
    assert response["Content-Disposition"].endswith(f'.{kind}"')
    return response.content


def rows_of(content):
    return list(csv.reader(StringIO(content.decode("utf-8-sig"), newline="")))


@pytest.fixture
@built_once
def awkward(table):
    keys = [table.add("individuals", name, gm_notes=f"{name}\n\t\x07{name}") for name in AWKWARD]
    table.edit(
        "affiliations", table.ferrymen, friends=keys[:9], rivals=keys[9:], member_acts="half"
    )
    table.edit(
        "individuals", table.pike, affiliation=table.barges, secret_membership=True, dead=True
    )
    place = table.add("locations", "=Quay", description="Wet")
    table.add("locations", "TOTAL")
    culture = table.add("cultures", "Fenfolk", areas=[place])
    table.edit("individuals", table.oda, location=place, culture=culture, detection_range="-")
    table.add("gifts", "Tea; strong (2)", target=table.oda, points=1_625)
    table.add("quests", "=Herbs", target=table.ferrymen, points=0, season="autumn", rewards="@")
    return table


@pytest.mark.parametrize("kind", ["xlsx", "csv"])
def test_a_downloaded_cast_imports_again_unchanged_here_or_elsewhere(awkward, kind):
    content = download(awkward, "downloads/cast/", kind)
    assert dry_run(awkward, content)["counts"] == NOTHING
    elsewhere = Table()
    commit(elsewhere, content)
    assert cast_of(elsewhere) == cast_of(awkward)
    read = tabs if kind == "xlsx" else bytes
    assert read(download(elsewhere, "downloads/cast/", kind)) == read(content)


@pytest.mark.full
def test_the_samples_cast_and_grid_import_again_unchanged(db):
    gail = account("gail")
    build_sample(gail)
    table = Table(gail.seats.get())
    for what in ("cast", "standing"):
        assert dry_run(table, download(table, f"downloads/{what}/"))["counts"] == NOTHING


@pytest.mark.parametrize("what", ["cast", "standing", "journal"])
def test_users_text_stays_text(awkward, what):
    awkward.edit("characters", awkward.mara, name="=Mara()")
    awkward.change(awkward.mara, awkward.ferrymen, points=5)
    cells = [
        cell for row in rows_of(download(awkward, f"downloads/{what}/", "csv")) for cell in row
    ]
    assert [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))] == []
    assert any(cell.startswith("'=") for cell in cells)
    content = download(awkward, f"downloads/{what}/")
    assert b"<f>" not in ZipFile(BytesIO(content)).read("xl/worksheets/sheet1.xml")
    assert any(cell.startswith("=") for row in tabs(content)[0]["rows"] for cell in row)


def test_the_grid_has_every_holder_and_moves_to_another_campaign(table):
    table.change(table.mara, table.oda, points=1_625)
    table.change(table.dov, table.pike, tier=Tier.HATED, confirm_hated=True)
    content = download(table, "downloads/standing/", "csv")
    assert rows_of(content) == [
        ["Name", "Kind", "Mara: tier", "Mara: score", "Dov: tier", "Dov: score"],
        ["Ferrymen", "Affiliation", "Neutral", "1625", "Neutral", "0"],
        ["Night Barges", "Affiliation", "Neutral", "0", "Neutral", "0"],
        ["Pike", "Individual", "Neutral", "0", "Hated", ""],
    ]
    elsewhere = Table()
    commit(elsewhere, content, confirm_hated="true")
    assert download(elsewhere, "downloads/standing/", "csv") == content


def test_the_journal_has_each_entry_with_its_working(table):
    entry = table.change(table.mara, table.ferrymen, points=650)
    table.gm.api.post(f"journal/{entry.key}/undo/")
    header, *rows = rows_of(download(table, "downloads/journal/", "csv"))
    change = dict(zip(header, rows[-2], strict=True))
    assert len(rows) == len(table.gm.api.rows("journal/"))
    assert (change["Kind"], change["Summary"]) == ("Standing changed", entry.summary)
    assert ("Neutral 0 → Neutral 650" in change["Details"], change["Undone"]) == (True, "Yes")


def test_the_template_imports_as_it_is(table):
    report = commit(table, download(table, "imports/template/"))
    assert (report["warnings"], report["counts"]["created"]) == ([], 6)
    assert table.standing(table.mara, member(table, "Example Guild").key) == "Liked 1,625"


@pytest.mark.parametrize("kind", ["xlsx", "csv"])
def test_a_download_is_not_sent_again_until_it_would_differ(table, kind):
    held = {"If-None-Match": table.gm.api.get("downloads/cast/", format=kind)["ETag"]}
    with time_machine.travel(timedelta(hours=1)):
        assert table.gm.api.get("downloads/cast/", held, format=kind).status_code == 304
    table.add("individuals", "Wren")
    assert table.gm.api.get("downloads/cast/", held, format=kind).status_code == 200
