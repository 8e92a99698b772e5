import pytest

from campaign.core.campaigns.models import Role
from campaign.core.refusals import NotFound
from campaign.people.members.services import remove_member
from tests.table import Table


def member(person):
    return f"members/{person.seat.key}/"


def test_the_members_are_listed_with_whom_they_play(table):
    table.sit("Cole", role=Role.GM)
    rows = table.gm.api.rows("members/")
    assert [(row["role"], row["is_owner"], row["characters"]) for row in rows] == [
        ("gm", True, []),
        ("player", False, [table.mara]),
        ("player", False, [table.dov]),
        ("gm", False, []),
    ]
    assert table.gm.api.get(member(table.player)).json() == rows[1]
    assert "Co-GM" in table.gm.web.get(table.url("members")).text


def test_a_new_role_takes_effect_at_once_and_a_demoted_gms_invites_die(table):
    pia = table.player
    assert table.gm.api.patch(member(pia), role="gm").json()["name"] == "Pia"
    code = pia.api.post("invites/", role="gm").json()["code"]
    own_page = table.url("member-edit", pia.seat.key)
    assert pia.web.post(own_page, {"name": "Pia", "role": "player"}).url == table.url("play")
    assert pia.api.get("journal/").status_code == 404
    assert pia.api.post(f"/invites/{code}/accept/").status_code == 404


@pytest.mark.parametrize("name", [" ", "RAF", "a\0b", "x" * 121])
def test_a_bad_display_name_is_refused_by_name(table, name):
    answer = table.gm.api.patch(member(table.player), name=name, role="gm")
    assert (answer.status_code, answer.json()["errors"][0]["field"]) == (400, "name")
    url = table.url("member-edit", table.player.seat.key)
    page = table.gm.web.post(url, {"name": name, "role": "gm"})
    assert (page.status_code, list(page.context["form"].errors)) == (400, ["name"])
    assert table.gm.api.get(member(table.player)).json()["role"] == "player"


def test_a_page_left_open_cannot_promote_somebody_again(table):
    cole = table.sit("Cole", role=Role.GM)
    typed = {"name": "Coleman", "role": "gm", "version": cole.seat.version}
    table.gm.api.patch(member(cole), role="player")
    page = table.gm.web.post(table.url("member-edit", cole.seat.key), typed)
    assert page.status_code == 409
    assert 'value="Coleman"' in page.text
    assert cole.api.get("").json()["role"] == "player"


def test_the_owner_stays_the_gm_whoever_asks(table):
    for person in (table.sit("Cole", role=Role.GM), table.gm):
        assert person.api.patch(member(table.gm), role="player").status_code == 403
        assert person.api.delete(member(table.gm)).status_code == 403
        assert person.web.post(table.url("member-remove", table.gm.seat.key)).status_code == 403
    assert table.gm.api.post("leave/").status_code == 403
    assert table.gm.api.get("").json()["role"] == "gm"


def test_a_removed_member_loses_this_campaign_at_once_and_nothing_else(table):
    ilse = table.add("characters", "Ilse")
    cole = table.sit("Cole", ilse, role=Role.GM)
    table.edit("characters", ilse, archived=True)
    own = cole.api.post("/campaigns/", name="Cole's own").json()["id"]
    limited, code = cole.token(campaign=table.campaign), cole.api.post("invites/").json()["code"]
    theirs = table.gm.api.post("invites/").json()["id"]
    assert cole.web.get(table.url("table")).status_code == 200

    assert table.gm.web.post(table.url("member-remove", cole.seat.key)).status_code == 302
    assert cole.web.get(table.url("table")).status_code == 404
    assert cole.web.get(table.url("play")).status_code == 404
    assert cole.api.get("me/").status_code == 404
    assert limited.get("me/").status_code == 401
    assert cole.api.post(f"/invites/{code}/accept/").status_code == 404
    assert [row["id"] for row in cole.api.rows("/campaigns/")] == [own]
    assert [row["id"] for row in table.gm.api.rows("invites/")] == [theirs]
    assert table.gm.api.get(f"characters/{ilse}/").json()["player"] is None
    assert "Cole" in [row["by"] for row in table.gm.api.rows("journal/")]
    assert table.gm.api.delete(member(cole)).status_code == 404


def test_a_player_can_leave_but_not_remove_another(table):
    with pytest.raises(NotFound):
        remove_member(table.player.actor, key=table.other_player.seat.key)
    assert table.player.web.get(table.url("leave")).status_code == 200
    assert len(table.gm.api.rows("members/")) == 3
    assert table.player.web.post(table.url("leave")).url == "/"
    assert table.other_player.api.post("leave/").status_code == 204
    assert [row["is_owner"] for row in table.gm.api.rows("members/")] == [True]
    assert table.gm.api.rows("journal/")[0]["summary"] == "Raf left the campaign"


def test_another_campaigns_member_is_not_found(table):
    assert table.gm.api.delete(member(Table().sit("Eve"))).status_code == 404


def test_a_second_tap_on_leave_gets_the_first_ones_answer(table):
    pia, raf, entries = table.player, table.other_player, len(table.gm.api.rows("journal/"))
    assert [pia.web.post(table.url("leave")).url for _ in range(2)] == ["/", "/"]
    assert [raf.api.post("leave/").status_code for _ in range(2)] == [204, 204]
    assert len(table.gm.api.rows("journal/")) == entries + 2
    assert pia.web.get(table.url("leave")).status_code == 404
    assert table.stranger.web.post(table.url("leave")).status_code == 404
    assert table.stranger.api.post("leave/").status_code == 404


def test_the_gm_can_hand_the_campaign_on_to_a_co_gm_and_then_leave(table):
    cole = table.sit("Cole", role=Role.GM)
    url = table.url("member-hand-on", cole.seat.key)
    assert url in table.gm.web.get(table.url("members")).text
    assert url not in cole.web.get(table.url("members")).text
    assert cole.api.post(f"{member(cole)}hand-on/").status_code == 403
    for nobody in (table.player, table.gm):
        assert table.gm.api.post(f"{member(nobody)}hand-on/").status_code == 400

    assert [table.gm.web.post(url, {"request_key": "a"}).status_code for _ in range(2)] == [302] * 2
    assert [row["name"] for row in cole.api.rows("members/", is_owner=True)] == ["Cole"]
    assert table.gm.api.get("").json()["role"] == "gm"
    assert table.gm.api.delete(member(cole)).status_code == 403
    assert cole.api.post("leave/").status_code == 403
    assert table.gm.api.post("leave/").status_code == 204
