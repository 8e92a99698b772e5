from collections.abc import Sequence
from typing import Annotated, TypedDict

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Confirmed, Key, Omittable, Party
from campaign.core.journal.for_players import notice, own_character
from campaign.core.journal.notes import noted
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid
from campaign.core.rows import names
from rules.base_system import renown_points as rule
from rules.base_system.renown_points import Witnesses, in_words
from rules.steps import Step, listed
from standing.epithets.models import Epithet, PointAward

_USUAL = f"Usually 1 to {rule.USUAL_MOST}. Give more for a greater deed, or for more witnesses."
_PROOF = "Indirect witnesses did not see the deed, only proof of it, such as a trophy."
Seen = Annotated[Witnesses, Ask(help=_PROOF, initial=Witnesses.DIRECT, needed=True, chips=True)]


class Applied(TypedDict):
    epithet: str
    points: int
    unspent: int


@action("renown_points.award", "Renown Points awarded", Game.BASE)
def award_points(
    work: UnitOfWork,
    *,
    characters: Annotated[Party, Ask("Who")],
    points: Annotated[int, Ask("Renown Points", _USUAL, initial=1)],
    witnesses: Seen = Witnesses.DIRECT,
    reason: Annotated[str, Ask("For what", "The player reads this.")] = "",
    epithet: Annotated[str, Ask(help="Name a new or existing one, or let the player choose.")] = "",
    override: Confirmed = False,
) -> None:
    """Give each character Renown Points, for their player to put on an epithet.

    If `epithet` is given, the points go straight onto it. Players read `reason`. A deed with no
    witnesses is a 409, unless `override` is true.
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
    work: UnitOfWork,
    *,
    character: Key,
    epithet: Annotated[str, Ask(help="One that they have, or a new one.")],
    points: Annotated[Omittable[int], Ask("Renown Points", needed=True)] = None,
) -> Applied:
    """Put unspent Renown Points on a new or existing epithet. By default, all are spent.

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
    """Add the points to each character's epithet of this name. Returns them by character id."""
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
