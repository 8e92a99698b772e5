from tests.worgav.sides import on_both_sides, somebody
from worgav.life.guardians.models import Profession
from worgav.life.guardians.services import edit_guardian, note_experience


@on_both_sides(edit_guardian)
def edit_a_guardian(pick, side):
    values = pick.one({"alias": pick.name()}, {"profession": pick.key(Profession)})
    return {"character": somebody(pick, side), "values": values}


@on_both_sides(note_experience)
def note_an_experience(pick, side):
    return {"character": somebody(pick, side), "text": pick.name()}
