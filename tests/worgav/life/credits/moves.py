from tests.worgav.sides import on_both_sides, somebody
from worgav.life.credits.services import adjust_credits


@on_both_sides(adjust_credits)
def pay_or_charge(pick, side):
    amount = pick.number(-500, 3_000)
    return {"character": somebody(pick, side), "amount": amount, "reason": pick.name()}
