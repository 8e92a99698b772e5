from campaign.core.journal.services import undo
from tests.table import refused


def known(person):
    return person.api.get("me/").json()["characters"][0]["standing"]


def feed(person):
    return [line["text"] for line in person.knows()["characters"][0]["feed"]]


def test_a_player_knows_of_nobody_until_told(table):
    table.change(table.mara, table.ferrymen, points=6_500)
    assert known(table.player) == []
    assert feed(table.player) == []
    assert "Ferrymen" not in table.app(table.player)


def test_the_tier_comes_with_no_number(table):
    table.change(table.mara, table.ferrymen, points=1_234)
    body = {"characters": [table.mara], "target": table.ferrymen, "level": "tier"}
    assert table.gm.api.post("tracking/", **body).status_code == 201
    assert known(table.player) == [
        {"id": table.ferrymen, "name": "Ferrymen", "tier": "neutral", "current": True}
    ]
    assert known(table.other_player) == []
    page = table.app(table.player)
    assert "1,234" not in page
    assert "<progress" not in page


def test_a_change_within_a_known_tier_moves_no_etag_poll_or_feed(table):
    table.track(table.mara, table.ferrymen, "tier")
    etag = table.player.api.get("me/")["ETag"]
    poll = {"X-Seen": etag.strip('"')}
    table.change(table.mara, table.ferrymen, points=650)
    assert table.player.api.get("me/", {"If-None-Match": etag}).status_code == 304
    assert table.player.web.get(table.url("play"), headers=poll).status_code == 204

    table.change(table.mara, table.ferrymen, points=6_500)
    assert table.player.api.get("me/", {"If-None-Match": etag}).status_code == 200
    assert table.player.web.get(table.url("play"), headers=poll).status_code == 200
    assert feed(table.player) == ["Ferrymen: Neutral → Liked"]


def test_a_tracked_score_is_live_but_the_gms_note_is_not_shown(table):
    table.track(table.mara, table.oda, "score")
    entry = table.change(table.mara, table.ferrymen, points=650, note="A bribe")
    assert [(line["name"], line["score"]) for line in known(table.player)] == [("Ferrymen", 650)]
    assert feed(table.player) == ["Ferrymen: Neutral 0 → Neutral 650"]
    undo(table.gm.actor, entry=entry.key)
    assert known(table.player)[0]["score"] == 0
    assert feed(table.player) == []


def test_ending_tracking_freezes_what_was_known(table):
    table.track(table.mara, table.ferrymen, "score")
    table.change(table.mara, table.ferrymen, points=650)
    table.track(table.mara, table.ferrymen, "none")
    frozen = table.player.api.get("me/")
    table.change(table.mara, table.ferrymen, points=6_500)
    table.edit("affiliations", table.ferrymen, name="Drowned Men")
    assert table.player.api.get("me/").content == frozen.content
    assert known(table.player) == [
        {
            "id": table.ferrymen,
            "name": "Ferrymen",
            "tier": "neutral",
            "score": 650,
            "current": False,
        }
    ]


def test_none_on_a_record_never_tracked_reveals_nothing(table):
    table.track(table.mara, table.barges, "none")
    assert known(table.player) == []


def test_forgetting_takes_away_the_line_and_its_feed(table):
    table.track(table.mara, table.ferrymen, "score")
    table.change(table.mara, table.ferrymen, points=650)
    table.track(table.mara, table.ferrymen, "none", forget=True)
    assert "Ferrymen" not in table.player.api.get("me/").text


def test_lines_go_by_name_so_their_order_hints_at_no_score(table):
    for target, points in ((table.pike, 900), (table.ferrymen, 5), (table.barges, 70)):
        table.track(table.mara, target, "tier")
        table.change(table.mara, target, points=points)
    assert [line["name"] for line in known(table.player)] == ["Ferrymen", "Night Barges", "Pike"]


def test_joining_an_affiliation_does_not_show_its_record(table):
    table.track(table.mara, table.pike, "tier")
    table.change(table.mara, table.barges, points=6_500)
    table.edit("individuals", table.pike, affiliation=table.barges)
    assert known(table.player) == [
        {"id": table.pike, "name": "Pike", "tier": "neutral", "current": False}
    ]


def test_the_gm_views_exactly_what_the_player_gets(table):
    table.track(table.mara, table.ferrymen, "tier")
    own = table.player.api.get("me/").content
    for viewer in (table.player.seat.key, table.mara):
        assert table.gm.api.get(f"view-as/{viewer}/").content == own


def test_a_character_handed_on_takes_its_knowledge_along(table):
    table.track(table.mara, table.ferrymen, "tier")
    table.edit("characters", table.mara, player=table.other_player.seat.key)
    assert table.player.knows()["characters"] == []
    assert known(table.other_player)[0]["name"] == "Ferrymen"


def test_an_unknown_level_is_refused_by_name(table):
    body = {"characters": [table.mara], "target": table.ferrymen, "level": "all"}
    assert refused(table.gm.api.post("tracking/", **body)) == "level"
