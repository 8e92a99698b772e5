from campaign.world.calendar.services import advance, reshape, set_date
from rules.calendar import Season
from tests.promises.moves import move


@move(advance)
def days_pass(pick):
    return {"days": pick.one(1, 1, 7, 45, 400)}


@move(advance, secret=True)
def a_minute_passes(pick):
    return {"minutes": 1}


@move(set_date)
def another_date(pick):
    return {"year": pick.number(1, 900), "month": pick.number(1, 4), "day": pick.number(1, 20)}


@move(reshape)
def other_months(pick):
    months = [
        {"name": pick.name(), "days": pick.number(5, 40), "season": pick.one(*Season)}
        for _ in range(pick.number(4, 14))
    ]
    return {"months": months, "seasons": {"winter": pick.name()}}
