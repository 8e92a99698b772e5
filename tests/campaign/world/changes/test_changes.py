from campaign.core.journal.services import undo
from tests.table import refused


def since(table, mark=None, **query):
    return table.gm.api.get("changes/", **query, **({} if mark is None else {"since": mark})).json()


def told(person, mark=""):
    return person.api.get("me/changes/", since=mark).json()


def test_a_gm_gets_each_later_entry_with_the_rows_that_it_wrote(table):
    now = since(table)
    assert since(table, now["since"]) == now == {**now, "changes": [], "more": False}
    wren = table.add("individuals", "Wren", affiliation=table.ferrymen)
    undo(table.gm.actor, entry=table.gm.api.rows("journal/")[0]["id"])
    added, undone = since(table, now["since"])["changes"]
    row = {"type": "campaign.castmember", "id": wren, "listed_in": "individuals"}
    row["refers"] = {"affiliation": table.ferrymen}
    assert {**row, "removed": False} in added["rows"]
    assert {**row, "removed": True} in undone["rows"]


def test_changes_come_a_few_at_a_time_with_none_lost_or_repeated(table):
    page, entries = {"since": 0, "more": True}, []
    while page["more"]:
        page = since(table, page["since"], limit=3)
        entries += [change["entry"] for change in page["changes"]]
    assert entries[::-1] == [row["id"] for row in table.gm.api.rows("journal/")]
    assert page["since"] == since(table)["since"]


def test_a_place_that_the_campaign_has_not_reached_is_refused(table):
    assert refused(table.gm.api.get("changes/", since=10**9), 409) == "since"


def test_a_list_gives_only_the_rows_written_since_archived_or_not(table):
    def names(**query):
        return [row["name"] for row in table.gm.api.rows("affiliations/", since=mark, **query)]

    mark = since(table)["since"]
    table.change(table.mara, table.ferrymen, points=1)
    assert names() == []
    table.edit("affiliations", table.ferrymen, rivals=[table.pike])
    table.edit("affiliations", table.barges, archived=True)
    assert names() == ["Ferrymen", "Night Barges"]
    assert names(archived=False) == ["Ferrymen"]


def test_a_player_gets_everything_at_first_and_then_only_the_sections_that_moved(table):
    table.track(table.mara, table.ferrymen, "score")
    first = told(table.player)
    assert (first["whole"], first["changed"]) == (True, table.player.api.get("me/").json())
    table.change(table.mara, table.ferrymen, points=100)
    then = told(table.player, first["since"])
    (mara,), (whole,) = then["changed"]["characters"], table.player.knows()["characters"]
    assert (then["whole"], mara["standing"][0]["score"]) == (False, 100)
    assert mara.keys() < whole.keys()
    assert then["since"] == told(table.player)["since"]


def test_what_a_player_cannot_see_moves_nothing_of_theirs(table, count_queries):
    mark = told(table.player)["since"]
    table.track(table.dov, table.pike, "score")
    table.change(table.mara, table.pike, points=100)
    assert told(table.player, mark) == {"since": mark, "whole": False, "changed": None}
    assert count_queries(lambda: told(table.player, mark)) == 2


def test_a_new_character_or_a_mark_that_means_nothing_gets_everything_again(table):
    mark = told(table.player)["since"]
    table.edit("characters", table.dov, player=table.player.seat.key)
    assert told(table.player, mark) == told(table.player, "nonsense") == told(table.player)
