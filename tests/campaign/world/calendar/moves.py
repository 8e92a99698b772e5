from campaign.world.calendar.services import advance, reshape, set_date, use_real_world
from rules.years import Season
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


@move(reshape)
def weeks_moons_and_leap_years(pick):
    fair = {"name": pick.name(), "days": pick.number(0, 3), "leap_days": 1, "in_week": pick.flag()}
    month = {"days": 30, "season": Season.SPRING, "festivals": [fair]}
    return {
        "months": [{**month, "name": pick.name()} for _ in range(4)],
        "leap": {"every": 4, "except_every": pick.one(0, 100)},
        "weekdays": [pick.name() for _ in range(pick.number(1, 10))],
        "eras": [{"name": pick.name(), "first_year": pick.number(-5, 5)}],
        "moons": [{"name": pick.name(), "cycle": 29.5, "age": pick.number(0, 20)}],
    }


@move(use_real_world)
def the_real_world(pick):
    return {}
