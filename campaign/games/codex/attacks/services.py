from typing import Annotated, TypedDict

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.characters.queries import dead_characters
from campaign.core.hooks import Hook
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Confirmed, Faces, Key, Omittable
from campaign.core.journal.for_players import notice
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid
from campaign.games.codex.armoury.models import Weapon
from campaign.games.codex.attacks.house_rules import CRITICALS
from campaign.games.codex.sheets.models import MOST_DAMAGE, CarriedWeapon, CombatSheet
from campaign.games.codex.sheets.queries import Fighter, fighters
from campaign.world.cast.models import CastMember
from rules.codex import attacks as rule
from rules.codex.attacks import Attack, Outcome, Use, charted_dice
from rules.dice import TypedDice
from rules.steps import Step, listed
from rules.throws import Throw

_WORDS = {Outcome.MISS: "a miss", Outcome.HIT: "a hit", Outcome.CRITICAL: "a Critical Hit"}

# Called with the attacker and the attacked character. It may add explanations, but not write.
ON_ATTACKING = Hook[[UnitOfWork, Character | CastMember, Character]]()


class Attacked(TypedDict):
    proficient: bool
    odds: int
    roll: int | None
    outcome: Outcome | None
    damage: int | None


class Healed(TypedDict):
    damage: int


@action("basic_attack.make", "Basic ATTK", Game.CODEX)
def basic_attack(
    work: UnitOfWork,
    *,
    attacker: Key,
    target: Key,
    weapon: Annotated[
        Omittable[Key],
        Ask("With", "Leave it empty for the Weapon that they have readied.", among=Weapon),
    ] = None,
    hit_modifier: Annotated[int, Ask("± to Hit", signed=True)] = 0,
    damage_modifier: Annotated[int, Ask("± damage", signed=True)] = 0,
    critical: Annotated[bool, Ask("If it hits, it is a Critical Hit")] = False,
    prots: Annotated[Omittable[int], Ask("PROTS")] = None,
    hit_bonus: Annotated[Omittable[int], Ask("Hit bonus", signed=True)] = None,
    damage_dice: Annotated[str, Ask(most=12)] = "",
    roll: Annotated[Omittable[int], Ask("Your d100", "Leave it empty to have it rolled.")] = None,
    faces: Annotated[Faces, Ask(help="For damage, such as 3 5.")] = None,
    ready: Confirmed = False,
) -> Attacked:
    """Roll d100 against the target's PROTS, and put the damage on the target's sheet.

    `attacker` and `target` are each a character or an Individual. `weapon` defaults to the readied
    one; any other is a 409 without `ready`. `prots`, `hit_bonus` and `damage_dice` override the
    sheet and the charts, and are saved where those are blank. `roll` and `faces` are your own dice.
    """
    ours, theirs = _fighter(work, attacker, "attacker"), _fighter(work, target, "target")
    who, whom = ours.sheet.owner, theirs.sheet.owner
    if who == whom:
        raise Invalid("Choose somebody other than the attacker.", "target")
    if who.dead if isinstance(who, CastMember) else who.id in dead_characters(work.campaign):
        raise Invalid(f"{who} is dead, and the dead do not attack.", "attacker")
    wielded = _wielded(work, ours, weapon, ready=ready)
    work.read([*ours.profiles, *ours.sheet.callings.values()])
    proficient, use = ours.proficiency(wielded), Use(wielded.use)
    steps = list(proficient.steps)
    hit_bonus, dice = _charted(work, wielded, hit_bonus, damage_dice, steps)
    attack = Attack(
        hit_bonus=hit_bonus,
        prots=_prots(theirs.sheet, prots, steps),
        proficient=proficient.result,
        damage_dice=dice,
        use=use,
        score=getattr(ours.sheet, use.score.lower()),
        hit_modifier=hit_modifier,
        damage_modifier=damage_modifier,
    )
    if faces is not None:
        # Check typed damage dice now, so that a typing mistake is refused even on a miss.
        typed = TypedDice(faces)
        dice.faces(typed)
        typed.finish()

    odds = rule.odds(attack)
    headline = f"{who} attacks {whom} with {wielded}"
    on_a_hit = Step(f"A hit does {rule.formula(attack, critical=critical)}.", house=critical)
    work.say(headline)
    work.explain(headline, [*steps, *odds.steps, on_a_hit])
    if isinstance(whom, Character):
        ON_ATTACKING(work, who, whom)
    result = Attacked(
        proficient=proficient.result, odds=odds.result, roll=None, outcome=None, damage=None
    )
    work.foresee(result)

    with work.dice(None if roll is None else [roll], "roll") as source:
        result["roll"] = face = source.roll(100)
    hit = rule.to_hit(attack, face, CRITICALS.read(work), called=critical)
    result["outcome"], told = hit.result, _WORDS[hit.result]
    work.explain(f"It is {told}", hit.steps)
    if hit.result is Outcome.MISS:
        result["damage"] = 0
    else:
        with work.dice(faces) as source:
            harm = rule.damage(attack, dice.faces(source), critical=hit.result is Outcome.CRITICAL)
        result["damage"], told = harm.result, f"{told}, for {harm.result:,} damage"
        work.explain(f"{harm.result:,} damage", [*harm.steps, *_wound(theirs.sheet, harm.result)])
    work.say(f"{headline}: {told}")
    work.save(theirs.sheet)
    # Neither line names the other side, whom the player may not know.
    _tell(work, ours.sheet, f"Basic ATTK with {wielded}: {told}")
    _tell(work, theirs.sheet, f"Attacked: {told}")
    return result


@action("basic_attack.heal", "Damage healed", Game.CODEX)
def heal(
    work: UnitOfWork,
    *,
    target: Key,
    amount: Annotated[Omittable[int], Ask(help="Leave it empty to heal it all.")] = None,
) -> Healed:
    """Take damage off a character's or an Individual's sheet: all of it, by default."""
    sheet = _fighter(work, target, "target").sheet
    if not sheet.damage:
        raise Invalid(f"{sheet.owner} has taken no damage.", "target")
    if amount is not None and amount < 1:
        raise Invalid("Heal at least 1.", "amount")
    healed = min(amount or sheet.damage, sheet.damage)
    sheet.damage -= healed
    work.save(sheet)
    _tell(work, sheet, f"Healed of {healed:,} damage")
    work.say(f"{sheet.owner} is healed of {healed:,} damage")
    work.explain(work.entry.summary, [Step(f"Damage taken is now {sheet.wounds}.")])
    return {"damage": sheet.damage}


def _fighter(work: UnitOfWork, key: str, field: str) -> Fighter:
    """Somebody with no sheet gets a blank one, which is saved only if the attack changes it."""
    owner: Character | CastMember
    if Character.objects.filter(id=work.campaign.id_of(key)).exists():
        owner, column = work.find(Character, key, field), "character"
    else:
        owner, column = work.find(CastMember, key, field), "individual"
        if owner.is_affiliation:
            raise Invalid(f"{owner} is an Affiliation. Name one of its members.", field)
    fighter = fighters([owner.id]).get(owner.id)
    work.read([fighter.sheet] if fighter else [])
    return fighter or Fighter(work.new(CombatSheet, **{column: owner}))


def _wielded(work: UnitOfWork, fighter: Fighter, key: str | None, *, ready: bool) -> Weapon:
    who, readied = fighter.sheet.owner, fighter.readied
    if not key and len(readied) != 1:
        has = listed([weapon.name for weapon in readied], 5) or "no Weapon"
        raise Invalid(f"{who} has readied {has}. Name the one to attack with.", "weapon")
    weapon = work.find(Weapon, key or readied[0].key, "weapon")
    if weapon not in readied:
        needs = "A Basic ATTK needs a readied Weapon that they can physically wield."
        work.confirm("ready", ready, f"{needs} This readies {weapon} for {who}.")
        stowed = (held for held in fighter.carried if held.weapon == weapon)
        held = next(stowed, None) or work.new(CarriedWeapon, sheet=fighter.sheet, weapon=weapon)
        held.readied = True
        work.save(fighter.sheet, held, revised=True)
    return weapon


def _charted(
    work: UnitOfWork, weapon: Weapon, hit_bonus: int | None, damage_dice: str, steps: list[Step]
) -> tuple[int, Throw]:
    """The Hit bonus and damage dice. Typed values win, and are saved where the chart is blank."""
    rank = weapon.rank
    if rank:
        before = rank.hit_bonus, rank.damage_dice
        rank.hit_bonus = hit_bonus if rank.hit_bonus is None else rank.hit_bonus
        rank.damage_dice = rank.damage_dice or damage_dice
        work.save(rank)
        if (rank.hit_bonus, rank.damage_dice) != before:
            steps.append(Step(f"What you typed is saved in the chart for {rank}."))
        hit_bonus = rank.hit_bonus if hit_bonus is None else hit_bonus
        damage_dice = damage_dice or rank.damage_dice
    lacking = f"The charts are blank for {rank}" if rank else f"{weapon} has no Weapon Rank"
    if hit_bonus is None:
        raise Invalid(f"{lacking}, so type the Hit bonus.", "hit_bonus")
    if not damage_dice:
        raise Invalid(f"{lacking}, so type the damage dice.", "damage_dice")
    return hit_bonus, charted_dice(damage_dice)


def _prots(sheet: CombatSheet, typed: int | None, steps: list[Step]) -> int:
    if sheet.prots is None:
        if typed is None:
            raise Invalid(
                f"Type {sheet.owner}’s PROTS, which the attack is rolled against.", "prots"
            )
        sheet.prots = typed
        steps.append(Step(f"That PROTS is saved on {sheet}."))
    return sheet.prots if typed is None else typed


def _wound(sheet: CombatSheet, damage: int) -> list[Step]:
    sheet.damage = min(sheet.damage + damage, MOST_DAMAGE)
    steps = [Step(f"{sheet.owner} has now taken {sheet.wounds}.")]
    if sheet.can_take and sheet.damage >= sheet.can_take:
        steps.append(Step("They have taken all the damage that they can.", warning=True))
    return steps


def _tell(work: UnitOfWork, sheet: CombatSheet, text: str) -> None:
    if sheet.character_id:
        work.save(notice(work, sheet.character_id, text))
