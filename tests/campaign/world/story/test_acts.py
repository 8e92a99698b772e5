import pytest

from campaign.core.campaigns.models import Campaign
from campaign.core.journal.services import undo
from campaign.core.players.projection import refresh_digests


@pytest.fixture
def codex(table):
    """A campaign that does not play Reputation."""
    Campaign.objects.filter(id=table.campaign.id).update(games=["codex"])
    table.campaign.refresh_from_db()
    refresh_digests(table.campaign, [])
    return table


def summaries(table, **filters):
    return [row["summary"] for row in table.gm.api.rows("journal/", **filters)]


def test_a_new_campaign_is_in_its_first_act(table):
    assert table.gm.api.rows("acts/") == [{"number": 1, "title": "", "current": True, "version": 0}]


def test_without_reputation_ending_an_act_opens_the_next_and_twice_is_refused(codex):
    api = codex.gm.api
    assert api.post("acts/current/end/", number=1).json()["review"] is None
    again = api.post("acts/current/end/", number=1)
    assert (again.status_code, again.json()["errors"][0]["field"]) == (409, "number")
    assert [row["current"] for row in api.rows("acts/")] == [False, True]


def test_one_game_session_is_open_at_a_time(table):
    api = table.gm.api
    assert api.post("game-sessions/current/close/").status_code == 409
    assert api.post("game-sessions/").json()["number"] == 1
    assert api.post("game-sessions/").json()["detail"].startswith("Game session 1 is still open")
    api.post("calendar/advance/")
    api.post("game-sessions/current/close/")
    api.post("game-sessions/")
    dates = [(row["opened_on"], row["closed_on"]) for row in api.rows("game-sessions/")]
    assert dates == [("1 Thaw, year 1", "2 Thaw, year 1"), ("2 Thaw, year 1", None)]


def test_players_see_a_recap_only_while_it_is_shared_and_never_the_notes(table):
    api, before = table.gm.api, table.player.knows()
    path = f"game-sessions/{api.post('game-sessions/').json()['id']}/write-up/"
    assert api.post(path, shared=True).json()["errors"][0]["field"] == "recap"
    api.post(path, title="Fog", recap="You crossed.", gm_notes="Oda lied.")
    assert table.player.knows() == before

    api.post(path, shared=True)
    assert table.player.knows()["recap"]["recap"] == "You crossed."
    page = table.player.web.get(table.url("story-so-far")).text
    assert ("You crossed." in page, "Oda lied." in page) == (True, False)
    assert api.post(path, recap="Late.", version=1).json()["code"] == "stale"
    api.post(path, shared=False)
    assert table.player.knows() == before


def test_the_journal_is_filtered_by_game_date_session_and_act(codex):
    api = codex.gm.api
    api.post("calendar/advance/", days=3)
    api.post("game-sessions/")
    api.post("calendar/advance/", days=10)
    api.post("game-sessions/current/close/")
    api.post("acts/current/end/")
    api.post("calendar/advance/", days=30)
    assert summaries(codex, date="4 thaw") == [
        "Opened game session 1",
        "3 days passed, to 4 Thaw, year 1",
    ]
    assert len(summaries(codex, game_session=1)) == 3
    assert summaries(codex, act=2) == summaries(codex, date="Seedtime year 1") != []
    assert summaries(codex, date="(") == []


def test_an_acts_recap_is_what_that_character_was_told_in_it(codex):
    codex.track(codex.mara, codex.ferrymen, "score")
    codex.change(codex.mara, codex.ferrymen, points=650)
    codex.change(codex.mara, codex.barges, points=650)
    codex.gm.api.post("acts/1/title/", title="High Water")
    assert codex.player.knows()["characters"][0]["act_recap"] is None
    slip = codex.change(codex.mara, codex.ferrymen, points=1)
    codex.gm.api.post("acts/current/end/")
    undo(codex.gm.actor, entry=slip.key)
    codex.change(codex.mara, codex.ferrymen, points=2)

    lines = [{"date": "1 Thaw, year 1", "text": "Ferrymen: Neutral 0 → Neutral 650"}]
    recap = codex.player.knows()["characters"][0]["act_recap"]
    assert recap == {"act": 1, "title": "High Water", "lines": lines}
    assert codex.other_player.knows()["characters"][0]["act_recap"]["lines"] == []
    story = codex.player.api.get("me/story/").json()["acts"]
    assert [act["characters"] for act in story] == [[], [{"name": "Mara", "lines": lines}]]
