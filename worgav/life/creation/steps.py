"""One function for each stage of creation. Its keyword arguments are what that stage asks."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import astuple

from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Denied, Invalid
from campaign.core.rows import names
from rules.steps import Step, counted, listed
from rules.worgav import creation as rule
from rules.worgav import hosts, schools
from rules.worgav.abilities import Abilities, Ability
from rules.worgav.creation import Faction, LifeForm, read_faces
from rules.worgav.hosts import Body
from rules.worgav.schools import School
from rules.worgav.skills import Tier
from worgav.champions.models import Champion
from worgav.champions.services import find_champion, new_champion, teach
from worgav.life.creation.models import Stage, Walk
from worgav.life.creation.tables import TERM_OUTCOMES
from worgav.life.credits.ledger import Ledger
from worgav.life.growth.house_rules import SCHOOL_RULES
from worgav.life.growth.schools import Schools
from worgav.life.guardians.events import event, guardian_of
from worgav.life.guardians.services import describe
from worgav.life.hosts.clones import grow
from worgav.life.hosts.house_rules import HOST_RULES
from worgav.life.hosts.moving import host_of, pay_for
from worgav.life.peculiarities.services import due, settle


def name_guardian(work: UnitOfWork, walk: Walk, *, alias: str) -> None:
    describe(work, guardian_of(work, walk.character), alias=names.tidy(alias))
    record(work, walk, f"The Guardian is called {names.tidy(alias)}", then=Stage.FACTION)


def take_sides(
    work: UnitOfWork, walk: Walk, *, faction: Faction, origin: str, life_form: LifeForm
) -> None:
    guardian = guardian_of(work, walk.character)
    describe(work, guardian, faction=faction, origin=names.tidy(origin), life_form=life_form)
    told = f"{faction.label}; {life_form.label.lower()}, of {guardian.origin}"
    record(work, walk, told, then=Stage.MASCOT)


def choose_mascot(
    work: UnitOfWork, walk: Walk, *, mascot_name: str, mascot_species: str, mascot_sex: str
) -> None:
    guardian = guardian_of(work, walk.character)
    describe(
        work,
        guardian,
        mascot_name=mascot_name,
        mascot_species=mascot_species,
        mascot_sex=mascot_sex,
    )
    node = Step("It holds the third-eye node of the command tree.")
    record(work, walk, f"The mascot is {guardian.mascot}", [node], then=Stage.AGE)


def roll_age(work: UnitOfWork, walk: Walk, *, faces: str = "") -> None:
    with work.dice(read_faces(faces)) as dice:
        rolled = rule.roll_age(dice)
    who, walk.age = walk.character, rolled.result.years
    ledger = Ledger(work, [who])
    steps = [*rolled.steps, *_reroll_pay(ledger, walk, rolled.result.rerolls, "age")]
    steps.append(ledger.post(who, rule.SAVED_A_YEAR * walk.age, f"Savings of {walk.age} years"))
    ledger.save()
    record(work, walk, f"The host is {walk.age} years old", steps, then=Stage.ABILITIES)


def roll_abilities(work: UnitOfWork, walk: Walk, *, faces: str = "") -> None:
    with work.dice(read_faces(faces)) as dice:
        rolled = rule.roll_scores(dice)
    walk.rolled, walk.pool = list(astuple(rolled.result.abilities)), rolled.result.pool
    ledger = Ledger(work, [walk.character])
    steps = [*rolled.steps, *_reroll_pay(ledger, walk, rolled.result.rerolls, "abilities")]
    ledger.save()
    if not walk.pool:
        new_champion(work, walk.character, rolled.result.abilities)
    told = f"Rolled {_scores(rolled.result.abilities)}"
    record(work, walk, told, steps, then=Stage.POOL if walk.pool else Stage.HOST)


def spend_pool(
    work: UnitOfWork, walk: Walk, *, points: Mapping[str, int], gifted: bool = False
) -> None:
    if gifted and work.by_player:
        raise Denied("Only a GM can grant the peculiarity that allows a 12.", "gifted")
    added = {Ability(name): number for name, number in points.items()}
    abilities = rule.add_pool(Abilities(*walk.rolled), walk.pool, added)
    new_champion(work, walk.character, abilities, gifted=gifted)
    record(work, walk, f"With the leftover points: {_scores(abilities)}", then=Stage.HOST)


def buy_host(
    work: UnitOfWork, walk: Walk, *, body: Body, name: str = "", price: int | None = None
) -> None:
    if body not in hosts.FIRST_BODIES:
        raise Invalid("A first host cannot be a clone or a henchman.", "body")
    hosts.check_age(body, walk.age, "body")
    paid = pay_for(work, walk.character, body, price)
    host = host_of(work, walk.character)
    host.body, host.name, host.age = body.value, names.tidy(name), walk.age
    work.save(host)
    record(work, walk, f"Took a host ({paid.result})", paid.steps, then=Stage.TRAINING)


def enlist(work: UnitOfWork, walk: Walk, *, school: School, profession: str | None = None) -> None:
    rules = SCHOOL_RULES.read(work)
    schools.check_track(school, walk.age, rules)
    walk.track, walk.reached = school.value, rules.first_age
    guardian = guardian_of(work, walk.character)
    describe(work, guardian, service=school.service, profession=profession)
    free = schools.free_skills(school.service)
    teach(work, _champion(work, walk), [(skill, rules.free_level) for skill in free])
    steps = [
        Step(f"It teaches {listed([skill.name for skill in free])}."),
        Step(f"Each starts at level {rules.free_level}.", house=True),
    ]
    if walk.age < schools.FORMAL_AGE:
        steps.append(Step(f"Under {schools.FORMAL_AGE}, this only prepares them for school."))
    elif host_of(work, walk.character).body == Body.PROTEGE:
        walk.picks = 1
        steps.append(Step(f"At {schools.FORMAL_AGE}, a Protégé earns one Tier 2 skill."))
    told = f"Enlisted ({school.label}), with {schools.induction(school)}"
    record(work, walk, told, steps, then=_at_school(work, walk))


def serve_term(
    work: UnitOfWork, walk: Walk, *, school: School, tape: str = "", reroll: bool = True
) -> None:
    known = Schools.read(work)
    if bar := walk.pupil.bar(school, known.rules):
        raise Invalid(bar, "school")
    rolled = known.examine(work, _champion(work, walk), school, tape, reroll=reroll)
    outcome, began = rolled.result.outcome, walk.reached
    walk.attended = [*walk.attended, school.value]
    walk.reached, walk.picks = began + school.years, known.rules.skills_for(outcome)
    steps = [*rolled.steps, Step(f"That earns {counted(walk.picks, 'skill')}.", house=True)]
    if consequence := TERM_OUTCOMES.read(work).text(outcome.name.lower(), "consequence"):
        steps.append(Step(consequence, house=True))
    told = f"{school.label}, from {began} to {walk.reached}: {outcome.label}"
    record(work, walk, told, steps, then=_at_school(work, walk))


def learn_skill(
    work: UnitOfWork, walk: Walk, *, skill: str = "", abilities: str = "", forgo: bool = False
) -> None:
    if forgo:
        told, walk.picks = f"Passed up {counted(walk.picks, 'skill')}", 0
        record(work, walk, told, then=_at_school(work, walk))
        return
    champion = _champion(work, walk)
    wanted = Schools.read(work).new_skill(work, champion, walk.school, skill, abilities)
    if not walk.attended and wanted.result.tier is not Tier.BASIC:
        raise Invalid("A Protégé's first skill is Tier 2: it uses two abilities.", "skill")
    teach(work, champion, [(wanted.result, 1)])
    walk.picks -= 1
    record(work, walk, f"Learned {wanted.result.name}", wanted.steps, then=_at_school(work, walk))


def roll_peculiarity(work: UnitOfWork, walk: Walk, *, face: int | None = None) -> None:
    row = due(work, walk.character, "The first host")
    record(work, walk, *settle(work, _champion(work, walk), row, face), then=Stage.GEAR)


def finish(work: UnitOfWork, walk: Walk, *, faces: str = "") -> None:
    count = HOST_RULES.read(work).starting_clones
    _, steps = grow(work, host_of(work, walk.character), count, read_faces(faces))
    told = f"Reported for duty, with {counted(count, 'clone')} at hand"
    record(work, walk, told, steps, then=Stage.DONE)


STEPS: dict[Stage, Callable[..., None]] = {
    Stage.GUARDIAN: name_guardian,
    Stage.FACTION: take_sides,
    Stage.MASCOT: choose_mascot,
    Stage.AGE: roll_age,
    Stage.ABILITIES: roll_abilities,
    Stage.POOL: spend_pool,
    Stage.HOST: buy_host,
    Stage.TRAINING: enlist,
    Stage.TERM: serve_term,
    Stage.SKILL: learn_skill,
    Stage.PECULIARITY: roll_peculiarity,
    Stage.GEAR: finish,
}


def record(
    work: UnitOfWork, walk: Walk, headline: str, steps: Iterable[Step] = (), *, then: Stage
) -> None:
    """Write the result in the life record, and go on to the next stage."""
    who, walk.stage = walk.character, then.value
    guardian = guardian_of(work, who)
    guardian.in_creation = then is not Stage.DONE
    work.save(walk, guardian, event(work, who, headline, steps))
    work.say(f"Creating {who}: {headline}", secret=who.npc)


def _champion(work: UnitOfWork, walk: Walk) -> Champion:
    return find_champion(work, walk.character.key)


def _at_school(work: UnitOfWork, walk: Walk) -> Stage:
    if walk.picks:
        return Stage.SKILL
    return Stage.TERM if walk.pupil.open_schools(SCHOOL_RULES.read(work)) else Stage.PECULIARITY


def _reroll_pay(ledger: Ledger, walk: Walk, rerolls: int, rolled: str) -> list[Step]:
    reason = f"{counted(rerolls, 'reroll')} for {rolled}"
    return [ledger.post(walk.character, rule.REROLL_PAYS * rerolls, reason)] if rerolls else []


def _scores(abilities: Abilities) -> str:
    each = ", ".join(f"{ability.letter} {abilities[ability]}" for ability in Ability)
    return f"{each} (Thuum {abilities.thuum}, {abilities.band.label})"
