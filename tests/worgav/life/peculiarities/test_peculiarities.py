from tests.worgav.lives import Life, done


def test_a_bonus_comes_and_goes_with_its_peculiarity(table):
    mara = Life(table)
    gained = done(mara.gm_does("peculiarities", number=91, cause="A fumble"))
    assert mara["sheet"]["abilities"][2] == {"name": "Endurance", "score": 7, "supernatural": False}
    done(mara.gm_does("peculiarities/remove", peculiarity=gained["id"]))
    assert (mara["sheet"]["thuum"], mara["peculiarities"]) == (36, [])


def test_a_player_rolls_only_what_is_due_and_a_100_is_the_gms_to_settle(table):
    mara = Life(table)
    assert mara.does("peculiarities").status_code == 409
    done(mara.gm_does("host/leave", way="death"))
    done(mara.does("host/take", body="scab", tape="2"))
    assert mara.does("peculiarities", number=4).status_code == 403
    assert done(mara.does("peculiarities", face=100))["number"] is None
    assert mara.does("peculiarities").status_code == 409
    assert "Mara rolled 100 for a peculiarity" in mara.loose_ends()
    done(mara.gm_does("peculiarities", face=2))
    assert [each["label"] for each in mara["peculiarities"]] == ["Triple sneezer"]
