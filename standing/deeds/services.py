from collections.abc import Sequence
from typing import Annotated, TypedDict

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Key
from campaign.core.journal.notes import noted
from campaign.core.journal.unit_of_work import UnitOfWork, check_fields
from campaign.core.refusals import Conflict
from campaign.world.cast.models import CastMember
from campaign.world.places.models import Location
from rules.standing import witness as rule
from rules.standing.witness import Conduct, KnownAs, Scenario, Severity, TimeOfDay
from rules.steps import Step, counted, listed
from standing.deeds.evidence import revealed_deeds
from standing.deeds.hints import hints
from standing.deeds.house_rules import REPEATS
from standing.deeds.models import Conditions, Deed, OpenDeed, Witness
from standing.deeds.queries import came_out, groups
from standing.reputation.review.evidence import EVIDENCE, EvidenceSource

EARLIER_SHOWN = 3

EVIDENCE.add(EvidenceSource(revealed_deeds, Game.CODEX))


class Rolled(TypedDict):
    # Null in a preview, as are `roll` and `witnessed` unless the roll was typed.
    id: str | None
    earlier: int
    probability: int
    # How many rolls in 100 would be seen.
    odds: int
    roll: int | None
    witnessed: bool | None


@action("deed.record", "Secret deed", Game.CODEX)
def record_deed(
    work: UnitOfWork,
    *,
    character: Key,
    location: Key,
    deed_type: str,
    scenario: Scenario,
    time: TimeOfDay = TimeOfDay.DAY,
    severity: Severity = Severity.MINOR,
    actions: Annotated[Sequence[Conduct], Ask(most=20)] = (),
    creatures: int = 0,
    reputation: KnownAs = KnownAs.UNKNOWN,
    roll: Annotated[int | None, Ask(help="1 to 100.")] = None,
    note: str = "",
) -> Rolled:
    """Roll in secret for witnesses, or give the d100 as `roll`. No player learns anything.

    The scenario alone sets the baseline. A modifier that is left out adds nothing.
    """
    circumstances = rule.Circumstances(
        scenario, time, severity, frozenset(actions), creatures, reputation
    )
    deed = work.new(
        Deed,
        character=work.find(Character, character, "character"),
        location=work.find(Location, location, "location"),
        deed_type=deed_type,
        scenario=scenario,
        time=time,
        severity=severity,
        actions=[conduct for conduct in Conduct if conduct in actions],
        creatures=creatures,
        reputation=reputation,
        note=note,
        date=work.entry.date,
    )
    deed.clean()
    check_fields(deed, exclude={"campaign", "character", "location", "earlier", "probability"})
    deed.earlier, history = _earlier(work, deed)
    figure = rule.probability(circumstances, deed.earlier, REPEATS.read(work))
    deed.probability = figure.result
    work.say(noted(str(deed), note, "note"), secret=True)
    work.explain(f"Witness Probability: {deed.probability}%", figure.steps)
    if history:
        work.explain(f"{deed.character} has done this here before", history)
    if work.preview and (worth_a_look := hints(work.campaign, deed)):
        work.explain("You may want to change these", worth_a_look)

    told = Rolled(
        id=None,
        earlier=deed.earlier,
        probability=deed.probability,
        odds=rule.odds(deed.probability),
        roll=None,
        witnessed=None,
    )
    work.foresee(told)
    with work.dice(None if roll is None else [roll], "roll") as dice:
        sighting = rule.roll(deed.probability, dice)
    deed.roll, deed.witnessed = sighting.result.roll, sighting.result.witnessed
    work.save(deed, *([work.new(OpenDeed, deed=deed)] if deed.witnessed else []))

    verdict = "seen" if deed.witnessed else "unseen"
    waits = [Step("It stays in Loose ends until you close it.")] if deed.witnessed else []
    work.explain(verdict.title(), [*sighting.steps, *waits, Step("No player is told anything.")])
    rolled = f"{deed} was {verdict} ({deed.roll} against {deed.probability}%)"
    work.say(noted(rolled, note, "note"), secret=True)
    key = None if work.preview else deed.key
    return {**told, "id": key, "roll": deed.roll, "witnessed": deed.witnessed}


def _earlier(work: UnitOfWork, deed: Deed) -> tuple[int, list[Step]]:
    """How many deeds this one repeats, and a few lines about them."""
    group = next((g for g in groups(work.campaign) if deed.folded in g.members), None)
    alike = Deed.objects.filter(
        character=deed.character,
        location=deed.location,
        folded__in=group.members if group else [deed.folded],
    )
    # Each deed already depends on the one before it, so reading the latest of each type is enough.
    if not work.read(alike.order_by("-folded", "-serial").distinct("folded")):
        return 0, []
    latest = alike.order_by("-serial").annotate(revealed=came_out(work.campaign))[:EARLIER_SHOWN]
    steps = []
    for each in latest:
        fate = "seen" if each.witnessed else "came out later" if each.revealed else "unseen"
        steps.append(Step(f"{each.date}: {each.deed_type}, {fate}."))
    count = alike.count()
    if count > len(steps):
        steps.append(Step(f"And {count - len(steps):,} before that."))
    if group:
        work.read([group])
        steps.append(Step(f"Deeds in the group {group} count as repeats of each other."))
    return count, steps


@action("deed.witnesses", "Witnesses named", Game.CODEX)
def name_witnesses(
    work: UnitOfWork,
    *,
    deed: Key,
    witnesses: Annotated[Sequence[Key], Ask(among=CastMember, blank=True)],
) -> None:
    """Say who saw a deed, in place of whoever was named before. No player learns anything."""
    seen = _witnessed(work, deed)
    named = {row.member_id: row for row in work.read(Witness.objects.filter(deed=seen))}
    members = work.find_all(CastMember, witnesses, "witnesses", live=False)
    work.delete(*(named[member] for member in named.keys() - {m.id for m in members}))
    work.save(*(work.new(Witness, deed=seen, member=m) for m in members if m.id not in named))
    who = listed([member.name for member in members]) or "somebody not yet named"
    work.say(f"{seen} was seen by {who}", secret=True)


@action("deed.close", "Deed closed or reopened", Game.CODEX)
def close_deed(work: UnitOfWork, *, deed: Key, closed: bool = True) -> None:
    """Take a witnessed deed out of Loose ends, or put it back. It still counts for repeats."""
    seen = _witnessed(work, deed)
    waiting = list(OpenDeed.objects.filter(deed=seen))
    if closed != bool(waiting):
        raise Conflict(f"This deed is already {'closed' if closed else 'open'}.")
    if closed:
        work.delete(*waiting)
    else:
        work.create(OpenDeed, deed=seen)
    work.say(f"{'Closed' if closed else 'Reopened'} {seen}", secret=True)


@action("deed.conditions", "The scene's time and crowd", Game.CODEX)
def set_conditions(
    work: UnitOfWork, *, scenario: Scenario, time: TimeOfDay = TimeOfDay.DAY, creatures: int = 0
) -> None:
    """Set the time and crowd that the GM's form for a deed starts from."""
    rule.check_creatures(creatures)
    row = Conditions.objects.filter(campaign=work.campaign).first() or work.new(Conditions)
    row.scenario, row.time, row.creatures, row.touched = (
        scenario,
        time,
        creatures,
        work.entry.serial,
    )
    work.save(row)
    about = f"; {counted(creatures, 'magical creature')}" if creatures else ""
    work.say(f"The scene: {time.label}; {scenario.label}{about}")


def find_deed(work: UnitOfWork, key: str) -> Deed:
    """Also reads its character and place, so that the journal can be filtered by them."""
    deed = work.find(Deed, key)
    work.read([deed.character, deed.location])
    return deed


def _witnessed(work: UnitOfWork, key: str) -> Deed:
    deed = find_deed(work, key)
    if not deed.witnessed:
        raise Conflict("Nobody saw this deed.")
    return deed
