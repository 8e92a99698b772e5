from rules.worgav.schools import School
from tests.worgav.sides import a_furnished_npc, on_both_sides, somebody
from worgav.champions.models import LearnedSkill
from worgav.life.growth.models import Course
from worgav.life.growth.services import apply_to_school, quit_course, raise_skill


@on_both_sides(raise_skill, a_furnished_npc)
def raise_a_skill(pick, side):
    row = pick.row(LearnedSkill, archived=False, character__champion__xp__gte=400, **side)
    return {"character": row.character.key, "skill": row.key}


@on_both_sides(apply_to_school)
def apply(pick, side):
    return {
        "character": somebody(pick, side),
        "school": pick.one(*School),
        "skill": pick.name(),
        "abilities": "CIP",
        "tape": pick.one("2", "9"),
    }


@on_both_sides(quit_course, a_furnished_npc)
def give_up(pick, side):
    row = pick.row(Course, skill__isnull=False, **side)
    return {"character": row.character.key, "course": row.key}
