from collections.abc import Sequence
from typing import NotRequired

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.journal.actions import action
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid
from campaign.world.cast.models import CastMember
from rules.steps import Illegal
from standing.awards.favors.services import favor_award
from standing.awards.gifts.services import gift_award
from standing.awards.quests.services import quest_award
from standing.awards.services import Award, grant
from standing.records.services import MOST_TARGETS, Changes, TargetLine, change_of

_WORTHS = ("points", "level", "tier", "favor", "gift", "quest")


class MixedLine(TargetLine):
    """One target, and either what the GM judges the act worth or something from its entry."""

    favor: NotRequired[str]
    gift: NotRequired[str]
    quest: NotRequired[str]


@action("standing.mixed", "Several awards at once", Game.CODEX)
def record_mixed(
    work: UnitOfWork,
    *,
    characters: Sequence[str],
    lines: Sequence[MixedLine],
    note: str = "",
    confirm_hated: bool = False,
    override: bool = False,
) -> Changes:
    """One act with several targets, each with one of points, level, tier, favor, gift, quest."""
    if not 1 <= len(lines) <= MOST_TARGETS:
        raise Invalid(f"One act has 1 to {MOST_TARGETS} targets.", "lines")
    who, awards = work.find_all(Character, characters, "characters"), []
    for n, line in enumerate(lines):
        try:
            awards.append(_award(work, who, line, override))
        except (Illegal, Invalid) as broken:
            raise Invalid(broken.message, f"lines.{n}.{broken.field}") from broken
    return grant(work, who, awards, note, confirm_hated)


def _award(work: UnitOfWork, who: Sequence[Character], line: MixedLine, override: bool) -> Award:
    given = [worth for worth in _WORTHS if line.get(worth) is not None]
    if len(given) != 1:
        raise Invalid("Give exactly one of points, level, tier, favor, gift and quest.", "points")
    if line.get("score") is not None and given != ["tier"]:
        raise Invalid("A score goes with a direct tier.", "score")
    target, effect = line["target"], line.get("effect")
    if "favor" in given:
        return favor_award(work, who, line["favor"], target, effect)
    if "gift" in given:
        return gift_award(work, who, line["gift"], target, effect)
    if "quest" in given:
        return quest_award(work, who, line["quest"], target, effect, override)
    whom, change, level = (
        work.find(CastMember, target, "target"),
        change_of(line),
        line.get("level"),
    )
    return Award(whom, change, f"with {whom}, {f'{level.label} ' if level else ''}{change}")
