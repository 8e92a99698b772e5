import pytest

from campaign.core.journal.services import Blocked, undo


def award(table, points=3, who=None, **more):
    return table.gm.api.post(
        "renown-points/", characters=who or [table.mara], points=points, **more
    )


def put(table, person=None, character=None, **body):
    path = f"renown-points/{character or table.mara}/apply/"
    return (person or table.player).api.post(path, **body)


def known(person):
    own = person.knows()["characters"][0]["renown_points"]
    return own["unspent"], {each["name"]: each["points"] for each in own["epithets"]}


def warnings(response):
    steps = [step for outcome in response.json()["outcomes"] for step in outcome["steps"]]
    return [step["text"] for step in steps if step["warning"]]


def test_a_player_puts_their_points_on_new_and_old_epithets(table):
    assert warnings(award(table, 5, reason="The giant's head", witnesses="indirect")) == []
    assert (known(table.player), known(table.other_player)) == ((5, {}), (0, {}))
    first = put(table, epithet="the Bold", points=2)
    assert (first.status_code, first.json()) == (
        201,
        {"epithet": "the Bold", "points": 2, "unspent": 3},
    )
    put(table, epithet=" THE  bold", points=1)
    put(table, epithet="Giantbane")
    assert known(table.player) == (0, {"the Bold": 3, "Giantbane": 2})
    oldest = table.player.knows()["characters"][0]["feed"][-1]
    assert oldest["text"] == "5 Renown Points to put on an epithet — The giant's head"


def test_the_gm_can_name_or_create_the_epithet(table):
    award(table, 2, epithet="the Damp")
    award(table, 1, [table.mara, table.dov], epithet="The damp")
    assert known(table.player) == (0, {"the Damp": 3})
    assert known(table.other_player) == (0, {"The damp": 1})
    rows = table.gm.api.rows("renown-points/", character=table.mara)
    assert [(row["points"], row["unspent"]) for row in rows] == [(2, 0), (1, 0)]


def test_more_than_five_draws_a_warning(table):
    assert warnings(award(table, 6)) == ["The book gives 1 to 5 for one deed."]


def test_an_unwitnessed_deed_earns_nothing_without_the_override(table):
    refused = award(table, witnesses="none")
    assert (refused.status_code, known(table.player)) == (409, (0, {}))
    asked = table.gm.api.post(
        "renown-points/preview/", characters=[table.mara], points=1, witnesses="none"
    )
    assert list(asked.json()["confirmations"]) == ["override"]
    assert warnings(award(table, 1, witnesses="none", override=True))
    assert known(table.player) == (1, {})


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"points": 4}, "points"),
        ({"points": 0}, "points"),
        ({"points": -2}, "points"),
        ({"epithet": " "}, "epithet"),
        ({"epithet": "x" * 121}, "epithet"),
    ],
)
def test_a_bad_choice_is_refused_by_name_and_spends_nothing(table, body, field):
    award(table)
    refused = put(table, **{"epithet": "the Bold", **body})
    assert refused.status_code == 400
    assert field in refused.json()["detail"]
    assert known(table.player) == (3, {})


def test_a_player_acts_only_for_their_own_character_and_cannot_award(table):
    award(table)
    hers = put(table, table.other_player, epithet="the Dim")
    nobodys = put(table, table.other_player, "z" * 12, epithet="the Dim")
    assert (hers.status_code, hers.content) == (404, nobodys.content)
    own = table.player.api.post("renown-points/", characters=[table.mara], points=5)
    assert (own.status_code, known(table.player)) == (404, (3, {}))
    assert put(table, table.gm, epithet="the Absent").status_code == 201


def test_the_players_form_never_acts_for_a_gm(table):
    award(table)
    url = table.url("apply-own-renown-points", table.mara)
    assert table.gm.web.post(url, {"epithet": "the Dim", "points": 1}).status_code == 404
    assert known(table.player) == (3, {})


def test_a_double_tap_counts_once(table):
    award(table)
    url = table.url("apply-own-renown-points", table.mara)
    for _ in range(2):
        put(table, headers={"Idempotency-Key": "a"}, epithet="the Bold", points=1)
        table.player.web.post(url, {"borne": "the Bold", "points": 1, "request_key": "b"})
    assert known(table.player) == (1, {"the Bold": 2})


def test_an_award_can_be_undone_alone_until_it_is_drawn_on(table):
    first, second = (award(table).json()["entry"] for _ in range(2))
    put(table, epithet="the Bold", points=2)
    undo(table.gm.actor, entry=second)
    assert known(table.player) == (1, {"the Bold": 2})
    with pytest.raises(Blocked):
        undo(table.gm.actor, entry=first)


def test_an_epithet_with_no_points_is_the_gms_secret(table):
    table.add("epithets", "the Doomed", character=table.mara)
    assert known(table.player) == (0, {})


def test_an_epithet_that_changes_hands_moves_both_players_polls(table):
    key = table.add("epithets", "the Bold", character=table.mara, points=1)
    tags = {person: person.api.get("me/")["ETag"] for person in (table.player, table.other_player)}
    table.edit("epithets", key, character=table.dov)
    for person, tag in tags.items():
        assert person.api.get("me/", headers={"If-None-Match": tag}).status_code == 200
