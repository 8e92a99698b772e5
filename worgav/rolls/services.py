from collections.abc import Sequence
from copy import copy
from typing import Annotated, TypedDict, Unpack

from campaign.core.campaigns.models import Game
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Faces, Key, Name, OneLine
from campaign.core.journal.unit_of_work import UnitOfWork, check_fields
from campaign.core.refusals import Conflict, Denied, Invalid
from rules.steps import Step, listed
from rules.worgav.actions import FOOLISH_WARNING, Outcome
from rules.worgav.dice import figure, pick, read
from rules.worgav.fumbles import Chain, chain_of
from rules.worgav.odds import percent
from worgav.champions.services import find_champion, find_champions
from worgav.rolls import log
from worgav.rolls.attempts import Attempts, Terms, check_own_terms
from worgav.rolls.dice import TypedTape
from worgav.rolls.models import Roll
from worgav.rolls.player import ShownRoll, forecast, shown
from worgav.rolls.queries import roll_for
from worgav.rolls.tables import FUMBLES
from worgav.tables.services import write_cells


class Called(TypedDict):
    ids: list[str]


class Banked(TypedDict):
    # The XP of each, by the character's id.
    banked: dict[str, int]


class Picked(TypedDict):
    picked: str


@action("roll.action", "Roll", Game.WORGAV, for_players=True)
def roll_action(
    work: UnitOfWork,
    *,
    character: Key,
    tape: TypedTape = "",
    warned: bool = False,
    secret: bool = False,
    **terms: Unpack[Terms],
) -> ShownRoll:
    """Roll an action, or judge a typed `tape`. A foolish one is a 409 until `warned` is true.

    A preview answers with `bm`, `faith`, `odds` and `steps`, and never with an outcome.
    """
    champion = find_champion(work, character, "character")
    if secret and work.by_player:
        raise Denied("Only the GM can roll in secret.", "secret")
    check_own_terms(work)
    attempts = Attempts(work, [champion])
    roll = attempts.draft(champion, terms)
    roll.secret = secret
    attempts.weigh(champion, roll)
    work.foresee(forecast(roll, whole=True))
    return _roll(work, roll, tape, warned)


@action("roll.call", "Roll called for", Game.WORGAV)
def call_for_roll(work: UnitOfWork, *, characters: Sequence[Key], **terms: Unpack[Terms]) -> Called:
    """Ask each of these characters for a roll. It waits on their player's page."""
    champions = find_champions(work, characters, "characters")
    if not champions:
        raise Invalid("Choose at least one Champion.", "characters")
    attempts = Attempts(work, champions)
    calls = [attempts.draft(champion, terms) for champion in champions]
    for champion, call in zip(champions, calls, strict=True):
        attempts.weigh(champion, trial := copy(call))
        _explain_odds(work, trial)
    work.save(*calls)
    work.say(f"Called for {calls[0].skill} from {listed([str(each) for each in champions])}")
    return {"ids": [call.key for call in calls]}


@action("roll.answer", "Called roll made", Game.WORGAV, for_players=True)
def answer_call(
    work: UnitOfWork,
    *,
    key: str,
    tape: TypedTape = "",
    warned: bool = False,
    apex: bool = False,
    node: Name = "",
    object: Name = "",  # noqa: A002
) -> ShownRoll:
    """Make a roll that was called for, once. An `apex` skill can stand in for any other."""
    roll = _find(work, key)
    if roll.outcome:
        raise Conflict("This roll has already been made.")
    champion = find_champion(work, roll.character.key)
    attempts = Attempts(work, [champion])
    if apex:
        skill = attempts.apex(champion)
        roll.skill, roll.abilities, roll.chain = skill.name, skill.abilities, chain_of(skill)
    roll.node, roll.object = node or roll.node, object or roll.object
    attempts.weigh(champion, roll)
    work.foresee(forecast(roll))
    return _roll(work, roll, tape, warned)


@action("roll.withdraw", "Call withdrawn", Game.WORGAV)
def withdraw_call(work: UnitOfWork, *, key: str) -> None:
    """Take back a call that has not been answered."""
    roll = _find(work, key)
    if roll.outcome:
        raise Conflict("This roll has already been made. Undo it from the journal.")
    work.say(f"Withdrew the call for {roll}")
    work.delete(roll)


@action("roll.reroll", "Supernatural reroll", Game.WORGAV, for_players=True)
def reroll(work: UnitOfWork, *, key: str, tape: TypedTape = "") -> ShownRoll:
    """Roll once more, for an ability above 9. The second tape stands, and both are logged."""
    roll = _find(work, key)
    if not roll.may_reroll:
        rule = "Only an ability above 9 can reroll: once, before the next roll or the Fumble Chain."
        raise Conflict(rule)
    told = f"An ability of {roll.best_ability} is supernatural: the reroll replaces {roll.tape}."
    roll.note([Step(told, house=True)])
    log.land(work, roll, tape)
    return _finish(work, roll, "rerolls")


@action("roll.chain", "Fumble Chain", Game.WORGAV, for_players=True)
def roll_chain(work: UnitOfWork, *, key: str, faces: Faces = None) -> ShownRoll:
    """Roll the Fumble Chain that a roll owes, or type its d10's first face, with N as 1.

    An Advanced skill that shows 1 to 3 may give a second face.
    """
    roll = _find(work, key)
    if not roll.chain_owed:
        raise Conflict("This roll has no Fumble Chain left to roll.")
    log.follow_chain(work, roll, faces)
    return _finish(work, roll, "fumbled")


@action("roll.rule", "Fumble ruled on", Game.WORGAV)
def rule_on_fumble(
    work: UnitOfWork,
    *,
    key: str,
    effect: Annotated[OneLine, Ask("What the fumble does")],
    repair_factor: Annotated[
        float | None, Ask(help="If something broke: how hard it is to repair.")
    ] = None,
    keep: Annotated[bool, Ask("Keep this in the campaign's table")] = False,
) -> ShownRoll:
    """Say what a fumble does. `keep` also writes that into the campaign's table."""
    roll = _find(work, key)
    if not roll.category:
        raise Conflict("This roll has no fumble to rule on.")
    table = FUMBLES[Chain(roll.chain)]
    if repair_factor is not None:
        table.columns["repair"].check(repair_factor, "repair_factor")
    roll.effect_from_book &= effect == roll.effect
    roll.effect, roll.repair_factor = effect, repair_factor
    work.save(roll)
    if keep:
        write_cells(work, table, {str(roll.category): {"effect": effect, "repair": repair_factor}})
    work.say(f"{roll} fumbled: {effect}", secret=_unseen(roll))
    return _answer(work, roll)


@action("roll.reveal", "Roll revealed", Game.WORGAV)
def reveal_roll(work: UnitOfWork, *, key: str, difficulty: bool = False) -> ShownRoll:
    """Put a secret roll in its log, dated now. `difficulty` shows a hidden difficulty too."""
    roll = _find(work, key)
    if not (roll.secret or (difficulty and roll.hide_difficulty)):
        raise Conflict("There is nothing here to reveal.")
    work.say(f"Revealed {'' if roll.secret else 'the difficulty of '}{roll}")
    if roll.secret:
        log.enter(work, roll)
    roll.secret = False
    roll.hide_difficulty &= not difficulty
    work.save(roll)
    return _answer(work, roll)


@action("roll.bank", "XP banked", Game.WORGAV)
def bank_xp(work: UnitOfWork) -> Banked:
    """Bank every Champion's running tally of XP. A secret roll waits until it is revealed."""
    banked = log.bank(work)
    if not banked:
        raise Conflict("Nobody has rolled since XP was last banked.")
    work.say(f"Banked {sum(banked.values()):,} XP")
    return {"banked": {champion.character.key: xp for champion, xp in banked.items()}}


@action("roll.pick", "Picklist", Game.WORGAV)
def roll_picklist(work: UnitOfWork, *, entries: Sequence[OneLine], faces: Faces = None) -> Picked:
    """Pick one of 2 to 100 entries on the NPDX that fits. N takes the first, and P the last."""
    with work.dice(faces) as dice:
        ruled = pick(dice, len(entries))
    picked = entries[ruled.result - 1]
    work.explain(picked, ruled.steps)
    work.say(f"Picked from a list of {len(entries)}: {picked}", secret=True)
    return {"picked": picked}


def _find(work: UnitOfWork, key: str) -> Roll:
    return work.read([roll_for(work.campaign, work.seat, key, whole=not work.by_player)])[0]


def _roll(work: UnitOfWork, roll: Roll, tape: str, warned: bool) -> ShownRoll:
    check_fields(roll, exclude={"campaign", "character", "repairs"})
    if tape:
        read(tape, roll.die)
    if not roll.secret:
        log.check_nothing_owed(roll.character_id)
    if roll.foolish:
        work.confirm("warned", warned, FOOLISH_WARNING)
    if work.preview:
        _explain_odds(work, roll)
        # If a preview judged typed dice, a player could try values to find a hidden difficulty.
        tape = ""
    if not roll.secret:
        log.enter(work, roll)
    log.land(work, roll, tape)
    return _finish(work, roll, "rolls")


def _finish(work: UnitOfWork, roll: Roll, verb: str) -> ShownRoll:
    work.save(roll)
    fell = f"{roll.tape}|{Outcome(roll.outcome).symbol} {roll.verdict}"
    fell += f", category {roll.category}" if roll.category else ""
    work.explain(fell, _steps(roll))
    typed = " (typed)" if roll.typed else ""
    work.say(f"{roll.character} {verb} {roll.skill}: {fell}{typed}", secret=_unseen(roll))
    return _answer(work, roll)


def _explain_odds(work: UnitOfWork, roll: Roll) -> None:
    check = roll.as_check
    odds = ", ".join(f"{outcome.label} {percent(p)}" for outcome, p in check.odds().items())
    working = Step(odds, details=tuple(step.text for step in _steps(roll)))
    work.explain(f"{roll.character}: BM {roll.bm}, Faith {figure(check.faith)}", [working])


def _steps(roll: Roll) -> list[Step]:
    return [Step(step["text"], step["house"]) for step in roll.working]


def _unseen(roll: Roll) -> bool:
    return roll.secret or roll.character.npc


def _answer(work: UnitOfWork, roll: Roll) -> ShownRoll:
    # The journal keeps the answer as JSON, for a repeated request.
    return {**shown(roll, whole=not work.by_player), "at": roll.at.isoformat()}
