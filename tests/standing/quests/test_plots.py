import pytest

from campaign.core.campaigns.models import Campaign, Seat
from standing.quests.models import MOST_OBJECTIVES
from tests.table import refused


def reveal(table, thing, *who, **more):
    answer = table.gm.api.post("reveals/", subject=thing, characters=who or [table.mara], **more)
    assert answer.status_code == 201


def known(table):
    return table.player.knows()["characters"][0]["quests"]


def steps(table):
    return [(each["text"], each["done"]) for each in known(table)[0]["objectives"]]


def status(table, quest):
    return table.gm.api.get(f"quests/{quest}/").json()["status"]


def surfaces(table, quest):
    page = table.url("wiki-page", quest)
    download = table.player.api.get("me/download/")
    return [download.text, table.app(table.player), table.player.web.get(page).text]


def digests(table):
    return Seat.objects.get(id=table.player.seat.id).digests


@pytest.fixture
def plot(table, ferry):
    lines = [("Ask around", False), ("Unmask the pilot", True), ("Tow it home", False)]
    return [table.add("objectives", quest=ferry, text=text, hidden=h) for text, h in lines]


def test_a_quest_needs_only_a_name_with_no_game_on(table):
    refused(table.gm.api.post("quests/", name="Rats"))
    Campaign.objects.filter(id=table.campaign.id).update(games=[])
    form = table.gm.web.get(table.url("quests-add")).text
    assert not [name for name in ("points", "season", "xp") if f'name="{name}"' in form]
    rats = table.add("quests", "Rats", rewards="200 gold")
    assert "Award" not in table.gm.web.get(table.url("quests-show", rats)).text
    assert [row["target"] for row in table.gm.api.rows("quests/")] == [""]
    path = f"quests/{rats}/finish/"
    assert "switched off" in table.gm.api.post(path, characters=[table.mara], xp=1).text
    done = table.gm.api.post(path, characters=[table.mara], tell=True).json()
    assert done["summary"] == "Mara finished “Rats”: 200 gold"
    assert "200 gold" in str(table.player.knows())


def test_a_quest_with_no_giver_stays_off_the_board_once_the_codex_is_on(table):
    campaign = Campaign.objects.filter(id=table.campaign.id)
    campaign.update(games=[])
    rats = table.add("quests", "Rats")
    campaign.update(games=table.campaign.games)
    table.edit("quests", rats, xp=2)
    assert table.gm.api.rows("quest-board/") == []
    refused(table.gm.api.post("standing/quests/", quest=rats, characters=[table.mara]))
    assert "Hand in" not in table.gm.web.get(table.url("quests-show", rats)).text
    done = table.gm.api.post(f"quests/{rats}/finish/", characters=[table.mara]).json()
    assert done["summary"] == "Mara finished “Rats”: 2 XP"


def test_without_a_status_it_is_done_once_handed_in_unless_it_repeats(table, ferry):
    herbs = table.add("quests", "Herbs", target=table.pike, points=9, season="spring")
    assert table.gm.api.get(f"quests/{ferry}/").json()["target"] == table.pike
    reveal(table, ferry)
    before = digests(table)["quests"]
    assert status(table, ferry) == "offered"
    for quest in (ferry, herbs):
        table.gm.api.post("standing/quests/", quest=quest, characters=[table.dov])
    assert (status(table, ferry), status(table, herbs)) == ("done", "offered")
    assert digests(table)["quests"] != before


def test_a_hidden_objective_leaves_no_trace_until_it_is_revealed(table, ferry, plot):
    reveal(table, ferry)
    before = digests(table), known(table)
    table.gm.api.post(f"objectives/{plot[1]}/tick/")
    assert table.gm.api.post(f"objectives/{plot[1]}/move/").status_code == 201
    table.add("objectives", quest=ferry, text="Burn it", hidden=True)
    assert (digests(table), known(table)) == before
    for text in surfaces(table, ferry):
        assert "Tow it home" in text
        assert "Unmask" not in text
    assert table.player.api.rows("search/", q="unmask") == []

    reveal(table, plot[1])
    table.gm.api.post(f"objectives/{plot[2]}/move/")
    assert steps(table) == [
        ("Unmask the pilot", True),
        ("Tow it home", False),
        ("Ask around", False),
    ]
    assert all(text.index("Tow it") < text.index("Ask around") for text in surfaces(table, ferry))
    assert [hit["id"] for hit in table.player.api.rows("search/", q="unmask")] == [ferry]


def test_an_objective_alone_gives_only_the_name_of_its_quest(table, ferry, plot):
    table.edit("quests", ferry, rewards_shown=True, known_as="An errand")
    reveal(table, table.pike)
    reveal(table, plot[1])
    before = digests(table)
    table.gm.api.post(f"quests/{ferry}/status/", status="failed")
    (quest,) = known(table)
    assert [quest[k] for k in ("name", "status", "giver", "rewards")] == [
        "An errand",
        None,
        None,
        [],
    ]
    assert steps(table) == [("Unmask the pilot", False)]
    assert digests(table) == before


def test_the_giver_and_the_rewards_each_wait_for_the_gm(table, ferry):
    table.edit("individuals", table.pike, known_as="The Crone")
    reveal(table, ferry)
    assert (known(table)[0]["giver"], known(table)[0]["rewards"]) == (None, [])
    assert not [text for text in surfaces(table, ferry) if "Crone" in text or "mule" in text]
    reveal(table, table.pike)
    table.edit("quests", ferry, rewards_shown=True)
    assert known(table)[0]["rewards"] == ["3 XP each", "40 coins each", "A mule"]
    for text in surfaces(table, ferry):
        assert "The Crone" in text
        assert "A mule" in text
        assert "Pike" not in text
    table.edit("quests", ferry, secret_giver=True)
    assert known(table)[0]["giver"] is None
    assert "Crone" not in table.player.web.get(table.url("wiki-page", ferry)).text


def test_one_quest_is_read_by_itself_only_once_it_is_known(table, ferry, plot):
    refused(table.player.api.get(f"me/quests/{ferry}/"), 404)
    reveal(table, ferry)
    assert [table.player.api.get(f"me/quests/{ferry}/").json()] == known(table)


def test_the_home_page_keeps_only_the_newest_quests_that_are_over(table, monkeypatch):
    monkeypatch.setattr("standing.quests.player.MOST_ENDED", 1)
    for name, now in {"A": "offered", "B": "done", "C": "failed", "D": "under_way"}.items():
        quest = table.add("quests", name, target=table.pike)
        table.gm.api.post(f"quests/{quest}/status/", status=now)
        reveal(table, quest)
    assert [quest["name"] for quest in known(table)] == ["D", "A", "C"]


def test_a_preview_says_who_learns_the_status(table, ferry):
    reveal(table, ferry)
    preview = table.gm.api.post(f"quests/{ferry}/status/preview/", status="failed")
    assert "That “The ferry” is marked “Failed”" in preview.text


def test_a_merge_gives_the_quest_to_the_entry_that_is_kept(table, ferry, plot):
    pyke = table.add("individuals", "Pyke")
    for subject in (ferry, table.pike, pyke):
        reveal(table, subject)
    merge = {"duplicate": table.pike, "into": pyke, "keep_standing": "into", "confirm_seen": True}
    assert table.gm.api.post("merges/", **merge).status_code == 201
    assert known(table)[0]["giver"]["id"] == pyke
    assert len(steps(table)) == 2


@pytest.mark.full
def test_objectives_have_a_limit_and_the_table_shows_the_next_few(table, ferry):
    for n in range(MOST_OBJECTIVES):
        table.add("objectives", quest=ferry, text=f"Step {n}.", done=n < 10)
    assert "at most 50" in table.gm.api.post("objectives/", quest=ferry, text="More").text
    assert "Step" not in table.gm.web.get(table.url("table")).text.split("Just now")[0]
    table.gm.api.post(f"quests/{ferry}/status/", status="under_way")
    page = table.gm.web.get(table.url("table")).text
    assert [n for n in range(50) if f"<span>Step {n}." in page] == list(range(10, 16))
    assert "44 more" in page


def test_a_quests_card_has_its_giver_and_rewards(table):
    quest = table.add("quests", "Find the bell", target=table.oda, rewards="200 gold")
    card = table.gm.web.get(table.url("whole-card", quest)).text
    assert table.url("individuals-show", table.oda) in card
    assert "Rewards: 200 gold" in card
