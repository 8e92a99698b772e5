from collections.abc import Sequence
from typing import TypedDict

from campaign.base_system.purse.models import Purse
from campaign.campaigns.models import Game
from campaign.cast.models import Character
from campaign.journal.act import Act
from campaign.journal.actions import action
from campaign.journal.notes import noted
from campaign.players.services import notice, own_character
from campaign.refusals import Invalid
from campaign.rows.models import GameRow
from rules.base_system import coins as rule
from rules.steps import Ruling, listed


class Left(TypedDict):
    coins: int
    bars: int


@action("purse.receive", "Coins received", Game.BASE)
def receive(
    act: Act, *, characters: Sequence[str], coins: int = 0, bars: int = 0, reason: str = ""
) -> None:
    """Give each character this much. Players read `reason`."""
    who = act.find_all(Character, characters, "characters")
    if not who:
        raise Invalid("Choose at least one character.", "characters")
    _deal(act, who, rule.amount(coins, bars), reason, paying=False)


@action("purse.pay", "Coins paid", Game.BASE, for_players=True)
def pay(act: Act, *, character: str, coins: int = 0, bars: int = 0, reason: str = "") -> Left:
    """Pay from a purse, changing bars or coins as needed. A player can, for their own."""
    who = own_character(act, character)
    (purse,) = _deal(act, [who], rule.amount(coins, bars), reason, paying=True)
    return {"coins": purse.coins, "bars": purse.bars}


def _deal(
    act: Act, who: Sequence[Character], money: rule.Money, reason: str, *, paying: bool
) -> list[Purse]:
    held = {row.character_id: row for row in Purse.objects.filter(character__in=who)}
    did = noted(f"{'paid' if paying else 'received'} {money}", reason, "reason")
    purses = [held.get(each.id) or act.new(Purse, character=each) for each in who]
    notices: list[GameRow] = []
    for character, purse in zip(who, purses, strict=True):
        ruling = rule.pay(purse.money, money) if paying else Ruling(purse.money + money)
        left = ruling.result
        purse.coins, purse.bars = left.coins, left.bars
        notices.append(notice(act, character.id, did[0].upper() + did[1:]))
        act.explain(f"{character} then has {left}, weighing {left.weight}", ruling.steps)
    act.save(*purses, *notices)
    act.say(
        f"{listed([each.name for each in who])}{' each' if who[1:] else ''} {did}", to_player=True
    )
    return purses
