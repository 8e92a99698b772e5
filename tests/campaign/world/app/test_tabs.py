"""The four tabs, the choice of character, and the manifest."""

import pytest
from bs4 import BeautifulSoup
from django.contrib.staticfiles import finders
from PIL import Image

from campaign.core.players import projection
from campaign.core.players.sections import SECTIONS, Tab
from campaign.people.campaigns.services import edit_campaign
from campaign.world.wiki.news import mark_read
from tests.campaign.world.notes.writers import show


def opened(table, route, *keys, person=None, headers=None, **query):
    answer = (person or table.player).web.get(table.url(route, *keys), query, headers=headers)
    assert answer.status_code == 200
    return BeautifulSoup(answer.text, "html.parser")


def playing(page):
    return page.select_one(".playing [aria-current]").text


@pytest.mark.parametrize(
    ("route", "tab"),
    [
        ("play", "Now"),
        ("play-me", "Me"),
        ("play-world", "World"),
        ("play-story", "Story"),
        ("wiki", "World"),
        ("known-maps", "World"),
        ("known-timeline", "Story"),
        ("story-so-far", "Story"),
    ],
)
def test_each_page_has_the_tabs_and_says_which_it_is_under(table, route, tab):
    page = opened(table, route)
    assert [link["href"] for link in page.select(".app-bar li a")] == table.tabs
    assert [link.text for link in page.select(".app-bar [aria-current]")] == [tab]
    assert len(page.select("#pulse")) == 1
    assert not page.select(".playing")


def test_no_tab_is_blank_with_no_game_or_no_character(table):
    edit_campaign(table.gm.actor, games=[])
    for person in (table.player, table.sit("Nia")):
        for url in table.tabs:
            page = BeautifulSoup(person.web.get(url).text, "html.parser")
            assert len(page.select_one(".blocks").text.split()) > 3, url


def test_a_tab_projects_only_its_own_sections(table, monkeypatch):
    projected, fill = [], projection._fill
    monkeypatch.setattr(
        projection, "_fill", lambda *given: (projected.append(given[1]), fill(*given))
    )
    for tab, url in zip(Tab, table.tabs, strict=True):
        projected.clear()
        table.player.web.get(url)
        borrowed = {name for section in projected for name in section.borrows}
        assert {section.tab for section in projected if section.name not in borrowed} == {tab}


def test_a_section_borrows_only_what_exists():
    assert {name for each in SECTIONS for name in each.borrows} <= {each.name for each in SECTIONS}


def test_a_fight_calls_from_every_other_page(table):
    assert not opened(table, "play-me").select(".calls a")
    table.gm.api.post("fights/start/", party=True, lines="rat")
    for route in ("play-me", "play-world", "play-story", "wiki"):
        call = opened(table, route).select_one(".calls a")
        assert (call.text, call["href"]) == ("A fight is on", table.url("play"))
    assert not opened(table, "play").select(".calls a")


def test_the_choice_of_character_holds_and_a_poll_does_not_change_it(table):
    wren = table.add("characters", "Wren", player=table.player.seat.key)
    table.track(wren, table.barges, "tier")
    assert playing(opened(table, "play")) == "Mara"
    assert "Night Barges" not in table.app(table.player)

    assert playing(opened(table, "play-me", **{"as": wren})) == "Wren"
    opened(table, "play", headers={"X-Seen": "old"}, **{"as": table.mara})
    assert {playing(opened(table, route)) for route in ("play", "play-story", "wiki")} == {"Wren"}
    assert "Night Barges" in opened(table, "play-world").text
    assert len(table.player.api.get("me/").json()["characters"]) == 2

    table.edit("characters", wren, player=None)
    assert "Night Barges" not in table.app(table.player)


@pytest.mark.parametrize("asked", ["dov", "\0", "x" * 500])
def test_nobody_switches_to_a_character_who_is_not_theirs(table, asked):
    table.add("characters", "Wren", player=table.player.seat.key)
    assert playing(opened(table, "play", **{"as": getattr(table, asked, asked)})) == "Mara"


def test_a_page_that_only_their_other_character_knows_opens_as_that_one(table):
    wren = table.add("characters", "Wren", player=table.player.seat.key)
    table.gm.api.post("reveals/", subject=table.pike, characters=[wren])
    assert table.player.web.get(table.url("wiki-page", table.oda)).status_code == 404
    assert playing(opened(table, "play")) == "Mara"
    assert playing(opened(table, "wiki-page", table.pike)) == "Wren"
    assert playing(opened(table, "play")) == "Wren"


def test_view_as_keeps_to_its_own_addresses_and_switches_for_the_gm_alone(table):
    seat = table.player.seat.key
    wren = table.add("characters", "Wren", player=seat)
    opened(table, "view-as", seat, person=table.gm, **{"as": wren})
    page = opened(table, "view-as-play-story", seat, person=table.gm)
    assert playing(page) == "Wren"
    assert page.select_one("fieldset.blocks").has_attr("disabled")
    assert not page.select("[rel=manifest]")
    for link in page.select(".app a"):
        assert link["href"].startswith(table.url("view-as", seat))
    assert playing(opened(table, "play")) == "Mara"


def test_the_manifest_starts_at_the_campaign_and_its_icons_are_as_it_says(table):
    manifest = table.player.web.get(table.url("manifest")).json()
    assert (manifest["name"], manifest["start_url"]) == ("The Salt Road", table.url("play"))
    assert {icon["purpose"] for icon in manifest["icons"]} == {"any", "maskable"}
    apple = opened(table, "play").select_one("[rel=apple-touch-icon]")["href"]
    for icon in [*manifest["icons"], {"src": apple, "sizes": "180x180"}]:
        with Image.open(finders.find(icon["src"].removeprefix("/static/"))) as image:
            assert (image.format, f"{image.width}x{image.height}") == ("PNG", icon["sizes"])


def test_now_points_to_what_only_this_player_has_learned(table):
    show(table, table.add("secrets", subject=table.oda, text="She rows by night."), table.mara)
    hers, his = (opened(table, "play", person=each) for each in (table.player, table.other_player))
    assert hers.select_one("#learned a")["href"] == table.url("play-world")
    assert "All is quiet" not in hers.text
    assert not his.select("#learned")
    assert "All is quiet" in his.text


def test_a_page_that_has_been_read_stays_on_world_after_the_new_ones(table):
    for subject in (table.ferrymen, table.oda):
        show(table, subject, table.mara)
    mark_read(table.player.seat, table.ferrymen)
    listed = opened(table, "play-world").select_one("#block-known").text
    assert listed.index("Oda") < listed.index("Ferrymen")
