"""A roll as its player may know it. The GM's pages pass `whole=True` to get the secrets too."""

from collections.abc import Sequence
from datetime import datetime
from typing import TypedDict

from django.db.models import Q, QuerySet, Sum

from campaign.core.campaigns.models import Campaign
from campaign.core.players.sections import Tab
from campaign.core.rows.keys import key_of
from campaign.core.rows.prepared import Columns, prepared
from rules.worgav.actions import Check, Outcome
from rules.worgav.dice import face_name, read
from worgav.rolls.models import Roll
from worgav.rolls.queries import BROKEN, CALLED, LOGGED, TALLIED, latest_rolls
from worgav.sections import section

LOG_LENGTH = 5


class Odds(TypedDict):
    M: float
    H: float
    h: float
    miss: float
    F: float


class RollStep(TypedDict):
    text: str
    house: bool


class Forecast(TypedDict):
    """A roll's odds. Anything that would give away a hidden difficulty is null, or left out."""

    bm: int
    die: int
    foolish: bool
    factor: float | None
    faith: float | None
    odds: Odds | None
    steps: list[RollStep]


class Fumbled(TypedDict):
    chain: str
    owed: bool
    # Null while the chain is owed, and where the fumble was turned into a miss.
    category: int | None
    effect: str
    from_book: bool
    repair_factor: float | None


class LoggedRoll(TypedDict):
    id: str
    character: str
    at: datetime | str
    date: str
    skill: str
    abilities: str
    action: str
    node: str
    target: str
    object: str
    repair: bool
    # Empty, and null, while the roll is only called for.
    tape: str
    faces: list[str]
    snake: float | None
    outcome: Outcome | None
    verdict: str
    typed: bool
    first_tape: str
    may_reroll: bool
    fumble: Fumbled | None
    xp: int
    banked: bool


class ShownRoll(LoggedRoll, Forecast):
    pass


class Log(TypedDict):
    tally: int
    rolls: list[LoggedRoll]


def odds_of(check: Check) -> Odds:
    mighty, heavy, hit, miss, fumble = map(float, check.odds().values())
    return Odds(M=mighty, H=heavy, h=hit, miss=miss, F=fumble)


def forecast(roll: Roll, *, whole: bool = False) -> Forecast:
    told = whole or not roll.hide_difficulty
    check = roll.as_check if told and roll.limits else None
    return {
        "bm": roll.bm,
        "die": roll.die,
        "foolish": roll.foolish,
        "factor": roll.factor if told else None,
        "faith": float(check.faith) if check else None,
        "odds": odds_of(check) if check else None,
        "steps": [
            {"text": step["text"], "house": step["house"]}
            for step in roll.working
            if told or not step["telling"]
        ],
    }


def line(roll: Roll) -> LoggedRoll:
    tape = read(roll.tape, roll.die) if roll.tape else None
    fumble: Fumbled = {
        "chain": roll.chain,
        "owed": roll.chain_owed,
        "category": roll.category,
        "effect": roll.effect,
        "from_book": roll.effect_from_book,
        "repair_factor": roll.repair_factor,
    }
    return {
        "id": roll.key,
        "character": key_of(roll.character_id),
        "at": roll.at,
        "date": roll.date,
        "skill": roll.skill,
        "abilities": roll.abilities,
        "action": roll.action,
        "node": roll.node,
        "target": roll.target,
        "object": roll.object,
        "repair": roll.repair,
        "tape": roll.tape,
        "faces": [face_name(face, roll.die) for face in tape.faces] if tape else [],
        "snake": float(tape.snake) if tape else None,
        "outcome": Outcome(roll.outcome) if roll.outcome else None,
        "verdict": roll.verdict,
        "typed": roll.typed,
        "first_tape": roll.first_tape,
        "may_reroll": roll.may_reroll,
        "fumble": fumble if roll.outcome == Outcome.FUMBLE else None,
        "xp": roll.xp,
        "banked": roll.banked,
    }


def shown(roll: Roll, *, whole: bool = False) -> ShownRoll:
    return {**line(roll), **forecast(roll, whole=whole)}


@prepared
def _due(characters: Sequence[str]) -> QuerySet[Roll]:
    due = CALLED | (LOGGED & Q(chain_owed=True)) | BROKEN
    return Roll.objects.filter(due, character__in=characters).order_by("-at", "-serial")


@section(
    "rolls_waiting",
    "rolls/waiting.html",
    watches=(Roll,),
    order=0,
    tab=Tab.NOW,
    calls=lambda name, rolls: f"{name} must roll",
)
def waiting(campaign: Campaign, characters: Sequence[str]) -> dict[str, list[LoggedRoll]]:
    """Rolls that the GM has called for, fumbles whose chain is owed, and what needs repair."""
    lines: dict[str, list[LoggedRoll]] = {character: [] for character in characters}
    for roll in _due(characters):
        lines[roll.character_id].append(line(roll))
    return lines


@prepared
def _tallies(campaign: Campaign, characters: Sequence[str]) -> Columns:
    tallied = Roll.objects.filter(TALLIED, campaign=campaign, character__in=characters)
    return tallied.values("character").annotate(xp_=Sum("xp")).values_list("character", "xp_")


@section("log", "rolls/latest.html", watches=(Roll,), order=6)
def logs(campaign: Campaign, characters: Sequence[str]) -> dict[str, Log]:
    tallies = dict(_tallies(campaign, characters))
    known = {each: Log(tally=tallies.get(each, 0), rolls=[]) for each in characters}
    for roll in latest_rolls(characters, LOG_LENGTH):
        known[roll.character_id]["rolls"].append(line(roll))
    return known
