"""Who joins a fight, and the names that players learn by seeing them there."""

from collections.abc import Sequence
from typing import Annotated, Any, TypedDict

from campaign.core.characters.models import Character
from campaign.core.characters.queries import the_party
from campaign.core.journal.arguments import Ask, Key
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid
from campaign.core.rows import names
from campaign.core.rows.models import NAME_LENGTH
from campaign.core.subjects.models import Subject, SubjectKind
from campaign.world.cast.models import CastMember, Kind
from campaign.world.knowledge.naming import mention
from campaign.world.party.queries import active_characters
from campaign.world.scene.queries import characters_present
from campaign.world.turn_order.lineup import LAST, Lineup
from campaign.world.turn_order.models import MOST_COMBATANTS, Combatant, Fight
from campaign.world.turn_order.queries import fighters_present, running_fight
from campaign.world.turn_order.running import Running
from rules.turn_order import read_group

_CAN_FIGHT = (SubjectKind.CHARACTER, SubjectKind.NPC, SubjectKind.INDIVIDUAL)
_LINES = "One on each line, such as “goblin × 4, 7 hp”. Add “+2” for a bonus to initiative."


class Joining(TypedDict, total=False):
    lines: Annotated[str, Ask("Others", _LINES, most=4_000)]
    subjects: Annotated[
        Sequence[Key], Ask("Individuals", among=CastMember, where={"kind": Kind.INDIVIDUAL})
    ]
    party: Annotated[bool, Ask("The party")]
    scene: Annotated[bool, Ask("The scene’s cast")]
    hidden: Annotated[bool, Ask("Hidden from players", "The party is never added hidden.")]


def join(fight: Running, joining: Joining) -> list[Combatant]:
    """Returns the newcomers, who are not yet saved. A subject that is there already is skipped."""
    there = {each.subject_id for each in fight.order}
    subjects = [each for each in _subjects(fight.work, joining) if each.id not in there]
    groups = [read_group(line) for line in joining.get("lines", "").splitlines() if line.strip()]
    if len(fight.order) + len(subjects) + sum(each.count for each in groups) > MOST_COMBATANTS:
        raise Invalid(f"A fight holds at most {MOST_COMBATANTS} combatants.", "lines")
    if any(len(group.name) > NAME_LENGTH for group in groups):
        raise Invalid(f"A name is at most {NAME_LENGTH} characters.", "lines")

    usual = _as_last_time(fight.work, subjects)
    wanted = [{"subject": each, **usual.get(each.id, {})} for each in subjects]
    for group in groups:
        typed = {"name": names.tidy(group.name), "number": LAST, "bonus": group.bonus}
        wanted += [{**typed, "hit_points": group.hit_points}] * group.count
    last = max((each.place for each in fight.order), default=0)
    new = [
        fight.work.new(Combatant, fight=fight.fight, place=place, **fields)
        for place, fields in enumerate(wanted, last + 1)
    ]
    for each in new:
        each.hidden = joining.get("hidden", False) and not each.in_party
    fight.order += new
    return new


def _subjects(work: UnitOfWork, joining: Joining) -> list[Subject]:
    keys = []
    if joining.get("party"):
        alive = active_characters(work.campaign)
        keys += [each.key for each in characters_present(work.campaign) if each in alive]
    if joining.get("scene"):
        keys += [each.key for each in fighters_present(work.campaign)]
    subjects = work.find_all(Subject, [*keys, *joining.get("subjects", ())], "subjects")
    for each in subjects:
        if each.archived:
            raise Invalid(f"{each.name} is archived. Restore it first.", "subjects")
        if each.kind not in _CAN_FIGHT:
            raise Invalid(f"{each.name} is not an Individual or a character.", "subjects")
    return subjects


def _as_last_time(work: UnitOfWork, subjects: Sequence[Subject]) -> dict[str, dict[str, Any]]:
    """By subject, its full hit points and its bonus in its latest fight."""
    earlier = Combatant.objects.filter(subject__in=subjects).order_by("subject", "-serial")
    return {
        each.subject_id or "": {"hit_points": each.hit_points, "bonus": each.bonus}
        for each in work.read(earlier.distinct("subject"))
    }


# For each model, the fields that decide who is shown whose name.
_SHOWING: dict[type, tuple[str, ...]] = {
    Fight: ("stage",),
    Combatant: ("subject_id", "hidden"),
    Character: ("archived", "npc"),
}


def introduce(work: UnitOfWork) -> None:
    """A name in the running fight goes into each wiki, so a later rename tells players nothing."""
    if not any(
        getattr(old, field, None) != getattr(new, field)
        for old, new in work.changes.values()
        for field in _SHOWING.get(type(new), ())
    ):
        return
    if fight := running_fight(work.campaign):
        seen = work.read(each for each in Lineup(fight).in_view if each.subject_id)
        party = the_party(work.campaign)
        mention(work, [(who.id, each.subject_id or "") for who in party for each in seen])
