from typing import Annotated, TypedDict

from campaign.core.characters.queries import the_party
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Confirmed, Faces, Key, OneLine
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.world.dice.models import DiceRoll, RandomTable
from campaign.world.dice.queries import links_of
from campaign.world.knowledge.kinds import without_links
from campaign.world.knowledge.slips import untold_names
from rules import dice_notation, random_tables
from rules.steps import Step, listed

Secret = Annotated[bool, Ask(help="False shows it to the players and on the table screen.")]


class DiceRolled(TypedDict):
    id: str
    total: int
    working: str
    # From a table: the row that came up.
    row: str
    shown: bool


@action("dice.roll", "Dice rolled")
def roll_dice(
    work: UnitOfWork,
    *,
    dice: Annotated[OneLine, Ask(help="Such as 2d6+3, d20 adv, 4d6kh3 or d6! damage.")],
    secret: Secret = True,
    faces: Faces = None,
) -> DiceRolled:
    """Roll dice for any game. Words after the dice are the roll's label."""
    formula = dice_notation.parse(dice)
    work.say(f"Roll {formula}", secret=secret)
    with work.dice(faces) as source:
        result = dice_notation.roll(formula, source)
    roll = work.new(DiceRoll, dice=str(formula), label=formula.label)
    roll.total, roll.working = result.total, result.working
    return _record(work, roll, secret)


@action("dice.table", "Random table rolled")
def roll_table(
    work: UnitOfWork, *, random_table: Key, secret: Secret = True, faces: Faces = None
) -> DiceRolled:
    """Roll on a random table. Players who are shown the result get only that row's words."""
    stored = work.find(RandomTable, random_table)
    read = random_tables.read(stored.rows)
    work.say(f"Roll on {stored}", secret=secret)
    with work.dice(faces) as source:
        total, row = read.roll(source)
    roll = work.new(DiceRoll, table=stored, dice=str(read.die), total=total, row=row.text)
    roll.links = links_of(work.campaign, stored, row.text)
    return _record(work, roll, secret)


@action("dice.show", "Roll shown, or hidden")
def show_roll(
    work: UnitOfWork,
    *,
    roll: Key,
    shown: Annotated[bool, Ask(help="False makes it secret again.")] = True,
    confirm_names: Confirmed = False,
) -> None:
    """Show players an earlier roll. One that gives away a true name needs `confirm_names`."""
    row = work.find(DiceRoll, roll)
    if shown and (slip := _slip(work, row)):
        work.confirm("confirm_names", confirm_names, slip)
    row.shown_at = (row.shown_at or work.entry.serial) if shown else None
    work.save(row)
    work.say(f"{'Showed' if shown else 'Hid'} the roll {_in_words(row)}")


def _record(work: UnitOfWork, roll: DiceRoll, secret: bool) -> DiceRolled:
    """Nobody could preview the result, so one that would give away a true name stays secret."""
    slip = "" if secret else _slip(work, roll)
    roll.shown_at = None if secret or slip else work.entry.serial
    work.save(roll)
    how = "Rolled and showed" if roll.shown else "Kept secret" if slip else "Rolled in secret"
    work.say(f"{how} {_in_words(roll)}{slip and '. '}{slip}", secret=not roll.shown)
    work.explain(_in_words(roll), [Step(f"{roll.dice}: {roll.working or roll.total}")])
    return DiceRolled(
        id=roll.key, total=roll.total, working=roll.working, row=roll.row, shown=roll.shown
    )


def _in_words(roll: DiceRoll) -> str:
    if roll.table:
        return f"“{without_links(roll.row)}” ({roll.table})"
    return f"{roll.typed}: {roll.total}"


def _slip(work: UnitOfWork, roll: DiceRoll) -> str:
    campaign = work.campaign
    linked = [campaign.id_of(target["key"]) for target in roll.links.values()]
    party = [character.id for character in the_party(campaign)]
    untold = untold_names(campaign, roll.row or roll.label, party, linked)
    names = [f"“{name}”, the true name of “{called}”" for name, called in untold]
    return f"Players would read {listed(names)}." if names else ""
