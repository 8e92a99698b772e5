from campaign.core.characters.models import Character
from rules.worgav.abilities import Band
from rules.worgav.schools import School
from tests.promises.moves import move
from tests.worgav.sides import on_both_sides, two_npcs
from worgav.life.creation.models import Stage, Walk
from worgav.life.creation.services import begin_creation, end_walk, make_npc, take_step


@move(begin_creation)
def begin(pick):
    return {"name": pick.name()}


@move(begin_creation, secret=True, given=two_npcs)
def begin_for_an_npc(pick):
    return {"character": pick.key(Character, npc=True, champion=None)}


@on_both_sides(take_step, two_npcs)
def step(pick, side):
    walk = pick.row(Walk, **side)
    answers = {
        Stage.GUARDIAN: {"alias": pick.name()},
        Stage.TERM: {"school": School.HIGH_SCHOOL, "tape": "3"},
        Stage.SKILL: {"skill": pick.name(), "abilities": "CIP"},
    }
    return {"character": walk.character.key, "stage": walk.stage, **answers.get(walk.stage, {})}


@on_both_sides(end_walk, two_npcs)
def end(pick, side):
    return {"character": pick.row(Walk, **side).character.key}


@move(make_npc, secret=True)
def make_an_npc(pick):
    return {"band": pick.one(*Band)}
