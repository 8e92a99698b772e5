import pytest
from playwright.sync_api import expect

from tests.chromium import PHONE, assert_accessible, go_to

pytestmark = pytest.mark.django_db(transaction=True)


def downloaded(page, control, folder):
    with page.expect_download() as download:
        control.click()
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


def test_a_campaign_is_exported_deleted_taken_back_and_restored(table, browse, tmp_path):
    gm = browse(table.gm, table.url("table"))
    go_to(gm, "Settings", "Export")
    file = downloaded(gm, gm.get_by_role("button", name="Download the campaign"), tmp_path)

    go_to(gm, "Settings", "Campaign")
    gm.get_by_role("link", name="Delete the campaign").click()
    gm.get_by_label("Type the campaign's name").fill("The Salt Road")
    gm.get_by_role("button", name="Delete the campaign").click()
    expect(gm.get_by_text("Kept until")).to_be_visible()
    assert_accessible(gm)
    gm.get_by_role("button", name="Recover it").click()
    expect(gm.get_by_text("The Salt Road is back.")).to_be_visible()

    other = browse(table.stranger, "/", PHONE)
    other.get_by_role("link", name="Restore an exported campaign").click()
    other.get_by_label("The exported file").set_input_files(file)
    other.get_by_role("button", name="Restore").click()
    expect(other.get_by_role("button", name="Invite a player")).to_have_count(2)


def test_a_players_download_opens_with_no_server(table, browse, window, tmp_path):
    table.track(table.mara, table.ferrymen, "tier")
    phone = browse(table.player, table.url("play-me"), PHONE)
    file = downloaded(phone, phone.get_by_role("link", name="Download what you know"), tmp_path)

    kept = window(None, PHONE, offline=True)
    kept.goto(file.as_uri())
    expect(kept.get_by_role("listitem").get_by_text("Ferrymen", exact=True)).to_be_visible()
    assert_accessible(kept)
