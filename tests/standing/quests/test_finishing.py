import pytest

from campaign.games.base_system.experience.models import XpAward
from campaign.games.base_system.purse.models import Purse
from campaign.world.calendar.services import advance
from standing.reputation.models import Reputation
from tests.table import refused


def finish(table, quest, *who, path="", **more):
    characters = who or [table.mara]
    return table.gm.api.post(f"quests/{quest}/finish/{path}", characters=characters, **more)


def earned(table, character):
    """Standing, Reputation, XP and coins."""
    whose = {"character": table.campaign.id_of(character)}
    columns = ((Reputation, "rating"), (XpAward, "points"), (Purse, "coins"))
    totals = (sum(m.objects.filter(**whose).values_list(name, flat=True)) for m, name in columns)
    return table.standing(character, table.pike), *totals


NOTHING = ("Neutral 0", 0, 0, 0)


def test_every_reward_is_one_entry_with_one_undo(table, ferry):
    preview = finish(table, ferry, path="preview/").text
    assert all(words in preview for words in ("Neutral 650", "Renown 1", "3 XP", "40 coins"))
    assert earned(table, table.mara) == NOTHING

    entry = finish(table, ferry, table.mara, table.dov).json()["entry"]
    assert earned(table, table.mara) == earned(table, table.dov) == ("Neutral 650", 1, 3, 40)
    assert not [word for word in ("ferry", "mule") if word in str(table.player.knows())]
    assert "already done" in finish(table, ferry).text

    table.gm.api.post(f"journal/{entry}/undo/")
    assert earned(table, table.mara) == earned(table, table.dov) == NOTHING
    assert table.gm.api.get(f"quests/{ferry}/").json()["status"] == "offered"
    assert table.gm.api.rows("standing/quests/") == []


def test_each_reward_can_be_changed_or_dropped(table, ferry):
    finish(table, ferry, points=100, reputation=0, xp=0, coins=7)
    assert earned(table, table.mara) == ("Neutral 100", 0, 0, 7)
    assert earned(table, table.dov) == NOTHING


@pytest.mark.parametrize("name", ["points", "reputation", "xp", "coins"])
@pytest.mark.parametrize("amount", [-1, 10**9 + 1])
def test_a_refused_reward_is_named_and_nothing_is_given(table, ferry, name, amount):
    assert f'"{name}"' in str(finish(table, ferry, **{name: amount}).text)
    assert earned(table, table.mara) == NOTHING


def test_standing_is_not_earned_twice_but_the_rest_can_follow_a_hand_in(table, ferry):
    table.gm.api.post("standing/quests/", quest=ferry, characters=[table.mara])
    refused(finish(table, ferry), 409)
    finish(table, ferry, points=0)
    assert earned(table, table.mara) == ("Neutral 650", 1, 3, 40)


def test_a_repeated_gathering_quest_gives_only_its_points(table, ferry):
    table.edit("quests", ferry, season="spring")
    finish(table, ferry)
    refused(finish(table, ferry), 409)
    advance(table.gm.actor, days=30)
    finish(table, ferry, table.mara, table.dov)
    assert earned(table, table.mara) == ("Neutral 1,300", 1, 3, 40)
    assert earned(table, table.dov) == ("Neutral 650", 1, 3, 40)
    assert table.gm.api.get(f"quests/{ferry}/").json()["status"] == "offered"
