"""Each of these is tried for a clock on somebody's page, and for one on nobody's."""

import pytest

from campaign.core.rebuilding import REBUILD
from campaign.world.clocks.player import on_the_screen
from campaign.world.clocks.services import set_consequence, tick
from campaign.world.knowledge.models import Fact
from tests.campaign.world.knowledge.wiki import names, show, take_back


@pytest.fixture(params=["alone", "on a page"])
def clock(table, request):
    table.edit("individuals", table.pike, known_as="The Stranger")
    subject = table.pike if request.param == "on a page" else None
    key = table.add("clocks", "The ritual", segments=6, filled=2, every_days=977, subject=subject)
    seen = {"subject": subject, "subject_name": subject and "The Stranger"}
    table.as_known = {"id": key, "name": "The ritual", "segments": 6, "filled": 2, **seen}
    return key


def known(player):
    return player.api.get("me/").json()["characters"][0]["clocks"]


def everything(player):
    return [player.api.get(path).content for path in ("me/", "me/known/", "me/download/")]


def lessons(preview):
    return [line for group in preview.json()["who_learns"]["learners"] for line in group["changes"]]


def test_nothing_about_a_hidden_clock_reaches_a_player(table, clock):
    show(table, table.pike)
    before = everything(table.player)
    tick(table.gm.actor, clock=clock, by=4)
    table.edit("clocks", clock, name="The summoning")
    show(table, clock, table.dov)
    assert (everything(table.player), known(table.player)) == (before, [])
    assert on_the_screen(table.campaign) == []


def test_a_revealed_clock_is_on_the_home_page_and_in_the_download(table, clock):
    table.gm.api.post("reveals/", subject=clock, characters=[table.mara])
    assert known(table.player) == [table.as_known]
    tick(table.gm.actor, clock=clock)
    pages = [table.player.web.get(table.url(route)) for route in ("play", "what-i-know")]
    if table.as_known["subject"]:
        pages.append(table.player.web.get(table.url("wiki-page", table.pike)))
    for page in pages:
        assert "The ritual" in page.text
        assert "3 of 6 segments filled" in page.text
        assert "Pike" not in page.text


def test_players_never_learn_what_drives_it(table, clock):
    show(table, clock)
    before = everything(table.player)
    secret = table.add("secrets", subject=table.oda, text="She is the vessel.")
    set_consequence(table.gm.actor, clock=clock, secret=secret)
    table.edit("clocks", clock, every_days=2)
    assert everything(table.player) == before


def test_the_table_screen_has_it_once_the_whole_party_does(table, clock):
    show(table, clock, table.mara, table.dov)
    assert on_the_screen(table.campaign) == [table.as_known]


def test_previews_say_who_learns_what(table, clock):
    preview = table.gm.api.post("reveals/preview/", subject=clock, characters=[table.mara])
    assert lessons(preview)[-1].endswith(": “The ritual, 2 of 6”")
    assert lessons(table.gm.api.post(f"clocks/{clock}/tick/preview/")) == []
    show(table, clock)
    [line] = lessons(table.gm.api.post(f"clocks/{clock}/tick/preview/"))
    assert line.endswith("changes: “The ritual, 3 of 6”")
    renaming = table.gm.api.post(f"clocks/{clock}/preview/", name="Pike's ritual")
    assert "“Pike”, the true name of “The Stranger”" in lessons(renaming)[0]


def test_it_can_be_taken_back_undone_or_archived(table, clock):
    before = everything(table.player)
    take_back(table, show(table, clock))
    assert everything(table.player) == before
    show(table, clock)
    taken = show(table, clock, known=False)
    assert (everything(table.player), names(table, table.mara)) == (before, [])
    take_back(table, taken)
    assert known(table.player) == [table.as_known]
    table.edit("clocks", clock, archived=True)
    assert everything(table.player) == before


def test_a_rebuild_gives_the_same(table, clock):
    show(table, clock)
    before = everything(table.player)
    Fact.objects.filter(campaign=table.campaign).delete()
    REBUILD(table.campaign)
    assert everything(table.player) == before


def test_the_gm_sees_who_knows_it(table, clock):
    web, api = table.gm.web, table.gm.api
    dialog = web.get(table.url("reveal", clock), headers={"X-Sheet": "1"})
    assert "Reveal the clock “The ritual”" in dialog.text
    web.post(table.url("reveal", clock), {"characters": [table.mara]})
    assert "known by Mara" in web.get(table.url("clocks-show", clock)).text
    assert "The ritual, 2 of 6" in web.get(table.url("knows", table.mara)).text
    assert "The ritual" not in web.get(table.url("knows", table.dov)).text
    assert [each["name"] for each in api.get(f"known-by/{clock}/").json()["known_by"]] == ["Mara"]
    [thing] = api.rows(f"characters/{table.mara}/knows/things/")
    assert (thing["id"], thing["subject"]) == (clock, table.as_known["subject"])


def test_it_can_move_to_a_page_and_off_it(table, clock):
    show(table, clock)
    table.edit("clocks", clock, subject=table.oda)
    assert known(table.player)[0]["subject_name"] == "Oda"
    table.edit("clocks", clock, subject=None)
    assert (known(table.player)[0]["subject_name"], names(table, table.mara)) == (None, [])
