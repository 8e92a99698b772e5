import pytest
from bs4 import BeautifulSoup

from campaign.web.paging import PAGE_SIZE
from campaign.world.wiki import downloading
from tests.campaign.world.knowledge.wiki import show
from tests.campaign.world.pictures.files import add
from tests.table import refused


def opened(table, person, route, *keys, **query):
    response = person.web.get(table.url(route, *keys), query)
    assert response.status_code == 200
    return BeautifulSoup(response.content, "html.parser").main


def listed(main):
    return [name.text for name in main.select(".wiki-list b")]


@pytest.fixture
def town(table):
    table.aldric = table.add("individuals", "Prince Aldric", known_as="The Stranger")
    table.mill = table.add("locations", "The Mill", description="Home of [[Oda]].")
    table.edit(
        "individuals",
        table.oda,
        description="Of [[The Mill]], her [[the mill|home]]. She met [[Prince Aldric|a man]].",
        gm_notes="She lies about [[Pike]].",
    )
    table.debt = table.add("secrets", subject=table.oda, text="She owes [[The Stranger]].")
    table.add("secrets", subject=table.oda, text="She sank the ferry.")
    for thing in (table.oda, table.mill, table.aldric, table.debt):
        show(table, thing)
    return table


def test_the_api_gives_a_page_as_the_player_knows_it(town):
    mill = {"id": town.mill, "name": "The Mill", "kind": "location"}
    page = town.player.api.get(f"me/known/{town.oda}/").json()
    assert page["description"] == "Of [[The Mill]], her [[The Mill|home]]. She met a man."
    assert [secret["text"] for secret in page["secrets"]] == ["She owes [[The Stranger]]."]
    assert page["links"] == [
        mill,
        {"id": town.aldric, "name": "The Stranger", "kind": "individual"},
    ]
    assert page["backlinks"] == [mill]


def test_a_link_in_a_table_keeps_its_cell(town):
    town.edit("individuals", town.oda, description="| a |\n|---|\n| [[The Mill\\|home]] |")
    assert (
        town.player.api.get(f"me/known/{town.oda}/")
        .json()["description"]
        .endswith("| [[The Mill\\|home]] |")
    )


def test_the_page_links_only_what_they_know_by_that_name(town):
    main = opened(town, town.player, "wiki-page", town.oda)
    assert [(a.text, a["href"]) for a in main.select(".prose a")] == [
        ("The Mill", town.url("wiki-page", town.mill)),
        ("home", town.url("wiki-page", town.mill)),
        ("The Stranger", town.url("wiki-page", town.aldric)),
    ]
    assert listed(main) == ["The Mill"]
    assert not [word for word in ("Aldric", "Pike", "ferry") if word in str(main)]


def test_brackets_cannot_forge_a_link(town):
    town.edit("locations", town.mill, description=f"[[[[{town.oda}]]\\|her]]")
    assert not opened(town, town.player, "wiki-page", town.mill).select(".prose a")
    assert town.player.api.get(f"me/known/{town.mill}/").json()["links"] == []


def test_hidden_and_absent_are_the_same(town):
    hidden, absent = (town.player.api.get(f"me/known/{key}/") for key in (town.pike, "a" * 12))
    assert (hidden.status_code, hidden.content) == (404, absent.content)
    assert town.player.web.get(town.url("wiki-page", town.pike)).status_code == 404
    assert town.other_player.api.rows("me/known/") == []


def test_each_page_has_its_own_tag(town):
    def tags():
        return [town.player.api.get(f"me/known/{key}/")["ETag"] for key in (town.oda, town.mill)]

    before = tags()
    town.edit("individuals", town.pike, description="Hates [[Oda]].")
    assert tags() == before
    town.edit("secrets", town.debt, text="She owes nothing.")
    assert [a == b for a, b in zip(tags(), before, strict=True)] == [False, True]
    held = {"If-None-Match": before[1]}
    assert town.player.api.get(f"me/known/{town.mill}/", held).status_code == 304


def test_paging_counts_only_what_they_know(town):
    first = town.player.api.get("me/known/", limit=2).json()
    assert [row["name"] for row in first["results"]] == ["Oda", "The Mill"]
    assert "cursor=2" in first["next"]
    assert [row["name"] for row in town.player.api.rows("me/known/", cursor=2)] == ["The Stranger"]
    assert town.player.api.rows("me/known/", cursor=2**63 - 1) == []
    assert [row["id"] for row in town.player.api.rows("me/known/", kind="location")] == [town.mill]
    assert refused(town.player.api.get("me/known/", kind="dragon")) == "kind"


def test_browsing_offers_only_kinds_that_they_know(town):
    main = opened(town, town.player, "wiki", show="individual")
    assert [a.text for a in main.select(".wiki-shelves a")] == ["All", "New", "People", "Places"]
    assert listed(main) == ["Oda", "The Stranger"]


def test_a_long_list_is_paged(table):
    for number in range(PAGE_SIZE + 1):
        show(table, table.add("pages", f"Rumour {number + 1}"))
    assert listed(opened(table, table.player, "wiki", page=2)) == [f"Rumour {PAGE_SIZE + 1}"]


def test_a_player_with_two_characters_gets_what_both_know(town):
    town.edit("characters", town.dov, player=town.player.seat.key)
    show(town, town.debt, town.dov)
    show(town, town.pike, town.dov)
    show(town, town.aldric, town.dov)
    api = town.player.api
    assert [row["name"] for row in api.rows("me/known/")] == [
        "Oda",
        "Pike",
        "The Mill",
        "The Stranger",
    ]
    assert len(api.get(f"me/known/{town.oda}/").json()["secrets"]) == 1

    show(town, town.aldric, town.dov, true_name=True)
    page = api.get(f"me/known/{town.aldric}/").json()
    assert (page["name"], page["other_names"]) == ("Prince Aldric", ["The Stranger"])
    # The app has one character's wiki at a time.
    assert listed(opened(town, town.player, "wiki")) == ["Oda", "The Mill", "The Stranger"]
    assert "Prince Aldric" not in opened(town, town.player, "wiki-page", town.aldric).text
    town.player.web.get(town.url("play"), {"as": town.dov})
    assert "Prince Aldric" in listed(opened(town, town.player, "wiki"))
    assert "The Mill" not in listed(opened(town, town.player, "wiki"))


def test_a_page_shows_the_tier_that_they_track_and_no_score(town):
    town.change(town.mara, town.pike, points=650)
    town.track(town.mara, town.pike, "tier")
    main = opened(town, town.player, "wiki-page", town.pike)
    assert main.select_one(".known li").text.split() == ["Mara", "Neutral"]
    assert not opened(town, town.player, "wiki-page", town.oda).select(".known")


def test_the_gm_browses_it_as_the_player(town):
    viewer = town.player.seat.key
    home = opened(town, town.gm, "view-as-play-world", viewer)
    assert home.find("a", string="Wiki")["href"] == town.url("view-as-wiki", viewer)
    main = opened(town, town.gm, "view-as-wiki-page", viewer, town.oda)
    assert main.select_one(".prose a")["href"] == town.url("view-as-wiki-page", viewer, town.mill)
    assert not main.select("#unread")
    assert town.gm.web.get(town.url("view-as-wiki-page", viewer, town.pike)).status_code == 404


def test_the_download_has_every_page_and_its_links_work(town):
    kept = BeautifulSoup(town.player.api.get("me/download/").content, "html.parser")
    oda = kept.find(id=f"wiki-page-{town.oda}")
    assert "She owes The Stranger." in oda.text
    assert [kept.select_one(a["href"]).h2.text for a in oda.select("a")] == [
        "The Mill",
        "The Mill",
        "The Stranger",
        "The Mill",
    ]
    assert "Aldric" not in str(kept)


def test_a_page_and_the_download_have_just_the_pictures_that_they_know(town, monkeypatch):
    main, shown, hidden = (add(town, town.oda, colour) for colour in ("red", "teal", "blue"))
    pasted = add(town, town.oda, "green", pasted=True)
    town.edit("secrets", town.debt, text=f"![The note](picture:{pasted})")
    show(town, shown)
    pictures = town.player.api.get(f"me/known/{town.oda}/").json()["pictures"]
    assert [(each["id"], each["main"]) for each in pictures] == [(main, True), (shown, False)]
    assert town.player.api.client.get(pictures[1]["url"]).status_code == 200

    page = opened(town, town.player, "wiki-page", town.oda)
    sources = [image["src"].split("?")[0] for image in page.select("img")]
    assert sources == [town.url("known-picture", key) for key in (main, pasted, shown)]
    assert hidden not in str(page)
    for room in (downloading.PICTURE_BYTES, 0):
        monkeypatch.setattr(downloading, "PICTURE_BYTES", room)
        kept = BeautifulSoup(town.player.api.get("me/download/").content, "html.parser")
        assert [image["src"][:11] for image in kept.select("img")] == ["data:image/"] * 3
