from collections.abc import Sequence
from typing import TypedDict

from campaign.campaigns.models import Game
from campaign.cast.models import CastMember, Character
from campaign.journal.act import Act, check_fields
from campaign.journal.actions import action
from campaign.journal.notes import noted
from campaign.places.models import Location
from campaign.refusals import Conflict
from rules import witness as rule
from rules.steps import Step, counted, listed
from rules.witness import Conduct, KnownAs, Scenario, Severity, TimeOfDay
from standing.review.evidence import EVIDENCE, EvidenceSource
from standing.witness.evidence import revealed_deeds
from standing.witness.hints import hints
from standing.witness.house_rules import REPEATS
from standing.witness.models import Conditions, Deed, OpenDeed, Witness
from standing.witness.queries import came_out, groups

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
    act: Act,
    *,
    character: str,
    location: str,
    deed_type: str,
    scenario: Scenario,
    time: TimeOfDay = TimeOfDay.DAY,
    severity: Severity = Severity.MINOR,
    actions: Sequence[Conduct] = (),
    creatures: int = 0,
    reputation: KnownAs = KnownAs.UNKNOWN,
    roll: int | None = None,
    note: str = "",
) -> Rolled:
    """Roll in secret for witnesses, or give the d100 as `roll`. No player learns anything.

    The scenario alone sets the baseline. A modifier that is left out adds nothing.
    """
    circumstances = rule.Circumstances(
        scenario, time, severity, frozenset(actions), creatures, reputation
    )
    deed = act.new(
        Deed,
        character=act.find(Character, character, "character"),
        location=act.find(Location, location, "location"),
        deed_type=deed_type,
        scenario=scenario,
        time=time,
        severity=severity,
        actions=[conduct for conduct in Conduct if conduct in actions],
        creatures=creatures,
        reputation=reputation,
        note=note,
        date=act.entry.date,
    )
    deed.clean()
    check_fields(deed, exclude={"campaign", "character", "location", "earlier", "probability"})
    deed.earlier, history = _earlier(act, deed)
    figure = rule.probability(circumstances, deed.earlier, REPEATS.read(act))
    deed.probability = figure.result
    act.say(noted(str(deed), note, "note"), secret=True)
    act.explain(f"Witness Probability: {deed.probability}%", figure.steps)
    if history:
        act.explain(f"{deed.character} has done this here before", history)
    if act.preview and (worth_a_look := hints(act.campaign, deed)):
        act.explain("Yours to judge", worth_a_look)

    told = Rolled(
        id=None,
        earlier=deed.earlier,
        probability=deed.probability,
        odds=rule.odds(deed.probability),
        roll=None,
        witnessed=None,
    )
    act.foresee(told)
    with act.dice(None if roll is None else [roll], "roll") as dice:
        sighting = rule.roll(deed.probability, dice)
    deed.roll, deed.witnessed = sighting.result.roll, sighting.result.witnessed
    act.save(deed, *([act.new(OpenDeed, deed=deed)] if deed.witnessed else []))

    verdict = "seen" if deed.witnessed else "unseen"
    waits = [Step("It waits in Loose ends.")] if deed.witnessed else []
    act.explain(verdict.title(), [*sighting.steps, *waits, Step("No player is told anything.")])
    rolled = f"{deed} was {verdict} ({deed.roll} against {deed.probability}%)"
    act.say(noted(rolled, note, "note"), secret=True)
    key = None if act.preview else deed.key
    return {**told, "id": key, "roll": deed.roll, "witnessed": deed.witnessed}


def _earlier(act: Act, deed: Deed) -> tuple[int, list[Step]]:
    """How many deeds this one repeats, and a few lines about them."""
    group = next((g for g in groups(act.campaign) if deed.folded in g.members), None)
    alike = Deed.objects.filter(
        character=deed.character,
        location=deed.location,
        folded__in=group.members if group else [deed.folded],
    )
    # Each deed read the last of its own type, so the last of each type stands for them all.
    if not act.read(alike.order_by("-folded", "-serial").distinct("folded")):
        return 0, []
    latest = alike.order_by("-serial").annotate(revealed=came_out(act.campaign))[:EARLIER_SHOWN]
    steps = []
    for each in latest:
        fate = "seen" if each.witnessed else "came out later" if each.revealed else "unseen"
        steps.append(Step(f"{each.date}: {each.deed_type}, {fate}."))
    count = alike.count()
    if count > len(steps):
        steps.append(Step(f"And {count - len(steps):,} before that."))
    if group:
        act.read([group])
        steps.append(Step(f"The deeds in the group {group} count together."))
    return count, steps


@action("deed.witnesses", "Witnesses named", Game.CODEX)
def name_witnesses(act: Act, *, deed: str, witnesses: Sequence[str]) -> None:
    """Say who saw a deed, in place of whoever was named before. No player learns anything."""
    seen = _witnessed(act, deed)
    named = {row.member_id: row for row in act.read(Witness.objects.filter(deed=seen))}
    members = act.find_all(CastMember, witnesses, "witnesses", live=False)
    act.delete(*(named[member] for member in named.keys() - {m.id for m in members}))
    act.save(*(act.new(Witness, deed=seen, member=m) for m in members if m.id not in named))
    who = listed([member.name for member in members]) or "nobody yet named"
    act.say(f"{seen} was seen by {who}", secret=True)


@action("deed.close", "Deed closed or reopened", Game.CODEX)
def close_deed(act: Act, *, deed: str, closed: bool = True) -> None:
    """Take a witnessed deed out of Loose ends, or put it back. It still counts for repeats."""
    seen = _witnessed(act, deed)
    waiting = list(OpenDeed.objects.filter(deed=seen))
    if closed != bool(waiting):
        raise Conflict(f"This deed is already {'closed' if closed else 'open'}.")
    if closed:
        act.delete(*waiting)
    else:
        act.create(OpenDeed, deed=seen)
    act.say(f"{'Closed' if closed else 'Reopened'} {seen}", secret=True)


@action("deed.conditions", "The scene's time and crowd", Game.CODEX)
def set_conditions(
    act: Act, *, scenario: Scenario, time: TimeOfDay = TimeOfDay.DAY, creatures: int = 0
) -> None:
    """Set the time and crowd that the GM's form for a deed starts from."""
    rule.check_creatures(creatures)
    row = Conditions.objects.filter(campaign=act.campaign).first() or act.new(Conditions)
    row.scenario, row.time, row.creatures, row.touched = scenario, time, creatures, act.entry.serial
    act.save(row)
    about = f"; {counted(creatures, 'magical creature')}" if creatures else ""
    act.say(f"The scene: {time.label}; {scenario.label}{about}")


def find_deed(act: Act, key: str) -> Deed:
    """With its character and place, so that the journal's filters find the entry by them."""
    deed = act.find(Deed, key)
    act.read([deed.character, deed.location])
    return deed


def _witnessed(act: Act, key: str) -> Deed:
    deed = find_deed(act, key)
    if not deed.witnessed:
        raise Conflict("Nobody saw this deed.")
    return deed
