"""Two GMs edit the same things at once."""

from playwright.sync_api import expect

from campaign.core.campaigns.models import Role
from tests.chromium import PHONE, WIDE, assert_accessible


def test_two_gms_edits_are_merged_and_a_clash_offers_both_versions(table, browse):
    table.edit("characters", table.mara, description="A ferry pilot.\nShe owes money.")
    url = table.url("characters-edit", table.mara)
    ann, ben = browse(table.gm, url), browse(table.sit("Cole", role=Role.GM), url, PHONE)

    def save(page, **texts):
        for label, text in texts.items():
            page.get_by_label(label.replace("_", " "), exact=True).fill(text)
        page.get_by_role("button", name="Save", exact=True).click()

    save(ann, Description="A smuggler.")
    expect(ann.get_by_role("heading", name="Mara", exact=True)).to_be_visible()
    save(ben, GM_notes="She is the heir.")
    for text in ("A smuggler.", "She is the heir."):
        expect(ben.get_by_role("paragraph").filter(has_text=text)).to_be_visible()

    ann.goto(url)
    ben.goto(url)
    save(ann, Description="Ann's words.\nOn two lines.", GM_notes="Ann's notes.")
    expect(ann.get_by_role("heading", name="Mara", exact=True)).to_be_visible()
    save(ben, Description="Ben's words.", GM_notes="Ben's notes.")
    expect(ben.get_by_text("Somebody else changed “Description” and “GM notes”")).to_be_visible()
    expect(ben.get_by_role("blockquote").first).to_have_text("Ann's words. On two lines.")
    for size in (PHONE, WIDE):
        ben.set_viewport_size(size)
        assert_accessible(ben)
    ben.get_by_label("Keep theirs").first.check()
    ben.get_by_label("Keep mine").last.check()
    save(ben)
    for text in ("Ann's words.", "Ben's notes."):
        expect(ben.get_by_role("paragraph").filter(has_text=text)).to_be_visible()
