from campaign.core.journal.services import undo
from campaign.world.dice.models import DiceRoll
from campaign.world.jottings.models import NOTE_LENGTH
from tests.table import refused


def notes(table, **query):
    return table.gm.api.rows("jottings/", **query)


def jot(table, text):
    return table.gm.web.post(table.url("jot"), {"text": text}, headers={"HX-Request": "true"})


def cast_here(table):
    return [each["name"] for each in table.gm.api.get("scene/").json()["cast"]]


def test_a_note_keeps_its_stamp_when_it_is_corrected(table):
    api = table.gm.api
    api.post("game-sessions/")
    moved = api.post("scene/", location=table.add("locations", "Landing")).json()
    key = api.post("jottings/", text="Oda lied.").json()["id"]
    undo(table.gm.actor, entry=moved["entry"])
    (before,) = notes(table)
    assert (before["game_session"], before["place"]) == (1, "Landing")
    assert before["date"] == api.rows("game-sessions/")[0]["opened_on"]
    api.post(f"jottings/{key}/correct/", text="Pike lied.")
    assert notes(table) == [before | {"text": "Pike lied.", "version": 2}]
    assert refused(api.post(f"jottings/{key}/correct/", text="x", version=1), 409) == "version"


def test_a_note_is_mentioned_and_found_until_it_is_removed(table):
    def shown():
        page = table.gm.web.get(table.url("individuals-show", table.oda)).text
        found = table.gm.web.get(table.url("search"), {"q": "zephyr pil"}).text
        return ["Zéphyrine" in each for each in (page, found)]

    key = table.gm.api.post("jottings/", text="[[Oda|The pilot]] owns Zéphyrine.").json()["id"]
    assert shown() == [True, True]
    assert [len(notes(table, q=q)) for q in ("oda", "oda pike", "'&!")] == [1, 0, 0]
    assert table.player.api.rows("search/", q="zephyr") == []
    assert table.player.api.get("jottings/").status_code in (403, 404)
    removed = table.gm.api.post(f"jottings/{key}/remove/").json()
    assert shown() == [False, False]
    undo(table.gm.actor, entry=removed["entry"])
    assert shown() == [True, True]


def test_a_new_name_becomes_an_individual_here_and_one_undo_takes_it_all_back(table):
    landing = table.add("locations", "Landing")
    table.gm.api.post("scene/", location=landing)
    answer = jot(table, "[[Wren]] and [[wren|she]] met [[Pike]] at [[Landing]], by [[Places/Fen]].")
    assert "Added Wren to the cast and the scene" in answer.text
    assert cast_here(table) == ["Wren"]
    wren = table.gm.api.rows("individuals/")[-1]
    assert wren["location"] == landing
    assert table.gm.api.rows("links/", target=wren["id"]) != []
    undo(table.gm.actor, entry=table.gm.api.rows("journal/")[0]["id"])
    assert (notes(table), cast_here(table), len(table.gm.api.rows("individuals/"))) == ([], [], 2)


def test_a_script_makes_nobody_up_unless_it_asks_to(table):
    table.gm.api.post("jottings/", text="[[Wren]]")
    assert cast_here(table) == []


def test_dice_in_the_box_are_rolled_in_secret(table):
    assert jot(table, "2d6+3").status_code == 200
    assert notes(table) == []
    assert DiceRoll.objects.filter(campaign=table.campaign).count() == 1
    assert table.gm.api.rows("journal/")[0]["secret"]


def test_too_little_and_too_much_are_refused(table):
    assert jot(table, " ").status_code == 400
    assert "at most 5,000 characters" in jot(table, "a" * (NOTE_LENGTH + 1)).text
    assert "at most 10 people" in jot(table, "".join(f"[[Guard {n}]]" for n in range(11))).text
    assert notes(table) == []
