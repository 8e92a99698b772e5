from playwright.sync_api import expect

from tests.chromium import PHONE


def test_the_first_evening(table, browse):
    landing = table.add("locations", "Heron Landing")
    delta = table.add("cultures", "Delta Folk", areas=[landing])
    temple = table.add("affiliations", "Temple")
    ties = {"friends": [temple], "rivals": [table.barges]}
    table.edit("affiliations", table.ferrymen, culture=delta, location=landing, **ties)
    table.edit("characters", table.mara, culture=delta)
    table.add("quests", "Marsh herbs", target=table.pike, points=650, season="spring")
    table.track(table.mara, table.ferrymen, "score")

    phone = browse(table.player, table.url("play-world"), PHONE)
    known = phone.locator(".known > li", has_text="Ferrymen")
    gm = browse(table.gm, table.url("table"))
    preview, record = gm.locator(".preview"), gm.get_by_role("button", name="Record")

    def compose(name, worth):
        expect(gm.get_by_label("With", exact=True)).to_be_empty()
        gm.get_by_label("With", exact=True).fill(name)
        gm.get_by_role("radio", name=worth).check()

    def maras(name):
        return gm.locator(".grid tr", has_text=name).locator(".cell").first

    # Her Culture alone decides where she starts.
    expect(maras("Ferrymen")).to_contain_text("Liked")
    expect(maras("Night Barges")).to_contain_text("Disliked")
    expect(known).to_contain_text("Liked")

    gm.get_by_role("checkbox", name="Mara").check()
    compose("oda", "Deceptive")
    expect(preview).to_contain_text("Mara with Ferrymen: Liked 0 → Neutral 2,600")
    expect(preview).to_contain_text("Ferrymen will stop defending Mara")
    expect(preview).to_contain_text("Temple's Praise ends")
    assert table.standing(table.mara, table.ferrymen) == "Liked 0"
    record.click()
    expect(known).to_contain_text("2,600 / 6,500")
    assert table.gm.api.rows("states/", holder=temple) == []

    compose("night", "Negligent")
    gm.get_by_label("Night Barges will hate Mara permanently").check()
    record.click()
    expect(maras("Night Barges")).to_contain_text("Hated")
    gm.locator(".toast", has_text="Night Barges").get_by_role("button", name="Undo").click()
    expect(maras("Night Barges")).to_contain_text("Disliked")

    compose("pike", "Marsh herbs")
    record.click()
    expect(maras("Pike")).to_contain_text("650")
    compose("pike", "Marsh herbs")
    refusal = gm.get_by_label("already handed in this month. It reopens on 1 Seedtime, year 1")
    expect(refusal).to_be_visible()
    record.click()
    expect(refusal).to_be_focused()
    assert table.standing(table.mara, table.pike) == "Neutral 650"
