from dataclasses import replace

import pytest

from campaign.world.calendar.services import advance, reshape, set_date


@pytest.fixture
def herbs(table):
    values = {"points": 650, "season": "spring", "rewards": "A salve"}
    return table.add("quests", "Herbs", target=table.oda, **values)


def hand_in(table, quest, *who, path="standing/quests/", **more):
    return table.gm.api.post(path, characters=who or [table.mara], quest=quest, **more)


def working(response):
    return " ".join(s["text"] for each in response.json()["outcomes"] for s in each["steps"])


def test_a_second_gathering_in_a_month_is_refused_with_the_date_it_reopens(table, herbs):
    assert "also earns: A salve" in working(hand_in(table, herbs))
    refusal = hand_in(table, herbs, table.mara, table.dov)
    assert refusal.status_code == 409
    assert refusal.json()["refused"] == [
        {"character": table.mara, "cause": "done_this_month", "reopens": "1 Seedtime, year 1"}
    ]
    said = "closed to Mara: it was already handed in this month. It reopens on 1 Seedtime, year 1"
    assert said in refusal.json()["detail"]
    preview = hand_in(table, herbs, path="standing/quests/preview/")
    assert said in preview.json()["confirmations"]["override"]
    assert table.standing(table.mara, table.ferrymen) == "Neutral 650"
    assert table.standing(table.dov, table.ferrymen) == "Neutral 0"

    advance(table.gm.actor, days=30)
    assert "points but no other rewards" in working(hand_in(table, herbs))
    assert table.standing(table.mara, table.ferrymen) == "Neutral 1,300"


def test_a_quest_out_of_season_is_refused_by_name(table, herbs):
    advance(table.gm.actor, days=90)
    refusal = hand_in(table, herbs).json()
    assert "out of season, and can only be handed in during Spring" in refusal["detail"]
    assert refusal["refused"][0]["reopens"] == "1 Thaw, year 2"


def test_another_quest_is_once_for_each_character_unless_overridden(table):
    bell = table.add("quests", "Bell", target=table.pike, points=100, rewards="A chart")
    hand_in(table, bell)
    advance(table.gm.actor, days=400)
    assert "completed on 1 Thaw, year 1, and does not" in hand_in(table, bell).json()["detail"]
    assert hand_in(table, bell, table.dov).status_code == 201

    forced = hand_in(table, bell, override=True)
    assert "overridden: it was closed to Mara" in forced.json()["summary"]
    assert "A chart" not in working(forced)
    rows = table.gm.api.rows("standing/quests/", character=table.mara)
    assert [row["overridden"] for row in rows] == [False, True]


def test_undo_reopens_it_and_gives_back_the_first_reward(table, herbs):
    table.gm.api.post(f"journal/{hand_in(table, herbs).json()['entry']}/undo/")
    assert "also earns: A salve" in working(hand_in(table, herbs))


def test_reshaping_the_calendar_rewrites_no_completion(table, herbs):
    advance(table.gm.actor, days=45)
    hand_in(table, herbs)
    months = [{"name": name, "days": 5, "season": "spring"} for name in ("Ebb", "Flow")]
    reshape(table.gm.actor, months=months)
    assert table.gm.api.rows("standing/quests/")[0]["date"] == "16 Seedtime, year 1"
    assert hand_in(table, herbs).json()["refused"][0]["reopens"] == "1 Ebb, year 2"


def test_setting_the_date_back_does_not_promise_a_month_that_is_used(table, herbs):
    hand_in(table, herbs)
    advance(table.gm.actor, days=30)
    hand_in(table, herbs)
    set_date(table.gm.actor, month=1)
    assert hand_in(table, herbs).json()["refused"][0]["reopens"] == "1 Blossom, year 1"


def test_the_board_says_what_is_open_to_whom(table, herbs):
    hand_in(table, herbs)
    (row,) = table.gm.api.rows("quest-board/")
    assert [(c["open"], c["reopens"]) for c in row["characters"]] == [
        (False, "1 Seedtime, year 1"),
        (True, None),
    ]
    page = table.gm.web.get(table.url("quest-board")).text
    assert "Mara · reopens 1 Seedtime, year 1" in page
    assert "Open to Dov" in page


def test_the_calendar_and_loose_ends_say_when_it_opens_again(table, herbs):
    def foretold(days):
        preview = advance(replace(table.gm.actor, preview=True), days=days)
        return [each["headline"] for each in preview.outcomes[1:]]

    def loose():
        return "“Herbs” opens again" in table.gm.web.get(table.url("table")).text

    assert foretold(30) == []
    hand_in(table, herbs)
    assert not loose()
    assert foretold(29) == []
    assert foretold(30) == ["“Herbs” opens again."]
    assert foretold(90) == ["“Herbs” goes out of season."]
    advance(table.gm.actor, days=30)
    assert loose()
    hand_in(table, herbs)
    assert not loose()


def test_a_season_is_everywhere_called_what_this_world_calls_it(table, herbs):
    months = [{"name": "Ebb", "days": 5, "season": "spring"}]
    reshape(table.gm.actor, months=months, seasons={"spring": "Floodtide"})
    pages = [("quests-edit", herbs), ("quests-show", herbs), ("individuals-show", table.oda)]
    for page in [*pages, ("quest-board",)]:
        text = table.gm.web.get(table.url(*page)).text
        assert "Floodtide" in text
        assert "Spring" not in text


def test_a_player_learns_the_score_and_nothing_of_the_quest(table, herbs):
    table.track(table.mara, table.ferrymen, "score")
    hand_in(table, herbs)
    known = str(table.player.knows())
    assert "650" in known
    assert "Herbs" not in known
    assert "salve" not in known


def test_a_quest_done_for_a_duplicate_stays_done_after_the_merge(table):
    pyke = table.add("individuals", "Pyke")
    kept, spare = (table.add("quests", "Bell", target=who, points=9) for who in (table.pike, pyke))
    hand_in(table, spare)
    merged = table.gm.api.post(
        "merges/", duplicate=pyke, into=table.pike, keep_standing="duplicate"
    ).json()
    assert hand_in(table, kept).json()["refused"][0]["cause"] == "done"
    table.gm.api.post(f"journal/{merged['entry']}/undo/")
    assert (hand_in(table, kept).status_code, hand_in(table, spare).status_code) == (201, 409)


def test_the_board_does_not_offer_what_an_archived_affiliation_would_refuse(table, herbs):
    lone = table.add("quests", "Eels", target=table.pike, points=9)
    table.edit("affiliations", table.ferrymen, archived=True)
    assert [row["quest"] for row in table.gm.api.rows("quest-board/")] == [lone]


def test_a_quest_of_the_dead_is_marked_and_no_longer_a_loose_end(table, herbs):
    hand_in(table, herbs)
    advance(table.gm.actor, days=30)
    assert "opens again</a>" in table.gm.web.get(table.url("table")).text
    table.edit("individuals", table.oda, dead=True)
    assert "opens again</a>" not in table.gm.web.get(table.url("table")).text
    assert ">Dead<" in table.gm.web.get(table.url("quest-board")).text
    assert "Oda is dead." in working(hand_in(table, herbs))
