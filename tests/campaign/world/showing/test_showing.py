from campaign.world.showing.models import Showing


def test_one_tap_shows_a_page(table):
    assert "Show now" in table.gm.web.get(table.url("individuals-show", table.oda)).text
    assert "Mara" in table.gm.web.get(table.url("show-now", table.oda)).text
    table.gm.web.post(table.url("show-now", table.oda))
    assert Showing.objects.get(campaign=table.campaign).character is None
    assert table.player.api.get(f"me/known/{table.oda}/").status_code == 200
