import pytest

from campaign.core.journal.models import Entry
from campaign.world.dice.offers import offers
from campaign.world.dice.player import shown_rolls
from campaign.world.finding.queries import choices
from tests.campaign.world.knowledge.wiki import show
from tests.table import Table, refused


def seen(table):
    """Every byte of a player's API answer."""
    return table.player.api.get("me/").content


def roll_on(table, key, face, **more):
    return table.gm.api.post(f"random-tables/{key}/roll/", faces=[face], **more).json()


@pytest.fixture
def rumours(table):
    table.edit("individuals", table.pike, known_as="The Stranger")
    rows = "1-2 [[Pike|A hooded man]] <b>waits</b>\n3 [[Pike]] waits\n4 They say Pike's ill"
    return table.add("random-tables", "Who the traitor is", rows=rows)


def test_a_roll_is_secret_unless_the_gm_says_otherwise(table):
    before = seen(table)
    answer = table.gm.api.post("dice/", dice="2d6+3 ambush", faces=[4, 2]).json()
    assert (answer["total"], answer["working"], answer["shown"]) == (9, "[4, 2] + 3", False)
    for said in ({}, {"secret": ""}, {"secret": "on"}, {"secret": "0"}):
        table.gm.web.post(table.url("roll-dice"), {"dice": "d20", **said})
    assert [row["shown"] for row in table.gm.api.rows("dice/")] == [False] * 5
    assert (seen(table), shown_rolls(table.campaign)) == (before, [])
    entry = Entry.objects.get(id=table.campaign.id_of(answer["entry"]))
    assert entry.secret
    assert [die["face"] for die in entry.faces] == [4, 2]


def test_a_shown_roll_reaches_players_until_it_is_hidden_or_undone(table):
    before = seen(table)
    answer = table.gm.api.post("dice/", dice="adv+5 stealth", faces=[3, 17], secret=False).json()
    shown = {"text": "stealth", "dice": "2d20kh1+5", "working": "[(3), 17] + 5", "total": 22}
    assert table.player.knows()["shown_rolls"] == [{"id": answer["id"], **shown}]
    assert "2d20kh1+5 stealth" in table.app(table.player)
    hidden = table.gm.api.post(f"dice/{answer['id']}/show/", shown=False).json()
    assert seen(table) == before
    table.gm.web.post(table.url("undo", hidden["entry"]))
    assert seen(table) != before
    table.gm.web.post(table.url("undo", answer["entry"]))
    assert (seen(table), table.gm.api.rows("dice/")) == (before, [])


def test_the_largest_roll_fits_and_a_larger_one_is_refused(table):
    faces = [1_000] * 200
    answer = table.gm.api.post("dice/", dice="100d1000!kh1", faces=faces)
    assert answer.json()["total"] == 101_000
    assert refused(table.gm.api.post("dice/", dice="101d6")) == "dice"
    assert refused(table.gm.api.post("random-tables/", name="Odd", rows="1-3 A\n5 B")) == "rows"


def test_players_get_only_a_rows_words_and_the_gm_gets_its_links(table, rumours):
    assert roll_on(table, rumours, 2, secret=False)["shown"]
    [roll] = table.player.knows()["shown_rolls"]
    assert (roll["text"], roll["dice"], roll["total"]) == ("A hooded man <b>waits</b>", "", None)
    for hidden in ("Pike", "traitor", table.pike, rumours):
        assert hidden not in seen(table).decode() + table.app(table.player)
    page = table.gm.web.get(table.url("table")).text
    assert f'data-card="{table.pike}">A hooded man</a> &lt;b&gt;waits' in page


@pytest.mark.parametrize("face", [3, 4])
def test_a_true_name_is_shown_only_once_the_gm_confirms(table, rumours, face):
    before = seen(table)
    answer = roll_on(table, rumours, face, secret=False)
    assert "“Pike”, the true name of “The Stranger”" in answer["summary"]
    assert (answer["shown"], seen(table)) == (False, before)
    path = f"dice/{answer['id']}/show/"
    assert refused(table.gm.api.post(path), 409) == "confirm_names"
    table.gm.api.post(path, confirm_names=True)
    assert b"Pike" in seen(table)


def test_a_true_name_is_held_back_until_the_whole_party_has_it(table, rumours):
    show(table, table.pike, table.mara, true_name=True)
    assert not roll_on(table, rumours, 3, secret=False)["shown"]
    show(table, table.pike, table.dov, true_name=True)
    assert roll_on(table, rumours, 3, secret=False)["shown"]


def test_a_new_name_that_players_were_not_told_is_held_back_too(table):
    show(table, table.oda)
    table.edit("individuals", table.oda, name="Queen Maud")
    key = table.add("random-tables", "Callers", rows="[[Queen Maud]]\nNobody")
    assert not roll_on(table, key, 1, secret=False)["shown"]


def test_the_box_offers_dice_and_tables_in_secret_first(table, rumours):
    def offered(typed):
        return [(offer.route, offer.fields) for offer in offers(table.campaign, typed)]

    both = ("true", "false")
    assert offered("roll 2d6") == [("roll-dice", {"dice": "2d6", "secret": s}) for s in both]
    assert offered("traitor") == [
        ("roll-table", {"random_table": rumours, "secret": s}) for s in both
    ]
    assert offered("Dov") == []


def test_a_table_does_not_get_in_the_way_of_looking_somebody_up(table):
    table.add("random-tables", "Oda's moods", rows="Calm\nCross")
    assert choices(table.campaign, "oda")[0].subject.name == "Oda"
    assert choices(table.campaign, "roll oda")[0].offer.route == "roll-table"


def test_dice_need_no_game(db):
    table = Table()
    table.gm.api.patch(f"/campaigns/{table.campaign.id}/", games=[])
    table.gm.web.post(table.url("roll-dice"), {"dice": "d6 luck", "secret": "false"})
    assert table.gm.api.get(f"/campaigns/{table.campaign.id}/").json()["games"] == []
    assert "d6 luck" in table.gm.web.get(table.url("table")).text
