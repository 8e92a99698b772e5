"""A Champion's body between encounters."""

from django.db.models import Q

from campaign.core.campaigns.models import Game
from campaign.core.journal.actions import AFTER_ACTION, action
from campaign.core.journal.arguments import Omittable
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, Invalid
from campaign.world.calendar.effects import CALENDAR_EFFECTS, CalendarEffect
from rules.calendar import GameDate
from rules.steps import Step, counted
from rules.worgav import bodies as rule
from rules.worgav.bodies import BodyRules, DamageSource, HarmKind, Vitality, kg
from rules.worgav.combat import Trial, trial_bm
from rules.worgav.trials import may_reroll
from worgav.champions.house_rules import ACTION_RULES
from worgav.champions.models import Champion
from worgav.champions.services import find_champion
from worgav.life.bodies.house_rules import BODY_RULES
from worgav.life.bodies.keeping import free_bodies, leave_behind, leave_dead_hosts, reshape
from worgav.life.bodies.models import Body
from worgav.life.guardians.events import Tried, report, roll_check, tried
from worgav.rolls.attempts import exact
from worgav.rolls.dice import TypedTape

AFTER_ACTION.add(leave_behind)


@action("body.harm", "Champion harmed", Game.WORGAV)
def harm_champion(
    work: UnitOfWork,
    *,
    character: str,
    grams: float,
    kind: HarmKind = HarmKind.REAL,
    cause: DamageSource = DamageSource.HAZARD,
    tape: TypedTape = "",
) -> Tried:
    """Damage outside an encounter, with any Mortality roll. If it kills, the Guardian leaves."""
    champion, body = _find(work, character)
    rule.check_grams(grams)
    rules, hurt = BODY_RULES.read(work), rule.hurt(body.frame, exact(grams), kind.mix)
    body.become(hurt.result)
    work.explain(f"{body}: {hurt.result.looks}", hurt.steps)
    owed = rule.owes_mortality(hurt.result, kind.mix, rules)
    answer, steps = _mortality(work, champion, body, rules, tape, owed=owed)
    took = f"Took {grams:g} g of {kind} damage ({cause.label.lower()})"
    _settle(work, champion, body, took, steps)
    return answer


@action("body.rest", "Champion rested", Game.WORGAV)
def rest_champion(
    work: UnitOfWork, *, character: str, hours: int = 1, treated: bool = True, tape: TypedTape = ""
) -> Tried:
    """Hours of recovery. Shock that is not `treated` first calls for Mortality, and can kill."""
    champion, body = _find(work, character)
    if not 1 <= hours <= rule.LONGEST_REST:
        raise Invalid(f"Rest for 1 to {rule.LONGEST_REST:,} hours.", "hours")
    if not body.frame.factor and body.state == Vitality.UP:
        raise Conflict(f"{champion} has nothing to recover from.")
    rules = BODY_RULES.read(work)
    owed = not treated and rule.in_shock(body.frame, rules)
    answer, steps = _mortality(work, champion, body, rules, tape, owed=owed, untreated=True)
    if body.state != Vitality.DEAD:
        rested = rule.rest(body.frame, hours, rules)
        body.become(rested.result)
        steps += rested.steps
    _settle(work, champion, body, f"Rested for {counted(hours, 'hour')}", steps)
    return answer


@action("body.edit", "Body edited", Game.WORGAV)
def edit_body(
    work: UnitOfWork,
    *,
    character: str,
    mass: Omittable[float] = None,
    fragility: Omittable[int] = None,
) -> None:
    """Set the host's `mass` in kilograms, or its fragility ratio."""
    champion, body = _find(work, character)
    reshape(body, mass, fragility)
    work.save(body)
    told = f"{champion} weighs {kg(body.mass)}, at fragility {body.fragility:,}"
    work.say(told, secret=champion.character.npc)


def heal(work: UnitOfWork, before: GameDate, after: GameDate) -> None:
    """Passing days heal. Dangerous shock waits for the GM to say whether anybody treated it."""
    burdened = Q(*((f"{kind}__gt", 0) for kind in HarmKind), state=Vitality.DOWN, _connector=Q.OR)
    resting = Body.objects.filter(burdened, campaign=work.campaign, embattled=False)
    resting = resting.exclude(state=Vitality.DEAD)
    bodies = work.read(resting.filter(champion__archived=False).order_by("serial"))
    if not bodies:
        return
    rules = BODY_RULES.read(work)
    for body in bodies:
        if rule.in_shock(body.frame, rules):
            work.explain(f"{body} is in shock, and will not heal until you use “Rest and treat”.")
        else:
            rested = rule.rest(body.frame, 24 * (after.number - before.number), rules)
            body.become(rested.result)
            work.explain(f"{body} heals: {rested.result.looks.lower()}.", rested.steps)
    work.save(*bodies)


CALENDAR_EFFECTS.add(CalendarEffect(heal, Game.WORGAV))


def _find(work: UnitOfWork, character: str) -> tuple[Champion, Body]:
    champion = find_champion(work, character)
    return champion, free_bodies(work, [champion])[0]


def _mortality(
    work: UnitOfWork,
    champion: Champion,
    body: Body,
    rules: BodyRules,
    tape: str,
    *,
    owed: bool,
    untreated: bool = False,
) -> tuple[Tried, list[Step]]:
    if not owed:
        if tape:
            raise Invalid("No Mortality roll is needed, so leave your dice empty.", "tape")
        return {}, []
    bm = trial_bm(Trial.MORTALITY, champion.abilities, body.frame)
    check = rule.resilience(body.frame, bm, ACTION_RULES.read(work))
    rolled = roll_check(
        work, check, tape, reroll=may_reroll(champion.abilities, Trial.MORTALITY.uses)
    )
    fate = rule.survive(body.frame, bm.result, rolled.result, rules, untreated=untreated)
    body.become(fate.result)
    return tried(rolled.result), [Step("Mortality is rolled."), *rolled.steps, *fate.steps]


def _settle(work: UnitOfWork, champion: Champion, body: Body, what: str, steps: list[Step]) -> None:
    work.save(body)
    report(work, champion.character, f"{what}: {body.frame.looks.lower()}", steps)
    leave_dead_hosts(work, [body])
