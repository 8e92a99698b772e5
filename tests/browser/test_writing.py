"""Writing on a subject's page."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from campaign.core.campaigns.models import Role
from campaign.core.journal.models import Entry
from tests.chromium import PHONE, WIDE, assert_accessible

WELL = """It is older than [[Oda]] says, and [[The Miller]] keeps the key.

## The water

> [!read-aloud]
> Cold air rises from the shaft, and somewhere far down a chain is moving.

| Depth | What is there | Climb |
| --- | --- | ---: |
| 10 feet | A ledge | 8 |
| 40 feet | A **locked** grate | 14 |

> [!warning] Thin ice
> It bears one person.

- [x] Draw the map
- [ ] Name the eel"""
PUT = """(box, [type, bytes]) => {
  const files = new DataTransfer();
  files.items.add(new File([new Uint8Array(bytes)], "well.png", { type: "image/png" }));
  const told = { bubbles: true, cancelable: true, clipboardData: files, dataTransfer: files };
  box.dispatchEvent(new (type === "paste" ? ClipboardEvent : DragEvent)(type, told));
}"""


@pytest.fixture
def well(table):
    return table.add("pages", "The well", description=WELL)


def edit(page):
    page.get_by_role("link", name="Edit the description").click()
    box = page.get_by_role("textbox", name="Description")
    expect(box).to_be_focused()
    return box


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def check_both_widths(page):
    for size in (PHONE, WIDE):
        page.set_viewport_size(size)
        assert_accessible(page)


def test_typing_linking_previewing_saving_and_restoring(table, well, browse):
    table.add("individuals", "Prince Aldric", known_as="The Stranger")
    page = browse(table.gm, table.url("pages-show", well))
    check_both_widths(page)
    box = edit(page)
    page.keyboard.type("\n\nAsk [[aldr")
    expect(page.get_by_role("option", name="Prince Aldric")).to_be_visible()
    check_both_widths(page)
    page.keyboard.press("Enter")
    expect(page.get_by_role("listbox")).to_be_hidden()
    page.keyboard.type(" about [[Harrow")
    page.get_by_role("option", name="Create the location “Harrow”").click()
    expect(page.get_by_text("Added the location Harrow")).to_be_visible()
    page.keyboard.type(" ")
    press(page, "Bold")
    page.keyboard.type("soon")
    page.keyboard.press("End")
    page.keyboard.type(". %%He lies.%%")
    typed = f"{WELL}\n\nAsk [[The Stranger]] about [[Harrow]] **soon**. %%He lies.%%"
    expect(box).to_have_value(typed)

    expect(page.get_by_text("Draft kept")).to_be_visible()
    page.reload()
    expect(box).to_have_value(typed)
    press(page, "Preview")
    expect(page.get_by_text("Moved 1 passage into the GM notes")).to_be_visible()
    check_both_widths(page)
    page.get_by_role("button", name="Save the description").dblclick()
    expect(page.get_by_text("Saved the description of The well. Moved 1")).to_be_visible()
    expect(page.get_by_role("link", name="Edit the description")).to_be_focused()
    expect(page.get_by_role("paragraph").filter(has_text="He lies.")).to_be_visible()
    assert Entry.objects.filter(kind="text.write").count() == 1
    page.get_by_role("link", name="Harrow").click()
    expect(page.get_by_role("heading", name="Harrow")).to_be_visible()
    page.go_back()
    expect(box).to_have_count(0)

    page.get_by_role("link", name="History of the description").click()
    expect(page.locator("ins")).to_contain_text("Ask [[The Stranger]]")
    page.get_by_role("link", name="Added the page").click()
    check_both_widths(page)
    press(page, "Restore this version")
    expect(page.get_by_role("heading", name="The well", exact=True)).to_be_visible()
    expect(page.get_by_role("link", name="Harrow")).to_have_count(0)
    press(page, "Undo")
    expect(page.get_by_role("link", name="Harrow")).to_be_visible()


def test_two_gms_write_at_once_and_lose_nothing(table, well, browse):
    url = table.url("pages-show", well)
    ann, ben = browse(table.gm, url), browse(table.sit("Ben", role=Role.GM), url, PHONE)
    hers, his = edit(ann), edit(ben)
    his.fill(WELL.replace("eel", "pike"))
    hers.fill(WELL.replace("older", "deeper"))
    hers.press("Control+Enter")
    # His page has refreshed around the editor.
    expect(ben.locator(".as-saved").first).to_contain_text("deeper")
    press(ben, "Save the description")
    for page in (ann, ben):
        expect(page.locator(".as-saved").first).to_contain_text("Name the pike")
        expect(page.get_by_text("It is deeper")).to_be_visible()

    hers, his = edit(ann), edit(ben)
    hers.fill("Ann's.")
    his.fill("Ben's.")
    press(ann, "Save the description")
    expect(hers).to_have_count(0)
    press(ben, "Save the description")
    expect(ben.get_by_role("blockquote")).to_have_text("Ann's.")
    expect(his).to_have_value("Ben's.")
    check_both_widths(ben)
    press(ben, "Cancel")
    press(ben, "Go ahead")
    expect(his).to_have_count(0)
    ben.reload()
    expect(ben.get_by_role("paragraph").filter(has_text="Ann's.")).to_be_visible()


def test_pictures_and_the_toolbar_in_an_ordinary_form(table, browse):
    page = browse(table.gm, table.url("pages-add"))
    page.get_by_label("Name", exact=True).fill("The mill")
    box = page.get_by_role("textbox", name="Description")
    box.fill("Flour\nRats")
    box.press("Control+a")
    page.get_by_role("button", name="Task list").first.click()
    expect(box).to_have_value("- [ ] Flour\n- [ ] Rats")
    box.evaluate(PUT, ["drop", list(b"not a picture")])
    expect(page.get_by_text("well.png was not added.")).to_be_visible()
    Image.new("RGB", (40, 30), "teal").save(picture := io.BytesIO(), "PNG")
    with page.expect_response("**/paste/"):
        box.evaluate(PUT, ["paste", list(picture.getvalue())])
    expect(page.get_by_text("Adding the picture")).to_be_hidden()
    page.keyboard.type("[[Weir")
    page.get_by_role("option", name="Create the page “Weir”").click()
    expect(page.get_by_text("Added the page Weir")).to_be_visible()
    check_both_widths(page)
    press(page, "Add")
    expect(page.locator(".prose img")).to_have_js_property("naturalWidth", 40)
    expect(page.locator(".prose a[data-card]")).to_have_text("Weir")


def test_the_last_words_typed_are_sent_as_the_page_closes(table, well, browse):
    page = browse(table.gm, table.url("pages-show", well))
    box = edit(page)
    page.evaluate("() => { window.setTimeout = () => 0 }")  # as in a page that is closing
    box.fill("Typed at the last moment")
    with page.expect_response("**/draft/"):
        page.evaluate("dispatchEvent(new Event('beforeunload'))")
    expect(page.get_by_text("Draft kept")).to_be_visible()
    page.reload()
    expect(box).to_have_value("Typed at the last moment")
