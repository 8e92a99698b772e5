import pytest

from tests.promises.world import rolled_back
from tests.table import refused


@pytest.fixture
def sheet(table, api):
    def fill(threat=1, success=2, more=None, **hers):
        lines = [{"character": table.mara, **hers}, {"character": table.dov}]
        return api.post("xp/sheet/", threat=threat, success=success, lines=lines, **more or {})

    api.post("game-sessions/")
    return fill


def test_threat_and_success_count_for_all_and_the_rest_for_each(table, sheet):
    assert sheet(role_play=2, contribution=1).json()["points"] == {table.mara: 6, table.dov: 3}


def test_awards_in_play_replace_their_score_past_two_and_for_one_session(table, api, sheet, mara):
    for _ in range(3):
        api.post("xp/", characters=[table.mara], consideration="entertainment")
    assert refused(sheet(entertainment=1)) == "lines.0.entertainment"
    sheet(contribution=2, more={"close": True})
    assert mara()["experience"]["earned"] == 3 + 5
    assert api.post("game-sessions/").status_code == 201
    assert sheet(entertainment=2).json()["points"][table.mara] == 5


def test_a_player_learns_their_total_and_not_how_it_was_scored(table, api, sheet, mara):
    def told(**scores):
        with rolled_back():
            sheet(**scores)
            return mara()["experience"], mara()["feed"][0]["text"]

    assert told(role_play=2) == told(threat=2, success=1, entertainment=2)
    assert told(role_play=2)[1] == "5 XP — Game session 1"


def test_a_session_is_paid_once_unless_the_gm_says_so(table, api, sheet, mara):
    done = sheet(threat=0, success=0).json()
    quick = {"lines": [{"character": table.mara, "bonus": 2}]}
    assert refused(api.post("xp/quick/", **quick), 409) == "again"
    api.post(f"journal/{done['entry']}/undo/")
    assert api.post("xp/quick/", **quick).json()["points"] == {table.mara: 5}
    api.post("xp/quick/", again=True, **quick)
    assert mara()["experience"]["earned"] == 10


def test_what_is_out_of_range_is_refused_with_its_rule(table, api, sheet):
    assert refused(sheet(threat=3)) == "threat"
    assert "Mara: Each consideration is worth 0 to 2 XP" in sheet(role_play=-1).text
    assert refused(sheet(earmark="Swimming", earmarked=4)) == "lines.0.earmarked"
    line = {"character": table.mara, "bonus": 3}
    assert refused(api.post("xp/quick/", lines=[line])) == "lines.0.bonus"
    assert refused(api.post("xp/quick/", lines=[line, line])) == "lines"
    who = {"characters": [table.mara]}
    assert refused(api.post("xp/", consideration="role_play", **who)) == "consideration"
    assert refused(api.post("xp/", consideration="contribution", points=2, **who)) == "points"
    assert api.rows("xp/") == []


def test_an_earmark_binds_the_player_and_only_the_gm_frees_it(table, api, sheet, mara):
    sheet(role_play=2, earmark="Swimming", earmarked=3)
    path, own = f"xp/{table.mara}/spend/", table.player.api
    assert refused(own.post(path, points=3, on="Lying", override=True), 409) == "points"
    assert own.post(path, points=2, on="swimming").json() == {"unspent": 3}
    assert mara()["experience"]["earmarks"] == [{"on": "Swimming", "points": 1}]
    assert refused(api.post(path, points=3, on="Lying"), 409) == "override"
    assert api.post(path, points=3, on="Lying", override=True).json()["unspent"] == 0
    assert table.other_player.api.post(path, points=1, on="Lying").status_code == 404


def test_a_double_tap_on_the_sheet_counts_once(table, api, sheet, mara):
    api.post("xp/", characters=[table.mara], consideration="contribution")
    typed = {"threat": 1, "success": 1, "close": "on", "request_key": "tap"}
    typed |= {f"{table.mara}-present": "on", f"{table.mara}-role_play": 2}
    for _ in range(2):
        assert table.gm.web.post(table.url("xp-sheet"), typed).status_code == 302
    assert mara()["experience"]["earned"] == 5
