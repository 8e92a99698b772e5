"""One act, from a secret deed to each player's recap, with a real worker."""

from playwright.sync_api import expect

from campaign.world.scene.services import set_scene
from tests.chromium import PHONE, assert_accessible, go_to, open_tab

MARKUP = "parts => parts.map((part) => part.innerHTML)"


class Phone:
    """A player's open page, with the status of every answer that it has had since it loaded."""

    def __init__(self, page):
        self.page, self.statuses = page, []
        page.wait_for_load_state("networkidle")
        self.first = page.locator("#app-bar, #live").evaluate_all(MARKUP)
        page.on("response", lambda response: self.statuses.append(response.status))

    def assert_unmoved(self):
        # The first poll may have been on its way before the GM acted.
        for _ in range(2):
            self.page.wait_for_event("response")
        assert set(self.statuses) == {204}
        assert self.page.locator("#app-bar, #live").evaluate_all(MARKUP) == self.first


def steal(page, roll, figure):
    page.get_by_label("Deed", exact=True).fill("Theft")
    expect(page.get_by_text(f"Witness Probability: {figure}%")).to_be_visible()
    page.get_by_label("Your d100").fill(str(roll))
    page.get_by_role("button", name="Roll in secret").click()
    return page.get_by_role("status").get_by_role("link")


def test_a_theft_comes_to_light_and_the_act_ends(worker, table, browse):
    set_scene(table.gm.actor, location=table.add("locations", "Market"))
    table.gm.api.post(
        "reputation/events/", character=table.mara, target=table.ferrymen, effect="helped"
    )
    pia, raf = (
        Phone(browse(person, table.url("play"), PHONE))
        for person in (table.player, table.other_player)
    )
    world = Phone(browse(table.player, table.url("play-world"), PHONE))
    expect(world.page.locator(".rating")).to_contain_text("Renown 1")

    page = browse(table.gm, table.url("scene"))
    page.get_by_label("1–5 nearby").check()
    page.get_by_label("Magical creatures").fill("1")
    page.get_by_role("button", name="Set the time and crowd").click()
    expect(page.get_by_text("The scene: Day")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Roll for witnesses").click()
    page.get_by_label("Mara").check()
    expect(steal(page, 30, 30)).to_have_text("Mara’s Theft at Market was unseen (30 against 30%)")
    expect(steal(page, 44, 45)).to_have_text("Mara’s Theft at Market was seen (44 against 45%)")
    pia.assert_unmoved()
    world.assert_unmoved()

    go_to(page, "Table")
    page.get_by_role("link", name="Mara’s Theft at Market was seen").click()
    page.get_by_label("Rumor").check()
    page.get_by_label("Mara", exact=True).check()
    expect(page.get_by_text("Told to Pia (as Mara)")).to_be_visible()
    page.get_by_role("button", name="Take this step").click()
    rumor = "A rumor is going round about Mara’s Theft at Market."
    expect(pia.page.get_by_text(rumor)).to_be_visible()

    page.goto(table.url("reputation-record"))
    page.get_by_label("Mara").check()
    page.get_by_label("Harmed", exact=True).check()
    page.get_by_label("Whom").fill("Ferrymen")
    page.get_by_label("Steps").fill("3")
    page.get_by_role("button", name="Save for act end").click()
    page.get_by_role("link", name="End the act").click()
    page.get_by_role("button", name="Begin the review").click()
    expect(page.get_by_text("Mara’s Theft at Market came to light: Rumor")).to_be_visible()
    page.get_by_role("button", name="Accept Mara with Ferrymen").click()
    expect(page.get_by_text("1 of 2 decided")).to_be_visible()
    page.get_by_role("button", name="Leave the rest").click()
    raf.assert_unmoved()
    page.get_by_role("button", name="Commit").click()

    expect(world.page.locator(".rating")).to_have_text("Renown 0, dormant")
    open_tab(pia.page, "Story")
    recap = pia.page.get_by_role("heading", name="Recap of Act I")
    recap.click()
    expect(recap.locator("../..").get_by_text(rumor)).to_be_visible()
    open_tab(raf.page, "Story")
    raf.page.get_by_role("heading", name="Recap of Act I").click()
    expect(raf.page.get_by_text("Dov heard no news in this act.")).to_be_visible()
    expect(raf.page.locator("main")).not_to_contain_text("Theft")
