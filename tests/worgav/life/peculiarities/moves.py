from tests.worgav.sides import a_furnished_npc, on_both_sides, somebody
from worgav.life.peculiarities.models import Peculiarity
from worgav.life.peculiarities.services import gain_peculiarity, remove_peculiarity


@on_both_sides(gain_peculiarity)
def gain(pick, side):
    how = pick.one({"face": pick.one(1, 4, 50, 60)}, {"number": 24})
    return {"character": somebody(pick, side), **how}


@on_both_sides(remove_peculiarity, a_furnished_npc)
def remove(pick, side):
    row = pick.row(Peculiarity, archived=False, **side)
    return {"character": row.character.key, "peculiarity": row.key}
