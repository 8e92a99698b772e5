from campaign.world.dice.models import DiceRoll, RandomTable
from campaign.world.dice.services import roll_dice, roll_table, show_roll
from tests.promises.moves import move


def some_dice(pick):
    return {"dice": pick.one("2d6+3", "d20 adv", "4d6kh3", f"d6! {pick.name()}")}


@move(roll_dice, secret=True)
def secret_dice(pick):
    return some_dice(pick)


@move(roll_dice)
def shown_dice(pick):
    return {**some_dice(pick), "secret": False}


@move(roll_table, secret=True)
def a_secret_row(pick):
    return {"random_table": pick.key(RandomTable)}


@move(roll_table)
def a_shown_row(pick):
    return {"random_table": pick.key(RandomTable), "secret": False}


@move(show_roll)
def an_earlier_roll(pick):
    return {"roll": pick.key(DiceRoll), "shown": pick.flag()}
