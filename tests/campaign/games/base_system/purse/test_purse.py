from campaign.core.house_rules.services import set_house_rules
from tests.table import refused


def test_a_player_pays_from_their_own_purse_and_knows_its_weight(table, api, mara):
    set_house_rules(table.gm.actor, slug="base-coins", values={"metal": "gold"})
    api.post("purses/", characters=[table.mara, table.dov], coins=5, bars=2)
    path = f"purses/{table.mara}/pay/"
    assert table.player.api.post(path, coins=30, reason="Rope").json() == {"coins": 75, "bars": 1}
    assert mara()["purse"]["holds"] == "1 bar and 75 coins: 1.75 kg of gold"
    assert mara()["feed"][0]["text"] == "Paid 30 coins — Rope"
    assert [row["grams"] for row in api.rows("purses/")] == [1_750, 2_050]
    assert table.other_player.api.post(path, coins=1).status_code == 404


def test_nobody_overspends_or_pays_themselves(table, api):
    path = f"purses/{table.mara}/pay/"
    assert "100 coins short" in api.post(path, bars=1).text
    assert refused(table.player.api.post(path, coins=-5)) == "coins"
    assert refused(api.post("purses/", characters=[table.mara])) == "coins"
    assert api.rows("purses/") == []


def test_nobody_pays_for_an_archived_character(table, api):
    api.post("purses/", characters=[table.mara], coins=5)
    table.edit("characters", table.mara, archived=True)
    for caller in (table.player.api, api):
        assert caller.post(f"purses/{table.mara}/pay/", coins=1).status_code == 404
