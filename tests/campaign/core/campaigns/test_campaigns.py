import pytest

from campaign.core.campaigns.models import Campaign, Game
from campaign.people.campaigns.services import edit_campaign
from tests.people import at_once

ONCE = {"Idempotency-Key": "one"}


def test_home_leads_a_gm_to_the_table_and_a_player_to_their_page(table):
    assert table.url("table") in table.gm.web.get("/").text
    page = table.player.web.get("/").text
    assert f'"{table.url("play")}"' in page
    assert table.url("table") not in page
    assert "The Salt Road" not in table.stranger.web.get("/").text


def test_a_new_campaign_opens_at_its_table_once_however_often_it_is_tapped(table):
    form = {"name": " Deep  Water ", "games": ["worgav", "codex"], "request_key": "one"}
    first, second = (table.stranger.web.post("/", form) for _ in range(2))
    campaign = table.stranger.user.seats.get(is_owner=True).campaign
    assert first.url == second.url == f"/gm/{campaign.id}/"
    assert (campaign.name, campaign.games) == ("Deep Water", ["codex", "worgav"])


@pytest.mark.parametrize(
    ("field", "value"),
    [("name", " "), ("name", "a\0b"), ("name", "x" * 121), ("games", ["chess"])],
)
def test_a_bad_name_or_games_is_refused_by_name_everywhere(table, field, value):
    typed = {"name": "Deep Water", "games": ["codex"], field: value}
    for url in ("/", table.url("settings")):
        page = table.gm.web.post(url, typed)
        assert (page.status_code, list(page.context["form"].errors)) == (400, [field])
        assert f'value="{typed["name"]}"' in page.text
    for answer in (table.gm.api.post("/campaigns/", **typed), table.gm.api.patch("", **typed)):
        assert answer.status_code == 400
        assert answer.json()["errors"][0]["field"].startswith(field)
    assert Campaign.objects.get().name == "The Salt Road"


def test_the_api_makes_a_campaign_of_every_game_once_for_each_key(table):
    api = table.stranger.api
    first, second = (api.post("/campaigns/", ONCE, name="Deep Water") for _ in range(2))
    assert (first.status_code, first.json()) == (201, second.json())
    assert (first.json()["games"], first.json()["role"]) == (Game.values, "gm")
    assert api.post("/campaigns/", ONCE, name="Other").status_code == 409
    assert api.post("/campaigns/", {"Idempotency-Key": "k" * 201}, name="X").status_code == 400
    assert len(api.rows("/campaigns/")) == 1
    assert table.gm.api.post("/campaigns/", ONCE, name="Deep Water").json() != first.json()


@pytest.mark.django_db(transaction=True)
def test_taps_at_the_same_moment_make_one_campaign(table):
    taps = [table.stranger.token() for _ in range(4)]
    ids = at_once(lambda api: api.post("/campaigns/", ONCE, name="Deep Water").json()["id"], taps)
    assert set(ids) == {table.stranger.user.seats.get().campaign_id}


def test_campaigns_are_listed_a_page_at_a_time(table):
    for name in "AB":
        table.gm.api.post("/campaigns/", name=name)
    first = table.gm.api.get("/campaigns/", limit=2).json()
    second = table.gm.api.client.get(first["next"]).json()
    assert [row["name"] for row in first["results"] + second["results"]] == ["The Salt Road", *"AB"]
    assert second["next"] is None
    limited = table.gm.token(campaign=table.campaign)
    assert [row["id"] for row in limited.rows("/campaigns/")] == [table.campaign.id]


def test_a_player_reads_only_the_name_the_games_and_their_role(table):
    known = {"id": table.campaign.id, "name": "The Salt Road", "games": Game.values}
    assert table.player.api.get("").json() == {**known, "role": "player"}
    assert table.player.api.rows("/campaigns/") == [{**known, "role": "player"}]
    assert table.player.api.patch("", name="Mine").status_code == 403


def test_a_stale_edit_of_the_settings_is_refused_and_kept(table):
    version = table.gm.api.get("").json()["version"]
    assert table.gm.api.patch("", name="Theirs", version=version).json()["games"] == Game.values
    assert table.gm.api.patch("", name="Mine", version=version).status_code == 409
    typed = {"name": "Mine", "games": Game.values, "version": version}
    page = table.gm.web.post(table.url("settings"), typed)
    assert page.status_code == 409
    assert 'value="Mine"' in page.text
    assert "<blockquote>Theirs</blockquote>" in page.text


def test_a_game_that_is_turned_off_is_hidden_and_loses_nothing(table):
    table.change(table.mara, table.ferrymen, points=650)
    table.track(table.mara, table.ferrymen, "score")
    before = table.player.api.get("me/")
    entry = edit_campaign(table.gm.actor, games=[Game.BASE])
    assert not entry.can_undo
    assert table.gm.api.get("standing/").status_code == 404
    off = table.player.api.get("me/", {"If-None-Match": before["ETag"]})
    assert "standing" not in off.json()["characters"][0]
    edit_campaign(table.gm.actor, games=list(Game))
    assert table.player.api.get("me/").json() == before.json()
