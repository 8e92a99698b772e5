import pytest

from campaign.core.rebuilding import REBUILD
from campaign.core.subjects.models import PAGE_LENGTH
from campaign.world.search import candidates
from campaign.world.search.models import SearchEntry
from tests.campaign.world.knowledge.wiki import show, take_back
from tests.campaign.world.pictures.files import add as add_picture
from tests.campaign.world.wiki.test_wiki_pages import opened
from tests.table import Table, refused


def found(person, q, **filters):
    return [hit["name"] for hit in person.api.rows("search/", q=q, **filters)]


def marked(hit):
    return [hit["snippet"][start:end] for start, end in hit["marks"]]


def test_names_come_first_and_then_the_best_texts(table):
    table.add("pages", "Almanac", description="An eye. Far from it, and much later, some glass.")
    table.add("pages", "Rumours", description="She has a glass eye.")
    table.add("locations", "The Glass Eye Inn")
    table.add("pages", "Glass Eye")
    table.add("pages", "Windows", description="Only glass.")
    assert found(table.gm, "glass eye") == ["Glass Eye", "The Glass Eye Inn", "Rumours", "Almanac"]


def test_every_text_of_a_subject_is_searched(table):
    table.edit(
        "individuals",
        table.pike,
        description="A **pilot** of [[Night Barges|the fleet]].",
        gm_notes="Afraid of eels.",
        known_as="The Heron",
        tags=["suspect"],
        social_reactions="Spits at nobles.",
    )
    table.add("secrets", subject=table.pike, text="She sank the ferry.")
    add_picture(table, table.pike, caption="At the tiller")
    places = {"pilo": "Description", "eels": "GM notes", "sank": "Secret", "suspect": "Tags"}
    for word, where in (places | {"tiller": "Picture", "spits": "Social reactions"}).items():
        [hit] = table.gm.api.rows("search/", q=word)
        assert (hit["id"], hit["kind"], hit["where"]) == (table.pike, "individual", where)
    assert found(table.gm, "heron") == found(table.gm, "pike eels sank") == ["Pike"]
    [hit] = table.gm.api.rows("search/", q="fleet")
    assert hit["snippet"] == "A pilot of the fleet (Night Barges)."


def test_letters_and_punctuation_are_folded(table):
    typed = {
        "Éowyn": ["eowyn", "E\u0301OWYN"],
        "Søren Łuk": ["soren luk", "SØREN"],
        "Ælfric Straße": ["aelfric strasse"],
        "Đuro": ["duro"],
        "O\u2019Brien": ["o'brien", "obrien", "o brien", "brien"],
        "Cave—dragon": ["cave dragon", "dragon"],
        "東京の塔": ["京の"],
        "???": ["???"],
    }
    for name, queries in typed.items():
        table.add("pages", name)
        assert [found(table.gm, q) for q in queries] == [[name]] * len(queries)


def test_a_snippet_marks_the_words_as_they_were_written(table):
    text = f"{'Rain fell. ' * 200}Then Ælfric met Zoë\u2019s cave—dragon. {'Snow fell. ' * 50}"
    table.add("pages", "Diary", description=text)
    [hit] = table.gm.api.rows("search/", q="aelf zoes drag")
    assert marked(hit) == ["Ælfric", "Zoë\u2019s", "dragon"]
    assert hit["snippet"][0] == hit["snippet"][-1] == "…"
    assert len(hit["snippet"]) < 200


def test_one_typo_in_a_name_is_forgiven(table):
    table.add("individuals", "Ilsabet Crane")
    table.add("pages", "Room 101")
    for typo in ("Ilsabt", "Ilsabett", "Ilzabet", "Ilsaebt", "ilsabet crame", "ilsabetcrane"):
        assert found(table.gm, typo) == ["Ilsabet Crane"]
    for other in ("Ilzabt", "ilzabet crame", "Room 102"):
        assert found(table.gm, other) == []


def test_filters_by_kind_and_tag(table):
    table.add("pages", "Oda's letter", tags=["Clue", "Øl"])
    table.edit("individuals", table.oda, tags=["clue"])
    assert found(table.gm, "oda", kind="page") == found(table.gm, "oda", tag="ol")
    assert found(table.gm, "oda", kind="page") == ["Oda's letter"]
    assert found(table.gm, "", tag="#CLUE") == ["Oda", "Oda's letter"]
    assert found(table.gm, "") == []
    assert table.gm.api.rows("tags/") == [{"name": "Clue", "pages": 2}, {"name": "Øl", "pages": 1}]
    link = opened(table, table.gm, "tags").select(".wiki-shelves a")[1]["href"]
    assert "Oda&#x27;s letter" in table.gm.web.get(link).text
    assert refused(table.player.api.get("search/", q="oda", tag="clue")) == "tag"


def test_any_query_is_only_words(table):
    for q in ("'", "\\", "a & !b | (c:*", "%s", "\u0301", "ﷺ" * 200, "' ' '", "x" * 200, "ŉ"):
        assert found(table.gm, q) == []
    assert refused(table.gm.api.get("search/", q="a\0")) == "q"
    assert found(table.gm, "oda", cursor=2**63 - 1) == []


def test_a_player_finds_only_what_they_know(table):
    aldric = table.add("individuals", "Prince Aldric", known_as="The Stranger", tags=["royal"])
    table.edit("individuals", table.oda, description="She hid [[Prince Aldric|a man]] in a barrel.")
    secret = table.add("secrets", subject=table.oda, text="She cannot swim.")
    show(table, table.oda)
    show(table, aldric)
    assert [found(table.player, q) for q in ("barrel", "strang")] == [["Oda"], ["The Stranger"]]
    for hidden in ("aldric", "aldrik", "royal", "swim", "pike"):
        assert found(table.player, hidden) == []
    assert found(table.other_player, "barrel") == []

    entry = show(table, secret)
    assert found(table.player, "swim") == ["Oda"]
    take_back(table, entry)
    assert found(table.player, "swim") == []
    show(table, aldric, true_name=True)
    assert found(table.player, "aldric") == found(table.player, "stranger") == ["Prince Aldric"]


def test_hidden_text_changes_no_byte(table):
    for name, text in (("First", "A barrel of salt."), ("Second", "A barrel, a barrel.")):
        show(table, table.add("pages", name, description=text))
    first = table.player.api.rows("me/known/")[0]["id"]

    def answers():
        queries = ("barrel", "barrell", "firsd", "salt barrel")
        pages = [opened(table, table.player, "wiki-search", q=q).select("#live") for q in queries]
        return [table.player.api.get("search/", q=q).content for q in queries], str(pages)

    before = answers()
    table.edit("pages", first, gm_notes="barrel " * 20, tags=["barrel"], name="Barrel")
    table.add("secrets", subject=first, text="Salt barrel, barrel.")
    show(table, table.add("pages", "Barrell", description="Firsd"), table.dov)
    assert answers() == before


def test_a_player_with_two_characters_searches_both_once(table):
    table.edit("characters", table.dov, player=table.player.seat.key)
    show(table, table.add("pages", "Salt map"), table.mara, table.dov)
    show(table, table.add("pages", "Salt tax"), table.dov)
    assert found(table.player, "salt") == ["Salt map", "Salt tax"]
    assert found(table.player, "", kind="page") == ["Salt map", "Salt tax"]


def test_another_campaign_is_not_searched(table):
    assert found(Table().gm, "oda") == []


def test_the_index_follows_edits_and_undo_and_can_be_rebuilt(table):
    def index():
        return list(SearchEntry.objects.filter(campaign=table.campaign).order_by("id").values())

    show(table, table.oda)
    before = index()
    for change in ({"description": "Lanterns."}, {"name": "Lantern Oda"}, {"archived": True}):
        entry = table.edit("individuals", table.oda, **change)
        assert len(found(table.gm, "lantern" if "archived" not in change else "oda")) == (
            "archived" not in change
        )
        take_back(table, entry)
        assert index() == before
    SearchEntry.objects.all().delete()
    REBUILD(table.campaign)
    assert index() == before


def test_the_longest_texts_fit_however_many_words_they_have(table):
    def text(first):
        return " ".join(f"ж{first}{n:x}" for n in range(40_000))[:PAGE_LENGTH].rsplit(" ", 1)[0]

    page = table.add("pages", "Lexicon", description=text("д"), gm_notes=text("ю"))
    secret = table.add("secrets", subject=page, text=text("я"))
    assert SearchEntry.objects.filter(name="Lexicon").count() > 1
    for first in "дюя":
        last = text(first).rsplit(" ", 1)[1]
        [hit] = table.gm.api.rows("search/", q=last)
        assert marked(hit) == [last]
    table.edit("secrets", secret, archived=True)
    table.edit("pages", page, description="", gm_notes="")
    assert SearchEntry.objects.filter(name="Lexicon").count() == 1


@pytest.mark.parametrize("listed", [4, 100])
def test_only_so_many_are_ranked_and_the_exact_name_is_among_them(table, monkeypatch, listed):
    monkeypatch.setattr(candidates, "MOST_RANKED", 3)
    monkeypatch.setattr(candidates, "_MOST_LISTED", listed)
    keys = {table.add("pages", f"Old Guard {n}", description="Salt."): n for n in range(8)}
    table.add("pages", "Guard")
    assert found(table.gm, "guard")[0] == "Guard"
    assert found(table.gm, "salt") == sorted(f"Old Guard {keys[key]}" for key in sorted(keys)[:3])
    assert "Too many pages" in opened(table, table.gm, "search", q="salt").text


def test_the_page_marks_matches_and_keeps_markup_as_text(table):
    table.add("pages", "<b>Salt</b>", gm_notes="<i>salty</i>")
    main = opened(table, table.gm, "search", q="salt")
    assert [mark.text for mark in main.select("mark")] == ["Salt", "salty"]
    assert main.select_one(".snippet").text == "GM notes <i>salty</i>"
