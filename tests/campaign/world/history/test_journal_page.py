import re

from rules.standing.tiers import Tier


def test_the_journal_heads_each_game_day_once(table):
    table.change(table.mara, table.pike, points=5)
    assert table.gm.api.post("calendar/advance/", days=1).status_code < 300
    table.change(table.mara, table.pike, points=5)
    page = table.gm.web.get(table.url("journal")).text
    days = re.findall(r'<li class="day"><h2>(.*?)</h2>', page)
    assert [day.split()[0] for day in days] == ["2", "1"]
    assert [page.count(day) for day in days] == [1, 1]


def test_search_finds_what_an_entry_shows_and_not_how_it_is_stored(table):
    table.change(table.mara, table.pike, tier=Tier.DISLIKED)
    table.edit("individuals", table.pike, name='Pike "the Eel" Marsh')
    last_straw = table.change(table.mara, table.pike, points=-1, confirm_hated=True)
    assert "Hated" not in last_straw.summary

    def found(words):
        return [row["id"] for row in table.gm.api.rows("journal/", q=words)]

    assert found("→ hated") == found('"the Eel" Marsh: Disliked') == [last_straw.key]
    assert found("headline") == found("false") == found("%") == []
    assert last_straw.key in table.gm.web.get(table.url("journal"), {"q": "Hated"}).text
