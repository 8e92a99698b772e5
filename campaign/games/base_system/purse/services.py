from collections.abc import Sequence
from typing import Annotated, TypedDict

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Key, Party
from campaign.core.journal.for_players import notice, own_character
from campaign.core.journal.notes import noted
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid
from campaign.core.rows.models import GameRow
from campaign.games.base_system.purse.models import Purse
from rules.base_system import coins as rule
from rules.steps import Ruling, listed

Bars = Annotated[int, Ask(help="A bar is 100 coins.")]
Reason = Annotated[str, Ask("For what", "It shows on the player's page.")]


class Left(TypedDict):
    coins: int
    bars: int


@action("purse.receive", "Coins received", Game.BASE)
def receive(
    work: UnitOfWork,
    *,
    characters: Annotated[Party, Ask("To each of")],
    coins: int = 0,
    bars: Bars = 0,
    reason: Reason = "",
) -> None:
    """Give each character this much."""
    who = work.find_all(Character, characters, "characters")
    if not who:
        raise Invalid("Choose at least one character.", "characters")
    _transfer(work, who, rule.amount(coins, bars), reason, paying=False)


@action("purse.pay", "Coins paid", Game.BASE, for_players=True)
def pay(
    work: UnitOfWork, *, character: Key, coins: int = 0, bars: Bars = 0, reason: Reason = ""
) -> Left:
    """Pay from a purse, making change as needed. Players can pay from their own."""
    who = own_character(work, character)
    (purse,) = _transfer(work, [who], rule.amount(coins, bars), reason, paying=True)
    return {"coins": purse.coins, "bars": purse.bars}


def _transfer(
    work: UnitOfWork, who: Sequence[Character], money: rule.Money, reason: str, *, paying: bool
) -> list[Purse]:
    held = {row.character_id: row for row in Purse.objects.filter(character__in=who)}
    did = noted(f"{'paid' if paying else 'received'} {money}", reason, "reason")
    purses = [held.get(each.id) or work.new(Purse, character=each) for each in who]
    notices: list[GameRow] = []
    for character, purse in zip(who, purses, strict=True):
        ruling = rule.pay(purse.money, money) if paying else Ruling(purse.money + money)
        left = ruling.result
        purse.coins, purse.bars = left.coins, left.bars
        notices.append(notice(work, character.id, did[0].upper() + did[1:]))
        work.explain(f"{character} then has {left}, weighing {left.weight}", ruling.steps)
    work.save(*purses, *notices)
    work.say(
        f"{listed([each.name for each in who])}{' each' if who[1:] else ''} {did}", to_player=True
    )
    return purses
