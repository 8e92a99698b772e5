from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, NotRequired, TypedDict

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Confirmed, Key, Name, Omittable, Party
from campaign.core.journal.for_players import notice, own_character
from campaign.core.journal.notes import noted
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, Invalid
from campaign.core.rows.models import NAME_LENGTH, GameRow
from campaign.core.rows.names import tidy
from campaign.games.base_system.experience.models import XpAward, XpSource
from campaign.games.base_system.experience.queries import SessionAwards
from campaign.world.story.services import close_game_session
from rules.base_system import experience as rule
from rules.base_system.experience import Consideration
from rules.steps import Illegal, Ruling, Step, listed

MOST_CHARACTERS = 100


class CharacterAward(TypedDict):
    """One character's part of the XP sheet or of the quick award."""

    character: Key
    earmark: NotRequired[Name]
    earmarked: NotRequired[Annotated[int, Ask(help="How many XP to earmark, if not all.")]]


class SheetAward(CharacterAward, total=False):
    contribution: int
    role_play: int
    entertainment: int


class QuickAward(CharacterAward, total=False):
    bonus: int


class Awarded(TypedDict):
    # By each character's id.
    points: dict[str, int]


class Spent(TypedDict):
    unspent: int


@action("xp.award", "XP awarded in play", Game.BASE)
def award(
    work: UnitOfWork,
    *,
    characters: Annotated[Party, Ask("Who")],
    consideration: Omittable[Consideration] = None,
    points: Annotated[int, Ask("XP", initial=1, needed=True)] = 1,
    reason: Annotated[str, Ask("What they did", "The player reads this.")] = "",
    earmark: Annotated[
        Name, Ask(help="The Skill or Attribute that it must be spent on, if any.")
    ] = "",
) -> None:
    """Award 1 XP in play for a `consideration`, which replaces its score on the sheet.

    Without one, award any number of `points`. Players read `reason` and `earmark`.
    """
    who = work.find_all(Character, characters, "characters")
    if not who:
        raise Invalid("Choose at least one character.", "characters")
    rule.check_award(points, consideration)
    source, awarded = XpSource(consideration or XpSource.OTHER), SessionAwards(work.campaign)
    why = f" for {consideration}" if consideration else ""
    work.say(noted(f"{points:,} XP{why} to {listed([c.name for c in who])}", reason, "reason"))
    for character in who:
        work.save(*grant(work, character, points, source, reason, earmark, None, awarded.number))
    replaces = [Step(f"It replaces their score for {consideration} on the XP sheet for {awarded}.")]
    work.explain(f"{points:,} XP{' each' if who[1:] else ''}", replaces if consideration else [])


@action("xp.sheet", "XP sheet", Game.BASE)
def fill_sheet(
    work: UnitOfWork,
    *,
    threat: int,
    success: int,
    lines: Annotated[Sequence[SheetAward], Ask(most=MOST_CHARACTERS)],
    close: bool = False,
    again: bool = False,
) -> Awarded:
    """Score the five considerations, 0 to 2 each, for the latest game session.

    `close` also closes the session. Players see only their own total. A second award for one
    session is a 409 without `again`.
    """
    shared = {Consideration.THREAT: threat, Consideration.SUCCESS: success}
    for consideration, score in shared.items():
        rule.check_score(score, consideration)

    def worth(line: SheetAward, in_play: Mapping[str, int]) -> Ruling[int]:
        own = {
            Consideration.CONTRIBUTION: line.get("contribution", 0),
            Consideration.ROLE_PLAY: line.get("role_play", 0),
            Consideration.ENTERTAINMENT: line.get("entertainment", 0),
        }
        return rule.considered(shared | own, in_play)

    return _settle(work, XpSource.SHEET, lines, worth, close, again)


@action("xp.quick", "Quick XP award", Game.BASE)
def quick_award(
    work: UnitOfWork,
    *,
    lines: Annotated[Sequence[QuickAward], Ask(most=MOST_CHARACTERS)],
    close: bool = False,
    again: bool = False,
) -> Awarded:
    """Award 3 XP each instead of using the sheet, with a `bonus` of 1 or 2 for excellent play."""
    return _settle(
        work, XpSource.QUICK, lines, lambda line, _: rule.quick(line.get("bonus", 0)), close, again
    )


@action("xp.spend", "XP spent", Game.BASE, for_players=True)
def spend(
    work: UnitOfWork,
    *,
    character: Key,
    on: Annotated[str, Ask("Skill or Attribute")],
    points: Annotated[int, Ask("XP")],
    override: Confirmed = False,
) -> Spent:
    """Spend XP on a Skill or an Attribute, starting with any that are earmarked for it.

    A player can do this for their own characters. Only a GM can `override` an earmark.
    """
    who, on = own_character(work, character), tidy(on)
    if not 1 <= len(on) <= NAME_LENGTH:
        raise Invalid(f"Name a Skill or an Attribute, in up to {NAME_LENGTH} characters.", "on")
    awards = work.read(XpAward.objects.filter(character=who, unspent__gt=0).order_by("serial"))
    ruling = rule.spend([(row.unspent, row.earmark) for row in awards], points, on)
    left, diverted = ruling.result
    if diverted:
        marked = f"This would take {diverted:,} XP earmarked for something else."
        if work.by_player:
            raise Conflict(f"{marked} Only the GM can allow that.", "points")
        work.confirm("override", override, marked)
    for row, unspent in zip(awards, left, strict=True):
        row.unspent = unspent
    work.save(*awards, notice(work, who.id, f"{points:,} XP spent on {on}"))
    work.say(f"{who} spent {points:,} XP on {on}", to_player=True)
    work.explain(f"{who} spends {points:,} XP on {on}, and has {sum(left):,} left", ruling.steps)
    return {"unspent": sum(left)}


def grant(
    work: UnitOfWork,
    who: Character,
    points: int,
    source: XpSource,
    reason: str,
    earmark: str = "",
    earmarked: int | None = None,
    game_session: int = 0,
) -> list[GameRow]:
    """Make an award's rows, for the caller to save. The player is told only the total."""
    earmark = tidy(earmark)
    held = rule.earmarked(points, earmark, earmarked)
    parts = {"": points} if not held else {earmark: held, "": points - held}
    shared = {"character": who, "source": source, "reason": reason, "game_session": game_session}
    rows: list[GameRow] = [
        work.new(XpAward, earmark=mark, points=part, unspent=part, **shared)
        for mark, part in parts.items()
        if part or not held
    ]
    marked = f", {held:,} earmarked for {earmark}" if held else ""
    return [*rows, notice(work, who.id, noted(f"{points:,} XP{marked}", reason, "reason"))]


def _settle[Award: CharacterAward](
    work: UnitOfWork,
    source: XpSource,
    lines: Sequence[Award],
    worth: Callable[[Award, Mapping[str, int]], Ruling[int]],
    close: bool,
    again: bool,
) -> Awarded:
    who = work.find_all(Character, [line["character"] for line in lines], "lines")
    if not who or len(who) < len(lines):
        raise Invalid("Choose at least one character, and each only once.", "lines")
    awarded, present = SessionAwards(work.campaign), {character.id for character in who}
    work.read(row for row in awarded.awards if row.character_id in present)
    if paid := [character.name for character in who if character.id in awarded.settled]:
        work.confirm("again", again, f"{listed(paid)} already had XP for {awarded}.")

    rows, totals, reason = [], {}, str(awarded).capitalize()
    for place, (character, line) in enumerate(zip(who, lines, strict=True)):
        try:
            ruling = worth(line, awarded.in_play[character.id])
            part: CharacterAward = line
            marks = part.get("earmark", ""), part.get("earmarked")
            rows += grant(work, character, ruling.result, source, reason, *marks, awarded.number)
        except Illegal as broken:
            raise Invalid(f"{character}: {broken}", f"lines.{place}.{broken.field}") from broken
        totals[character] = ruling.result
        work.explain(f"{character}: {ruling.result} XP", ruling.steps)
    work.save(*rows)
    if close and awarded.session and awarded.session.is_open:
        close_game_session.service(work)
        work.explain(f"{awarded.session} closes.")
    work.say(f"XP for {awarded}: {listed([f'{c} {xp}' for c, xp in totals.items()], 8)}")
    return {"points": {character.key: xp for character, xp in totals.items()}}
