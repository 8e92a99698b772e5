"""Giving a gift. Only one that is on the receiver's list awards points."""

from collections.abc import Sequence

from django.db.models import Count

from campaign.core.characters.models import Character
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, Invalid
from campaign.core.rows import names
from campaign.core.rows.models import NAME_LENGTH
from campaign.world.cast.models import CastMember
from rules.standing.tiers import Change, Effect
from rules.steps import Step, counted, listed
from standing.awards.models import Award, Gift, Giving
from standing.awards.queries import gift_list


def gift_award(
    work: UnitOfWork, who: Sequence[Character], gift: str, target: str, effect: Effect | None
) -> Award:
    name = names.tidy(gift)
    if not 1 <= len(name) <= NAME_LENGTH:
        raise Invalid(f"Type the gift's name, in at most {NAME_LENGTH} characters.", "gift")
    whom = work.find(CastMember, target, "target")
    if whom.is_affiliation:
        raise Invalid(f"Only an Individual has a gift list. Name a member of {whom}.", "target")
    if whom.dead:
        raise Conflict(f"{whom} is dead.", "target")

    wanted = {each.folded: each for each in gift_list(whom)}
    if found := wanted.get(names.fold(name)):
        change = Change(found.points, effect=effect)
        return Award(whom, change, f"gave {whom} “{found}”, {change}", _count(work, who, found))
    has = listed([each.name for each in wanted.values()], most=8)
    steps = [Step(f"The list has {has}.")] if has else []
    work.explain(f"“{name}” is not on {whom}'s gift list, so it awards nothing.", steps)
    # The GM may still count it as help or harm, although it is worth no points.
    nothing = Change(effect=effect) if effect else None
    return Award(whom, nothing, f"gave {whom} “{name}”, which is not on the list: no award")


def _count(work: UnitOfWork, who: Sequence[Character], gift: Gift) -> dict[str, list[Step]]:
    work.read([gift])
    work.save(*(work.new(Giving, gift=gift, character=character) for character in who))
    times = dict(gift.givings.values_list("character").annotate(Count("id")))
    return {
        c.id: [
            Step(f"“{gift}” is on the list. {c} has now given it {counted(times[c.id], 'time')}.")
        ]
        for c in who
    }
