from campaign.core.journal.services import undo
from tests.table import refused
from tests.worgav.lives import Life, done

LATIN = {"school": "college_science", "skill": "Latin", "abilities": "CI"}


def test_xp_buys_the_next_level_and_no_other(table):
    mara = Life(table, xp=1_250)
    pilot = mara.ids["Fighter Pilot"]
    assert refused(mara.does("levels", skill=pilot, level=3)) == "level"
    assert done(mara.does("levels", skill=pilot)) == {"level": 2, "xp": 850, "ends": None}
    assert "900 XP, and 850 is banked" in mara.does("levels", skill=pilot).json()["detail"]
    assert "need a school" in mara.does("levels", skill="Latin").json()["detail"]
    assert table.other_player.api.post(mara.path("levels"), skill=pilot).status_code == 404


def test_level_5_comes_after_a_year_on_the_calendar(table):
    mara = Life(table, xp=4_000)
    aid = mara.ids["First Aid"]
    assert done(mara.does("levels", skill=aid))["ends"] == "1 Thaw, year 2"
    assert refused(mara.does("levels", skill=aid), 409) == "skill"
    assert refused(mara.does("courses", **LATIN), 409) == "school"
    mara.wait(359)
    assert (mara.skills()["First Aid"], mara["courses"][0]["days_left"]) == (4, 1)
    last_day = mara.wait(1)
    assert (mara.skills()["First Aid"], mara["sheet"]["xp"], mara["courses"]) == (5, 2_000, [])
    undo(mara.gm, entry=last_day.key)
    assert (mara.skills()["First Aid"], len(mara["courses"])) == (4, 1)


def test_a_school_gives_level_0_on_entry_and_1_on_graduation(table):
    mara = Life(table)
    assert refused(mara.does("courses", **LATIN, years=0)) == "years"
    assert done(mara.does("courses", **LATIN, tape="4"))["outcome"] == "h"
    assert mara.skills()["Latin"] == 0
    mara.wait(360)
    assert mara.skills()["Latin"] == 1
    assert mara["feed"][0]["text"].startswith("Graduated from College Science")


def test_a_refused_applicant_must_wait_and_cannot_clear_the_refusal(table):
    mara = Life(table)
    done(mara.does("courses", **LATIN, tape="9"))
    assert "Latin" not in mara.skills()
    assert refused(mara.does("courses/quit", course=mara["courses"][0]["id"])) == "course"
    assert refused(mara.does("courses", **LATIN), 409) == "school"
    mara.wait(30)
    done(mara.does("courses", **LATIN))


def test_one_who_leaves_school_pays_100_for_level_1(table):
    mara = Life(table, xp=100)
    done(mara.does("courses", **LATIN, tape="2"))
    (course,) = mara["courses"]
    done(mara.does("courses/quit", course=course["id"]))
    assert done(mara.does("levels", skill=course["skill_id"]))["xp"] == 0


def test_a_place_cannot_be_given_up_to_collect_another_skill_the_same_day(table):
    mara, greek = Life(table), {**LATIN, "skill": "Greek", "abilities": "CIP", "tape": "2"}
    done(mara.does("courses", **LATIN, tape="2"))
    done(mara.does("courses/quit", course=mara["courses"][0]["id"]))
    assert refused(mara.does("courses", **greek), 409) == "school"
    mara.wait(30)
    done(mara.does("courses", **greek))
