from campaign.core.campaigns.models import Game
from campaign.core.journal.services import undo
from campaign.people.campaigns.services import edit_campaign
from campaign.world.announcements.models import Announcement, Topic
from campaign.world.requests.models import MOST_OPEN, REQUEST_LENGTH
from tests.campaign.world.announcements.feed import feed, tell
from tests.table import refused


def ask(table, text="A boat", **more):
    return table.player.api.post("me/requests/", character=table.mara, text=text, **more)


def notices(person):
    return [line["text"] for line in person.knows()["characters"][0]["feed"]]


def told_to_the_gms():
    return list(Announcement.objects.filter(topic=Topic.REQUEST).values_list("text", flat=True))


def test_a_request_is_answered_and_only_its_player_knows(table):
    before = table.other_player.knows()
    asked = ask(table).json()
    assert asked == {"id": asked["id"], "status": "open", "reply": ""}
    assert told_to_the_gms() == ["Mara asks: A boat"]
    assert "Mara asks: “A boat”" in table.gm.web.get(table.url("table")).text

    answer = f"requests/{asked['id']}/answer/"
    assert table.player.api.post(answer, approved=True).status_code in (403, 404)
    assert table.gm.api.post(answer, approved=False, reply="Ask [[Pike|her]].").status_code == 201
    assert table.gm.api.post(answer, approved=True).status_code == 409
    for person, path in ((table.gm, "requests/"), (table.player, "me/requests/")):
        assert [(r["status"], r["reply"]) for r in person.api.rows(path)] == [
            ("declined", "Ask her.")
        ]
    assert notices(table.player) == ["The GM declined your request: “A boat” — Ask her."]
    assert table.other_player.api.rows("requests/") == feed(table.player) == feed(table.gm) == []
    assert table.other_player.knows() == before


def test_its_player_alone_corrects_or_withdraws_an_open_one(table):
    own = f"me/requests/{ask(table).json()['id']}"
    assert table.other_player.api.post(f"{own}/correct/", text="Mine").status_code == 404
    assert table.other_player.api.post(f"{own}/withdraw/").status_code == 404
    assert table.player.api.post(f"{own}/correct/", text="A barge").status_code == 201
    assert told_to_the_gms() == ["Mara asks: A barge"]
    assert [row["text"] for row in table.player.knows()["characters"][0]["requests"]] == ["A barge"]
    assert table.player.api.post(f"{own}/withdraw/").status_code == 201
    assert table.gm.api.rows("requests/") == told_to_the_gms() == []


def test_there_are_limits(table):
    assert refused(ask(table, " ")) == refused(ask(table, "a" * (REQUEST_LENGTH + 1))) == "text"
    assert [ask(table).status_code for _ in range(MOST_OPEN + 1)] == [*[201] * MOST_OPEN, 409]


def test_a_kind_is_offered_only_where_its_game_is_on(table):
    page = table.url("own-request-ask", table.mara)
    assert "Give a gift" in table.player.web.get(page).text
    edit_campaign(table.gm.actor, games=[])
    assert refused(ask(table, kind="downtime")) == "kind"
    assert "gift" not in table.player.web.get(page).text
    assert ask(table).status_code == 201


def test_a_subject_that_is_hidden_is_refused_like_one_that_is_absent(table):
    hidden, absent = (
        ask(table, kind="gift", item="Eels", subject=s) for s in (table.pike, "a" * 12)
    )
    assert (refused(hidden), hidden.content) == ("subject", absent.content)


def test_a_gift_is_given_and_answered_in_one_entry_with_one_undo(table):
    spy = table.add("individuals", "Aldric", known_as="The Stranger")
    table.add("gifts", "Pearls", target=spy, points=650)
    tell(table, spy, table.mara)
    key = ask(table, "", kind="gift", subject=spy, item="pearls").json()["id"]
    done = table.gm.api.post(f"requests/{key}/gift/", reply="He smiles.").json()
    assert table.standing(table.mara, spy) == "Neutral 650"
    assert notices(table.player) == [
        "The GM approved your request: A gift for The Stranger: pearls — He smiles."
    ]
    undo(table.gm.actor, entry=done["entry"])
    assert table.standing(table.mara, spy) == "Neutral 0"
    assert ([row["status"] for row in table.gm.api.rows("requests/")], notices(table.player)) == (
        ["open"],
        [],
    )


def test_a_quest_that_is_closed_to_them_is_the_gms_to_override(table):
    quest = table.add("quests", "Eels", target=table.pike, points=650)
    tell(table, quest)
    first, second = (ask(table, "", kind="quest", subject=quest).json()["id"] for _ in range(2))
    assert table.gm.api.post(f"requests/{first}/gift/").status_code == 409
    assert table.gm.api.post(f"requests/{first}/quest/").status_code == 201
    assert table.gm.api.post(f"requests/{second}/quest/").status_code == 409
    assert table.gm.api.post(f"requests/{second}/quest/", override=True).status_code == 201
    assert table.standing(table.mara, table.pike) == "Neutral 1,300"


def test_downtime_makes_the_character_idle(table):
    edit_campaign(table.gm.actor, games=[Game.BASE])
    key = ask(table, "Learn the tides", kind="downtime").json()["id"]
    assert 'value="Learn the tides"' in table.gm.web.get(table.url("request-approve", key)).text
    table.gm.api.post(f"requests/{key}/downtime/", goal="Tides", monthly=2)
    [row] = table.gm.api.rows("xp/time-off/")
    assert (row["character"], row["pastime"], row["monthly"]) == (table.mara, "idle", 2)
