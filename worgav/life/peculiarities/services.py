from typing import TypedDict

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Key, Name, Omittable
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, Denied, Invalid
from rules.steps import Step
from rules.worgav import peculiarities as rule
from rules.worgav.abilities import LOWEST
from worgav.champions.models import Champion
from worgav.champions.services import find_champion, save_champion
from worgav.life.guardians.events import owned, report
from worgav.life.peculiarities.models import Peculiarity


class Gained(TypedDict):
    id: str
    # Null after a 1 or a 100, which the GM settles.
    number: int | None


@action("peculiarity.gain", "Peculiarity gained", Game.WORGAV, for_players=True)
def gain_peculiarity(
    work: UnitOfWork,
    *,
    character: str,
    face: Omittable[int] = None,
    number: Omittable[int] = None,
    cause: Name = "",
) -> Gained:
    """Roll the d100 for a peculiarity that is due, or type its `face`.

    Only a GM can pick its `number`, settle a 1 or a 100, or give a further one for some `cause`.
    """
    champion = find_champion(work, character)
    if number is not None and face is not None:
        raise Invalid("Give a face of the die or pick a peculiarity, not both.", "number")
    waiting = Peculiarity.objects.filter(character=champion.character, number=None, archived=False)
    if work.by_player:
        if number is not None or cause:
            raise Denied("Only a GM can pick a peculiarity, or give another.")
        if not (row := waiting.filter(face=None).order_by("serial").first()):
            raise Conflict(f"{champion} has no peculiarity to roll.")
    elif cause.strip() or not (row := waiting.order_by("serial").first()):
        row = due(work, champion.character, cause.strip() or "Given by the GM")
    report(work, champion.character, *settle(work, champion, row, face, number))
    return {"id": row.key, "number": row.number}


@action("peculiarity.remove", "Peculiarity removed", Game.WORGAV)
def remove_peculiarity(work: UnitOfWork, *, character: str, peculiarity: Key) -> None:
    """Take one off the sheet, with any +1 that it gave."""
    champion = find_champion(work, character)
    row = owned(work, Peculiarity, champion, peculiarity, "peculiarity", archived=False)
    row.archived = True
    if row.raised:
        setattr(champion, row.raised, max(LOWEST, getattr(champion, row.raised) - 1))
        save_champion(work, champion)
    work.save(row)
    label = rule.LABELS[row.number] if row.number else "one that was not yet rolled"
    steps = [Step(f"Its +1 {row.raised.title()} goes with it.")] if row.raised else []
    report(work, champion.character, f"Lost a peculiarity: {label}", steps)


def due(work: UnitOfWork, who: Character, cause: str) -> Peculiarity:
    """One that is still to be rolled."""
    return work.create(Peculiarity, character=who, cause=cause)


def settle(
    work: UnitOfWork,
    champion: Champion,
    row: Peculiarity,
    face: int | None,
    number: int | None = None,
) -> tuple[str, list[Step]]:
    """Roll for `row`, unless the GM picks its `number`. Returns the headline, and the working."""
    if number is None:
        with work.dice(None if face is None else [face], "face") as dice:
            number = row.face = dice.roll(rule.DIE)
        steps = [Step(f"The d100 shows {number}.")]
        if number not in rule.LABELS:
            work.save(row)
            return "A peculiarity that the GM will pick, or roll again", steps
    else:
        rule.check_number(number)
        steps = [Step(f"The GM picks number {number}.")]

    row.number = number
    limits = {"gifted": champion.gifted, "npc": champion.character.npc}
    bonus = rule.with_bonus(champion.abilities, number, **limits)
    if bonus.result != champion.abilities:
        row.raised = rule.BONUSES[number].value
        setattr(champion, row.raised, getattr(bonus.result, row.raised))
        save_champion(work, champion)
    work.save(row)
    return f"A peculiarity: {rule.LABELS[number]}", [*steps, *bonus.steps]
