from collections.abc import Sequence
from typing import NotRequired, TypedDict

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.journal.actions import AFTER_ACTION, action
from campaign.core.journal.notes import noted
from campaign.core.journal.unit_of_work import BEFORE_WRITING, UnitOfWork
from campaign.core.refusals import Invalid
from campaign.world.cast.models import CastMember
from campaign.world.merging.services import BEFORE_MERGING
from rules.standing.tiers import Change, Effect, Level, Tier, exactly
from rules.steps import Illegal, Ruling, Step, listed
from standing.records.knock_on import explain_changes, note_standings
from standing.records.ledger import Ledger, Move, holders_of
from standing.records.merging import choose_standings
from standing.records.models import HIGHEST_SCORE, MOST_POINTS, Pin

MOST_TARGETS = 20

BEFORE_WRITING.add(note_standings)
AFTER_ACTION.add(explain_changes)
BEFORE_MERGING.add(choose_standings)


class TargetLine(TypedDict):
    """One target, and what the act is worth to it: points, a level of the chart, or a tier."""

    target: str
    points: NotRequired[int | None]
    level: NotRequired[Level | None]
    tier: NotRequired[Tier | None]
    score: NotRequired[int | None]
    effect: NotRequired[Effect | None]


class Moved(TypedDict):
    character: str
    target: str
    tier: Tier
    score: int | None
    # Present where the act was toward a secret member, so that the record has not moved.
    held: NotRequired[bool]


class Changes(TypedDict):
    changes: list[Moved]


@action("standing.change", "Standing changed", Game.CODEX)
def change_standing(
    work: UnitOfWork,
    *,
    characters: Sequence[str],
    target: str,
    points: int | None = None,
    level: Level | None = None,
    tier: Tier | None = None,
    score: int | None = None,
    effect: Effect | None = None,
    also: Sequence[TargetLine] = (),
    note: str = "",
    confirm_hated: bool = False,
) -> Changes:
    """Record one act for each character. `also` has further targets, each at its own value."""
    first = TargetLine(
        target=target, points=points, level=level, tier=tier, score=score, effect=effect
    )
    lines = [first, *also]
    if len(lines) > MOST_TARGETS:
        raise Invalid(f"One act can have at most {MOST_TARGETS} targets.", "also")
    who = work.find_all(Character, characters, "characters")
    places = ["", *(f"also.{n}." for n in range(len(also)))]
    targets = [
        work.find(CastMember, line["target"], f"{place}target")
        for line, place in zip(lines, places, strict=True)
    ]
    ledger = Ledger(work, who, targets)
    told = []
    for line, place, whom in zip(lines, places, targets, strict=True):
        try:
            change = change_of(line)
            for character in who:
                ledger.apply(character, whom, change)
        except Illegal as broken:
            raise Invalid(broken.message, f"{place}{broken.field}") from broken
        chart = line.get("level")
        told.append(f"{whom}, {chart.label} {change}" if chart else f"{whom}, {change}")
    work.say(noted(f"{listed([c.name for c in who])} with {'; with '.join(told)}", note, "note"))
    return changes(ledger.close(confirm_hated=confirm_hated))


@action("standing.override", "Standing overridden", Game.CODEX)
def override_standing(
    work: UnitOfWork,
    *,
    character: str,
    target: str,
    tier: Tier,
    score: int = 0,
    reason: str,
    version: int | None = None,
    confirm_hated: bool = False,
) -> Changes:
    """Correct a record by hand, outside the rules. Besides undo, only this can lift Hated."""
    if not reason.strip():
        raise Invalid("Say why, for the journal.", "reason")
    _check_score(score)
    who = work.find(Character, character, "character")
    whom = work.find(CastMember, target, "target")
    ledger = Ledger(work, [who], [whom])
    work.expect(ledger.record(who, whom), version)
    result = exactly(tier, score, ledger.caps)
    by_hand = Ruling(result, (Step("Set by hand, outside the rules.", house=True),))
    move = ledger.move(who, whom, lambda _: by_hand)
    if move.before.locked and not result.locked:
        work.confirm("confirm_hated", confirm_hated, "This lifts Hated, which the rules never do.")
    work.say(noted(f"{who} with {move.holder}, set by hand to {result}", reason, "reason"))
    return changes(ledger.close(confirm_hated=confirm_hated))


@action("standing.pin", "Pinned or unpinned", Game.CODEX)
def pin_target(work: UnitOfWork, *, target: str, pinned: bool = True) -> None:
    """Keep a target on the Table's grid, or let it go."""
    (holder,) = holders_of(work, [work.find(CastMember, target, "target")], "target").values()
    pins = work.read(Pin.objects.filter(target=holder))
    if not pinned:
        work.delete(*pins)
    elif not pins:
        work.create(Pin, target=holder)
    work.say(f"{'Pinned' if pinned else 'Unpinned'} {holder}")


def changes(moves: Sequence[Move]) -> Changes:
    """What a service that moved records answers."""
    return {"changes": [_moved(move) for move in moves]}


def _moved(move: Move) -> Moved:
    moved = Moved(
        character=move.character.key,
        target=move.holder.key,
        tier=move.after.tier,
        score=move.after.shown_score,
    )
    return {**moved, "held": True} if move.held else moved


def change_of(line: TargetLine) -> Change:
    points, level, tier = line.get("points"), line.get("level"), line.get("tier")
    score = line.get("score")
    if [points, level, tier].count(None) != 2:
        raise Illegal("Give exactly one of points, level and tier.", "points")
    if score is not None and tier is None:
        raise Illegal("A score goes with a direct tier.", "score")
    if points and abs(points) > MOST_POINTS:
        raise Illegal(f"One act is worth at most {MOST_POINTS:,} points either way.", "points")
    _check_score(score or 0)
    return Change(
        level.points if level else points or 0, tier, score, line.get("effect"), judged=True
    )


def _check_score(score: int) -> None:
    if score > HIGHEST_SCORE:
        raise Illegal(f"A score can be set to at most {HIGHEST_SCORE:,}.", "score")
