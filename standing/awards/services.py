"""Every award goes through `award`. The actions differ only in how they describe its lines."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NotRequired, TypedDict, Unpack, cast

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Confirmed, Key, Omittable, Party
from campaign.core.journal.notes import noted
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid
from campaign.core.rows.keys import key_of
from campaign.world.calendar.effects import CALENDAR_EFFECTS, CalendarEffect
from campaign.world.cast.models import CastMember
from campaign.world.merging.services import BEFORE_MERGING
from rules.standing.tiers import Change, Effect, Level, Tier, exactly
from rules.steps import Illegal, Step, listed
from standing.awards.gifts import gift_award
from standing.awards.merging import pool_gifts_and_quests
from standing.awards.models import Award, Favor, Quest
from standing.awards.quests import announce_seasons, quest_award
from standing.changes.ledger import Changes, Ledger
from standing.records.house_rules import CAPS
from standing.records.models import MOST_POINTS, check_typed_score
from standing.tracking.reasons import Reason

MOST_TARGETS = 20

BEFORE_MERGING.add(pool_gifts_and_quests)
CALENDAR_EFFECTS.add(CalendarEffect(announce_seasons, Game.CODEX))

Who = Annotated[Party, Ask("Who")]
Note = Annotated[str, Ask("What happened (GM only)")]
HelpOrHarm = Annotated[
    Omittable[Effect], Ask(help="By default, a gain counts as help and a loss as harm.")
]


class OwnValue(TypedDict):
    """The part of a line in which the GM gives the value: points, a level or a tier."""

    target: Key
    points: NotRequired[Annotated[Omittable[int], Ask(help="Negative for a loss. Up to 10^9.")]]
    level: NotRequired[Omittable[Level]]
    tier: NotRequired[Omittable[Tier]]
    score: NotRequired[Annotated[Omittable[int], Ask(help="With `tier`; 0 by default.")]]
    effect: NotRequired[HelpOrHarm]


class AwardLine(OwnValue):
    """One target, with either the GM's own value or a favor, gift or quest from its lists."""

    favor: NotRequired[Key]
    gift: NotRequired[Annotated[str, Ask(help="Its name.")]]
    quest: NotRequired[Key]


@action("standing.mixed", "Several awards at once", Game.CODEX)
def record_awards(
    work: UnitOfWork,
    *,
    characters: Who,
    lines: Annotated[Sequence[AwardLine], Ask(most=MOST_TARGETS)],
    note: Note = "",
    reason: Reason = "",
    confirm_hated: Confirmed = False,
    override: Confirmed = False,
) -> Changes:
    """Record one act with 1 to 20 targets.

    Each line has exactly one of `points`, `level`, `tier`, `favor`, `gift` and `quest`.
    """
    if not 1 <= len(lines) <= MOST_TARGETS:
        raise Invalid(f"Name from 1 to {MOST_TARGETS} targets.", "lines")
    numbered = {f"lines.{n}.": line for n, line in enumerate(lines)}
    return award(work, characters, numbered, note, reason, confirm_hated, override)


@action("standing.change", "Standing changed", Game.CODEX)
def change_standing(
    work: UnitOfWork,
    *,
    characters: Who,
    also: Annotated[Sequence[OwnValue], Ask(most=MOST_TARGETS)] = (),
    note: Note = "",
    reason: Reason = "",
    confirm_hated: Confirmed = False,
    **first: Unpack[OwnValue],
) -> Changes:
    """Change Standing by `points`, by a `level` of the chart, or straight to a `tier`.

    `also` has up to 19 more targets, each with its own value. `note` is the GM's own. `reason`
    is read by the players who are told of the change.
    """
    if len(also) >= MOST_TARGETS:
        raise Invalid(f"One act can have at most {MOST_TARGETS} targets.", "also")
    lines = {"": first} | {f"also.{n}.": line for n, line in enumerate(also)}
    return award(work, characters, cast("dict[str, AwardLine]", lines), note, reason, confirm_hated)


@action("favor.apply", "Listed favor or Wrongdoing", Game.CODEX)
def apply_favor(
    work: UnitOfWork,
    *,
    characters: Who,
    favor: Key,
    target: Key = "",
    effect: HelpOrHarm = None,
    note: Note = "",
    reason: Reason = "",
    confirm_hated: Confirmed = False,
) -> Changes:
    """Record a listed favor or Wrongdoing. For an Affiliation's, `target` may name a member."""
    line = AwardLine(target=target, favor=favor, effect=effect)
    return award(work, characters, {"": line}, note, reason, confirm_hated)


@action("gift.give", "Gift given", Game.CODEX)
def give_gift(
    work: UnitOfWork,
    *,
    characters: Who,
    target: Key,
    gift: Annotated[str, Ask(help="Its name, in any case or spacing.")],
    effect: HelpOrHarm = None,
    note: Note = "",
    reason: Reason = "",
) -> Changes:
    """Give an Individual a gift. One that is not on their list changes nothing."""
    line = AwardLine(target=target, gift=gift, effect=effect)
    return award(work, characters, {"": line}, note, reason)


@action("quest.complete", "Quest handed in", Game.CODEX)
def complete_quest(
    work: UnitOfWork,
    *,
    characters: Who,
    quest: Key,
    target: Key = "",
    effect: HelpOrHarm = None,
    note: Note = "",
    reason: Reason = "",
    override: Confirmed = False,
) -> Changes:
    """Hand in a quest. For an Affiliation's, `target` may name a member.

    If the quest is closed to any of the characters, the answer is a 409 whose `refused` says to
    whom, why and until when. `override` hands it in anyway.
    """
    line = AwardLine(target=target, quest=quest, effect=effect)
    return award(work, characters, {"": line}, note, reason, override=override)


def award(
    work: UnitOfWork,
    characters: Sequence[str],
    lines: Mapping[str, AwardLine],
    note: str,
    reason: str,
    confirm_hated: bool = False,
    override: bool = False,
) -> Changes:
    """Work out what each line is worth, and grant it. A line's key prefixes a refusal's field."""
    who, awards = work.find_all(Character, characters, "characters"), []
    for prefix, line in lines.items():
        try:
            awards.append(_worth_of(work, who, line, override))
        except (Illegal, Invalid) as broken:
            raise Invalid(broken.message, f"{prefix}{broken.field}") from broken
    return grant(work, who, awards, note, reason, confirm_hated)


def grant(
    work: UnitOfWork,
    who: Sequence[Character],
    awards: Sequence[Award],
    note: str,
    reason: str,
    confirm_hated: bool,
) -> Changes:
    """Apply each award to each character, in order."""
    summary = "; ".join(each.summary for each in awards)
    work.say(noted(f"{listed([character.name for character in who])} {summary}", note, "note"))
    moving = [(each, each.change) for each in awards if each.change]
    ledger = Ledger(work, who, [each.target for each, _ in moving])
    for each, change in moving:
        for character in who:
            try:
                move = ledger.apply(character, each.target, change)
            except Illegal as broken:
                raise Invalid(f"{each.target}: {broken.message}") from broken
            move.steps[:0] = each.steps.get(character.id, ())
    return ledger.close(confirm_hated=confirm_hated, reason=reason)


def change_of(line: OwnValue) -> Change:
    points, level, tier = line.get("points"), line.get("level"), line.get("tier")
    if [points, level, tier].count(None) != 2:
        raise Illegal("Give just one of these: points, a level or a tier.", "points")
    if points and abs(points) > MOST_POINTS:
        raise Illegal(f"One act can gain or lose at most {MOST_POINTS:,} points.", "points")
    points = level.points if level else points or 0
    return Change(points, tier, line.get("score"), line.get("effect"), judged=True)


def _worth_of(work: UnitOfWork, who: Sequence[Character], line: AwardLine, override: bool) -> Award:
    ways = ("points", "level", "tier", "favor", "gift", "quest")
    if sum(line.get(way) is not None for way in ways) != 1:
        raise Invalid("Give just one value: points, a level, a tier or a listed item.", "points")
    if line.get("score") is not None and not line.get("tier"):
        raise Invalid("A score needs a tier to go with it.", "score")
    target, effect = line["target"], line.get("effect")
    if "favor" in line:
        favor = work.find(Favor, line["favor"], "favor")
        whom = _owner_or_member(work, favor.target_id, target, "favor")
        # Its kind decides whether it is help or harm, even if it is worth no points.
        change = favor.change(effect or (Effect.HARMED if favor.is_wrongdoing else Effect.HELPED))
        step = Step(f"“{favor}” is listed as a {favor.get_kind_display()}: {change}.")
        return Award(whom, change, f"with {whom}, “{favor}”, {change}", {c.id: [step] for c in who})
    if "gift" in line:
        return gift_award(work, who, line["gift"], target, effect)
    if "quest" in line:
        quest = work.find(Quest, line["quest"], "quest")
        if not quest.target_id:
            raise Invalid(f"“{quest}” has no giver to hand it in to.", "quest")
        whom = _owner_or_member(work, quest.target_id, target, "quest")
        return quest_award(work, who, quest, whom, effect, override)
    whom, change = work.find(CastMember, target, "target"), change_of(line)
    if change.tier and change.score:
        check_typed_score(change.score)
        exactly(change.tier, change.score, CAPS.read(work))
    size = f"{level.label} " if (level := line.get("level")) else ""
    return Award(whom, change, f"with {whom}, {size}{change}")


def _owner_or_member(work: UnitOfWork, owner_id: str, target: str, field: str) -> CastMember:
    """Whom a listed favor or quest was done for: the list's owner, unless `target` is given."""
    whom = work.find(CastMember, target or key_of(owner_id), "target")
    if owner_id not in (whom.id, whom.holder_id):
        raise Invalid(f"Neither {whom} nor their Affiliation lists that {field}.", field)
    return whom
