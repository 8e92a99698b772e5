from rules.worgav.gear import Legality, Variant
from tests.promises.moves import move
from tests.worgav.sides import a_furnished_npc, on_both_sides, somebody
from worgav.life.gear.models import Belonging
from worgav.life.gear.services import buy_gear, drop_item, edit_item, fit_augmentation, scan


@on_both_sides(buy_gear)
def buy(pick, side):
    return {"character": somebody(pick, side), "name": pick.name(), "price": pick.one(0, 300)}


@on_both_sides(fit_augmentation, a_furnished_npc)
def augment(pick, side):
    return {
        "character": somebody(pick, side),
        "number": pick.number(1, 15),
        "variant": pick.one(*Variant),
        "price": 100,
        "granted": True,
    }


@on_both_sides(drop_item, a_furnished_npc)
def drop(pick, side):
    item = pick.row(Belonging, archived=False, **side)
    return {"character": item.character.key, "item": item.key}


@on_both_sides(edit_item, a_furnished_npc)
def correct(pick, side):
    item = pick.row(Belonging, archived=False, **side)
    return {"character": item.character.key, "item": item.key, "values": {"name": pick.name()}}


@move(scan, secret=True)
def scan_at_a_checkpoint(pick):
    return {"character": pick.row(Belonging).character.key, "allows": pick.one(*Legality)}
