from campaign.world.story.services import open_game_session, write_up
from tests.campaign.world.knowledge.wiki import show


def test_a_link_in_a_recap_works_only_for_a_player_who_knows_that_name(table):
    aldric = table.add("individuals", "Prince Aldric", known_as="The Stranger")
    session = open_game_session(table.gm.actor).result["id"]
    recap = "You met [[Prince Aldric|a hooded man]]."
    write_up(table.gm.actor, game_session=session, recap=recap, shared=True)
    show(table, aldric, table.mara)
    show(table, aldric, table.dov, true_name=True)

    assert table.player.api.get("me/").json()["recap"]["recap"] == "You met a hooded man."
    for route in ("play-story", "story-so-far"):
        assert "You met a hooded man." in table.player.web.get(table.url(route)).text
        linked = f'href="{table.url("wiki-page", aldric)}">a hooded man</a>'
        assert linked in table.other_player.web.get(table.url(route)).text
    assert "Aldric" not in table.player.api.get("me/download/").text
    linked = f'href="#wiki-page-{aldric}">a hooded man</a>'
    assert linked in table.other_player.api.get("me/download/").text
