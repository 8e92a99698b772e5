from playwright.sync_api import expect

from tests.chromium import PHONE, WIDE, assert_accessible
from tests.standing.spreadsheets.imports.sheets import cast_of
from tests.table import Table


def test_a_messy_file_is_corrected_remapped_imported_and_undone(db, browse, tmp_path):
    table, file = Table(), tmp_path / "cast.csv"
    messy = "My cast;;\n;;\nNAME;Boss;Dead\nZoë;Wardens;perhaps\nAsh;Wardens;no\n"
    page = browse(table.gm, table.url("table"))
    page.get_by_role("link", name="Import a spreadsheet").click()

    def choose(text):
        file.write_text(text, encoding="cp1252")
        with page.expect_file_chooser() as chooser:
            page.get_by_label("A spreadsheet").click()
        chooser.value.set_files(file)

    choose(messy)
    expect(page.get_by_role("row", name="4 Dead “perhaps” is neither yes nor no.")).to_be_visible()
    with page.expect_response("**/spreadsheets/"):
        page.get_by_label("Boss").select_option(label="Affiliation")
    # The choice outlasts a file that cannot be read, and then a corrected one.
    choose("PK\x03\x04")
    expect(page.get_by_role("alert").filter(has_text="This file is damaged")).to_be_visible()
    choose(messy.replace("perhaps", "yes"))
    ready = "Ready: 2 new Individuals and 1 new Affiliation"
    expect(page.get_by_role("heading", name=ready)).to_be_visible()
    for size in (PHONE, WIDE):
        page.set_viewport_size(size)
        assert_accessible(page)
    assert cast_of(table) == {}

    # What was checked is what is imported.
    file.write_text("Name\nSomebody else\n")
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_role("row", name="Zoë Wardens")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the cast").click()
    assert download.value.suggested_filename == "the-salt-road-cast.xlsx"
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("link", name="Add the first")).to_be_visible()
    assert cast_of(table) == {}


def test_a_choice_for_a_column_that_has_gone_is_dropped(db, browse):
    table = Table()
    page = browse(table.gm, table.url("import"))
    page.get_by_label("Or paste a table").fill("Name,Boss\nAsh,Wardens\n")
    page.get_by_label("Boss").select_option(label="Affiliation")
    expect(page.get_by_role("heading", name="and 1 new Affiliation")).to_be_visible()
    page.get_by_label("Or paste a table").fill("Name,Age\nAsh,40\nZed,12\n")
    expect(page.get_by_role("heading", name="Ready: 2 new Individuals", exact=True)).to_be_visible()
