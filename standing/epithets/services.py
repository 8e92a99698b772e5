from collections.abc import Sequence
from typing import TypedDict

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.journal.actions import action
from campaign.core.journal.for_players import notice, own_character
from campaign.core.journal.notes import noted
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid
from campaign.core.rows import names
from rules.base_system import renown_points as rule
from rules.base_system.renown_points import Witnesses, in_words
from rules.steps import Step, listed
from standing.epithets.models import Epithet, PointAward


class Applied(TypedDict):
    epithet: str
    points: int
    unspent: int


@action("renown_points.award", "Renown Points awarded", Game.BASE)
def award_points(
    work: UnitOfWork,
    *,
    characters: Sequence[str],
    points: int,
    witnesses: Witnesses = Witnesses.DIRECT,
    reason: str = "",
    epithet: str = "",
    override: bool = False,
) -> None:
    """Give each character Renown Points, for their player to put on an epithet.

    If `epithet` names one, old or new, they go there instead. Players read `reason`. A deed with
    no witnesses is a 409 without `override`.
    """
    who = work.find_all(Character, characters, "characters")
    if not who:
        raise Invalid("Choose at least one character.", "characters")
    # A preview shows what the override would do, and asks for it.
    ruling = rule.earned(points, witnesses, override=override or work.preview)
    if witnesses is Witnesses.NONE:
        work.confirm("override", bool(ruling.result), rule.UNWITNESSED)
    work.say(noted(f"{in_words(points)} for {listed([c.name for c in who])}", reason, "reason"))

    placed = _put_on(work, who, epithet, points) if epithet.strip() else {}
    fields = {"points": points, "reason": reason, "witnesses": witnesses}
    unspent = 0 if placed else points
    awards = [work.new(PointAward, character=c, unspent=unspent, **fields) for c in who]
    notices, steps = [], list(ruling.steps)
    for character in who:
        row = placed.get(character.id)
        where = f"on “{row}”, which now has {row.points:,}" if row else "to put on an epithet"
        text = noted(f"{in_words(points)} {where}", reason, "reason")
        notices.append(notice(work, character.id, text))
        steps.append(Step(f"{character} is told: {text}"))
    work.save(*awards, *notices)
    work.explain(f"{in_words(points)}{' each' if who[1:] else ''}", steps)


@action("renown_points.apply", "Renown Points put on an epithet", Game.BASE, for_players=True)
def apply_points(
    work: UnitOfWork, *, character: str, epithet: str, points: int | None = None
) -> Applied:
    """Put unspent Renown Points, all of them by default, on an epithet: old or new, by its name.

    A player can do this for their own characters, and a GM for anybody.
    """
    who = own_character(work, character)
    awards = list(PointAward.objects.filter(character=who, unspent__gt=0).order_by("serial"))
    unspent = [award.unspent for award in awards]
    if not unspent:
        raise Invalid(f"{who} has no Renown Points left to put on an epithet.", "points")
    points = sum(unspent) if points is None else points
    drawn_on = []
    for award, left in zip(awards, rule.spend(unspent, points), strict=True):
        if left != award.unspent:
            award.unspent = left
            drawn_on.append(award)
    row = _put_on(work, [who], epithet, points)[who.id]
    text = f"{in_words(points)} on “{row}”, which now has {row.points:,}"
    work.save(*drawn_on, notice(work, who.id, text))
    work.say(f"{who} put {text}", to_player=True)
    work.explain(f"{who} puts {text}.")
    return {"epithet": row.name, "points": row.points, "unspent": sum(unspent) - points}


def _put_on(
    work: UnitOfWork, who: Sequence[Character], name: str, points: int
) -> dict[str, Epithet]:
    """Each character's epithet of this name, by the character's id, with the points added."""
    known = Epithet.objects.filter(character__in=who, archived=False, folded=names.fold(name))
    rows = {row.character_id: row for row in known}
    for character in who:
        if character.id not in rows:
            rows[character.id] = work.new(Epithet, character=character, name=name)
        rows[character.id].points += points
    try:
        work.save(*rows.values())
    except Invalid as refusal:
        raise Invalid(refusal.message, "epithet") from refusal
    return rows
