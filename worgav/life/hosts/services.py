from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from campaign.core.campaigns.models import Game
from campaign.core.hooks import Hook
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Key, Name, Omittable
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.services import Saved
from campaign.core.refusals import Conflict, Denied, Invalid
from campaign.core.rows import names
from campaign.world.calendar.effects import CALENDAR_EFFECTS, CalendarEffect
from campaign.world.calendar.queries import today
from rules.steps import Step, counted
from rules.worgav import hosts as rule
from rules.worgav.actions import Outcome
from rules.worgav.dice import USUAL_DIE, face_name, figure
from rules.worgav.hosts import Body, Memory, Parting, Recovery
from rules.worgav.trials import ALL_SIX, may_reroll, trial
from worgav.champions.house_rules import ACTION_RULES
from worgav.champions.models import Champion, LearnedSkill
from worgav.champions.services import find_champion
from worgav.life.gear.services import BEFORE_FITTING
from worgav.life.guardians.events import Tried, finished_champion, owned, report, roll_check, tried
from worgav.life.hosts.house_rules import HOST_RULES
from worgav.life.hosts.models import Clone, Host, SkillMemory
from worgav.life.hosts.moving import download, host_of, pay_for, save_hosts, to_mascot
from worgav.life.hosts.queries import clones_of, marks_of, memories
from worgav.life.hosts.tables import INSANITY
from worgav.life.hosts.timers import pass_days
from worgav.life.peculiarities.services import due
from worgav.rolls.dice import MayReroll, TypedTape

CALENDAR_EFFECTS.add(CalendarEffect(pass_days, Game.WORGAV))

# Called before a Guardian parts from a host that is taken to be alive, and may refuse.
BEFORE_PARTING = Hook[[UnitOfWork, Champion]]()


@action("host.leave", "Host died or left", Game.WORGAV, for_players=True)
def leave_host(
    work: UnitOfWork,
    *,
    character: str,
    way: Parting = Parting.DEPARTURE,
    skill: Omittable[Key] = None,
    tape: TypedTape = "",
    reroll: MayReroll = True,
) -> Tried:
    """The Guardian goes into its mascot. A host that is still alive rolls to survive it.

    A player can choose a `departure`. Only a GM can record a `death` or a forced `separation`. A
    separation adds the level of one `skill`.
    """
    champion = finished_champion(work, character)
    host = _living_host(work, champion)
    if work.by_player and way is not Parting.DEPARTURE:
        raise Denied("Only a GM can rule that a host dies, or is forced from its Guardian.", "way")
    if work.by_player and (host.recovering or host.condition):
        # Otherwise a player could take one free scab after another until they liked the rolls.
        raise Conflict("Until this host has recovered, only the GM can let the Guardian leave it.")
    if skill and way is not Parting.SEPARATION:
        raise Invalid("Only a forced separation adds a skill.", "skill")
    answer: Tried = {}
    steps: tuple[Step, ...] = ()
    if way is Parting.DEATH:
        if tape:
            raise Invalid("A host that is dead makes no roll.", "tape")
        headline = "The host died"
    else:
        BEFORE_PARTING(work, champion)
        helps = skill and owned(work, LearnedSkill, champion, skill, "skill", archived=False)
        abilities = champion.abilities
        check = rule.survival(way, abilities, helps.level if helps else 0, ACTION_RULES.read(work))
        rolled = roll_check(work, check, tape, reroll=reroll and may_reroll(abilities, way.uses))
        fate = "died of" if rolled.result.outcome is Outcome.FUMBLE else "survived"
        check_name = "the separation" if way is Parting.SEPARATION else "the broken bond"
        answer, steps, headline = (
            tried(rolled.result),
            rolled.steps,
            f"The host {fate} {check_name}",
        )
    kept = to_mascot(work, {host: today(work.campaign)})[host]
    report(work, champion.character, f"{headline}. The Guardian is in the mascot", [*steps, *kept])
    return answer


@action("host.take", "New host", Game.WORGAV, for_players=True)
def take_host(
    work: UnitOfWork,
    *,
    character: str,
    body: Body,
    clone: Omittable[Key] = None,
    name: Name = "",
    age: Omittable[int] = None,
    price: Omittable[int] = None,
    tape: TypedTape = "",
    reroll: MayReroll = True,
    insanity: Omittable[int] = None,
    doomed: bool = False,
) -> Tried:
    """Bond with a new host, and roll on the Body Bank. A `clone` is the first at hand by default.

    A henchman is a 409 without `doomed`. `insanity` is the d10 to use if a coma calls for one.
    """
    champion, rules = finished_champion(work, character), HOST_RULES.read(work)
    who, host = champion.character, host_of(work, champion.character)
    if not host.in_mascot:
        raise Conflict(f"{who} has a host, and a Guardian has only one at a time.")
    if insanity is not None and not 1 <= insanity <= USUAL_DIE:
        raise Invalid(f"A d{USUAL_DIE} shows 1 to {USUAL_DIE}.", "insanity")
    if clone and body is not Body.CLONE:
        raise Invalid("Choose a clone only if the new host is a clone.", "clone")
    steps, which = [], body.label
    if body is Body.CLONE:
        twin = _clone_at_hand(work, champion, clone)
        twin.archived, name, age = True, name or host.name, twin.age
        work.save(twin)
    elif body is Body.HENCHMAN:
        dies = today(work.campaign).plus(rule.HENCHMAN_DAYS)
        work.confirm("doomed", doomed, f"A henchman cannot bear a Guardian, and dies on {dies}.")
        host.dies = dies.number
        steps.append(Step(f"The henchman will die on {dies}.", warning=True))
    else:
        paid = pay_for(work, who, body, price)
        steps, which = list(paid.steps), paid.result
    rule.check_age(body, age)
    host.in_mascot, host.body, host.name, host.age = False, body.value, names.tidy(name), age
    steps += download(work, who, kinetic=body is Body.CLONE or bool(rules.any_host_downloads))
    if body is not Body.CLONE:
        steps.append(Step("Nothing that this host knew is kept."))
    work.save(host)

    abilities = champion.abilities
    check = trial(abilities, ALL_SIX, rules.body_bank_factor, rules=ACTION_RULES.read(work))
    rolled = roll_check(work, check, tape, reroll=reroll and may_reroll(abilities, ALL_SIX))
    bank = rule.body_bank(rolled.result.outcome, rules)
    steps += [Step("The Body Bank roll decides recovery.", house=True), *rolled.steps, *bank.steps]
    steps += _wake(work, host, bank.result, insanity)
    due(work, who, "A new host")
    taken = f"Woke in a new host ({which}). Body Bank: {rolled.result.outcome.label}"
    report(work, who, taken, steps)
    return tried(rolled.result)


@action("host.rest", "Hours of recovery", Game.WORGAV)
def rest(work: UnitOfWork, *, character: str, hours: int = rule.RECOVERY_HOURS) -> None:
    """Let a new host recover for some hours. Advancing a day recovers it fully."""
    host = _living_host(work, find_champion(work, character))
    if not 1 <= hours <= rule.FULL_RECOVERY_HOURS:
        raise Invalid(f"Rest for 1 to {rule.FULL_RECOVERY_HOURS} hours.", "hours")
    if not host.recovering:
        raise Conflict("This host has finished recovering.")
    host.hours = min(rule.FULL_RECOVERY_HOURS, host.hours + hours)
    save_hosts(work, host)
    told = f"Recovered to {figure(host.skill)}% of skill, after {counted(host.hours, 'hour')}"
    report(work, host.character, told)


@action("host.edit", "Host edited", Game.WORGAV)
def edit_host(
    work: UnitOfWork, *, character: str, values: Mapping[str, Any], version: int | None = None
) -> Saved:
    """Change only the fields in `values`. Setting `condition` settles a coma or insanity."""
    host = _living_host(work, find_champion(work, character))
    work.expect(host, version)
    for name, value in values.items():
        setattr(host, name, str(value or "") if name == "body" else value)
    rule.check_age(Body.ORDINARY, host.age)
    if host.body != Body.HENCHMAN:
        host.dies = None
    elif host.dies is None:
        host.dies = today(work.campaign).number + rule.HENCHMAN_DAYS
    host.awaits_call &= "condition" not in values
    save_hosts(work, host)
    work.say(f"Edited the host of {host.character}", secret=host.character.npc)
    return {"id": character}


@action("host.memories", "Skills marked as kinetic or conceptual", Game.WORGAV)
def mark_memories(work: UnitOfWork, *, character: str, kinds: Mapping[str, Memory]) -> None:
    """Say what kind of memory each of these skills is, by its id. Only a kinetic one can fade."""
    champion = find_champion(work, character)
    who = champion.character
    marks = {mark.skill_id: mark for mark in work.read(marks_of([who]))}
    sheet = {row.key: (row, kind) for row, kind in memories([who], marks.values()).items()}
    if not kinds.keys() <= sheet.keys():
        raise Invalid(f"{who} has no such skill on the sheet.", "kinds")
    changed = []
    for key, kind in kinds.items():
        row, was = sheet[key]
        if kind != was:
            mark = marks.get(row.id) or work.new(SkillMemory, character=who, skill=row)
            mark.kind = kind.value
            changed.append(mark)
            work.explain(f"{row}: {rule.fate(row.skill, kind)}.")
    work.save(*changed)
    work.say(f"Marked what the Guardian of {who} keeps", secret=who.npc)


def _living_host(work: UnitOfWork, champion: Champion) -> Host:
    host = host_of(work, champion.character)
    if host.in_mascot:
        raise Conflict(f"{champion} has no host: the Guardian is in the mascot.")
    return host


BEFORE_FITTING.add(_living_host)


def _clone_at_hand(work: UnitOfWork, champion: Champion, key: str | None) -> Clone:
    if key:
        clones = [owned(work, Clone, champion, key, "clone", archived=False)]
    else:
        clones = work.read(clones_of([champion.character_id]))
    if ready := next((clone for clone in clones if clone.at_hand), None):
        return ready
    if clones:
        raise Conflict("A clone in a city must be shipped first, which takes a day.", "clone")
    raise Conflict(f"{champion} has no clone.", "body")


def _wake(work: UnitOfWork, host: Host, recovery: Recovery, insanity: int | None) -> list[Step]:
    host.rate, host.ceiling, host.hours = recovery.rate, Decimal(figure(recovery.ceiling)), 0
    steps = []
    if recovery.coma:
        with work.dice(None if insanity is None else [insanity], "insanity") as dice:
            shown = dice.roll(USUAL_DIE)
        effect = INSANITY.read(work).text(shown, "effect")
        told = f"Insanity roll {face_name(shown)}: {effect or 'the GM will say what it means.'}"
        host.condition, host.awaits_call = f"In a coma. {told}", not effect
        steps.append(Step(told, house=True))
    if recovery.insane:
        host.condition, host.awaits_call = "Insane: attacks everyone unless restrained.", True
        due(work, host.character, "Insanity in the Body Bank")
    save_hosts(work, host)
    return steps
