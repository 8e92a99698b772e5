from playwright.sync_api import expect

from campaign.world.pictures.decoding import MOST_BYTES
from campaign.world.pictures.models import Blob, Picture
from tests.campaign.world.pictures.files import PDF, encoded
from tests.chromium import PHONE, WIDE, assert_accessible

DROP = """(bytes) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "dropped.png"));
  document.querySelector("h1").dispatchEvent(
    new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def file(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def assert_accessible_at_both_sizes(page):
    for size in (PHONE, WIDE):
        page.set_viewport_size(size)
        assert_accessible(page)


def test_a_gm_adds_arranges_and_erases_pictures(table, browse, tmp_path):
    page = browse(table.gm, table.url("add-pictures", table.oda))
    page.get_by_label("Caption").fill("At the ferry")
    (large := tmp_path / "large.png").write_bytes(bytes(MOST_BYTES + 1))
    page.get_by_label("Files").set_input_files(large)
    expect(page.get_by_text("large.png: This file is larger than 30 MB")).to_be_visible()
    page.get_by_label("Files").set_input_files(file("torn.png", encoded()[:50]))
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.get_by_text("This file is damaged")).to_be_visible()
    expect(page.get_by_label("Caption")).to_have_value("At the ferry")
    assert_accessible_at_both_sizes(page)
    page.get_by_label("Files").set_input_files(file("oda.png", encoded()))
    page.get_by_role("button", name="Add", exact=True).dblclick()

    plates = page.locator(".plates > li")
    expect(plates).to_have_count(1)
    several = [file("young.png", encoded("red")), file("letter.pdf", PDF)]
    page.get_by_label("Add pictures").set_input_files(several)
    expect(plates).to_have_count(3)
    page.evaluate(DROP, list(encoded("gold")))
    expect(plates).to_have_count(4)
    page.get_by_label("Add pictures").set_input_files(file("logo.svg", b"<svg/>"))
    expect(page.get_by_text("An SVG can hold scripts")).to_be_visible()
    page.get_by_role("button", name="Dismiss").click()

    page.get_by_role("button", name="Make main young.png").click()
    expect(plates.first).to_contain_text("young.png")
    assert_accessible_at_both_sizes(page)
    page.get_by_role("button", name="Remove dropped.png").click()
    expect(plates).to_have_count(3)
    page.locator(".toast", has_text="Removed").get_by_role("button", name="Undo").click()
    expect(plates).to_have_count(4)

    page.locator(".plate", has_text="dropped.png").click()
    expect(page.locator("img.whole")).to_have_js_property("naturalWidth", 40)
    page.get_by_label("Caption").fill("Her cousin")
    assert_accessible_at_both_sizes(page)
    page.get_by_role("button", name="Save the caption").click()
    page.locator(".plate", has_text="Her cousin").click()
    page.get_by_role("link", name="Erase for good").click()
    expect(page.get_by_text("cannot be undone")).to_be_visible()
    page.go_back()
    page.get_by_role("link", name="Erase for good").click()
    page.get_by_role("button", name="Erase for good").dblclick()
    expect(plates).to_have_count(3)
    assert Picture.objects.exclude(blob="").count() == Blob.objects.count() == 3
