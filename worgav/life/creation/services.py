from inspect import signature
from itertools import count
from typing import Annotated, TypedDict, Unpack

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Key, Name, Omittable, OneLine
from campaign.core.journal.for_players import own_character
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.services import Saved
from campaign.core.refusals import Conflict, Invalid, NotFound
from campaign.core.rows import names
from rules.steps import Step, counted
from rules.worgav.abilities import Band
from rules.worgav.creation import npc_abilities
from rules.worgav.hosts import Body
from rules.worgav.schools import School, Service, free_skills
from worgav.champions.models import Champion
from worgav.champions.services import AbilityLetters, ScoreChanges, new_champion, teach
from worgav.life.creation.house_rules import CREATION_RULES
from worgav.life.creation.models import Stage, Walk
from worgav.life.creation.steps import STEPS, record
from worgav.life.growth.house_rules import SCHOOL_RULES
from worgav.life.guardians.services import Identity
from worgav.rolls.dice import MayReroll, TypedTape
from worgav.rolls.player import Odds


class Answers(Identity, total=False):
    """All that any stage asks for. Each function in `steps` takes some of these."""

    faces: Annotated[OneLine, Ask(help="Every die in order, such as `4 N 7 5 3`.")]
    points: ScoreChanges
    gifted: bool
    body: Body
    name: Annotated[Name, Ask(help="The host's name.")]
    price: int
    school: School
    tape: TypedTape
    reroll: MayReroll
    skill: Name
    abilities: AbilityLetters
    forgo: bool
    face: Annotated[int, Ask(help="What the d100 for the peculiarity showed.")]


class Walked(TypedDict, total=False):
    """A preview that stops at a school's check has its odds instead."""

    stage: Stage
    odds: Odds


@action("creation.begin", "Creation begun", Game.WORGAV, for_players=True)
def begin_creation(
    work: UnitOfWork,
    *,
    character: Omittable[Key] = None,
    name: Annotated[Name, Ask("The Champion's name", needed=True)] = "",
) -> Saved:
    """Begin creation, for a `character` who has no sheet or for a new one with this `name`.

    A player's new character is their own.
    """
    if bool(character) == bool(name.strip()):
        raise Invalid("Give either a name or an existing character.", "name")
    who = own_character(work, character) if character else _new_character(work, name)
    if Champion.objects.filter(character=who).exists():
        raise Conflict(f"{who} already has a sheet.", "character")
    if Walk.objects.filter(character=who).exists():
        raise Conflict(f"{who} has been rolled for already, and cannot start again.", "character")
    opened = f"{work.seat or 'The GM'} opened the Master's Log"
    record(work, work.new(Walk, character=who), opened, then=Stage.GUARDIAN)
    return {"id": who.key}


@action("creation.step", "Steps of creation", Game.WORGAV, for_players=True)
def take_step(
    work: UnitOfWork, *, character: str, stage: Stage, **answers: Unpack[Answers]
) -> Walked:
    """Answer the present `stage`. Only a GM's undo goes back, so no roll is ever repeated.

    Each stage takes its own fields. One that rolls uses Tablekeep's dice unless it is given
    `faces`, a `tape` or a `face`.
    """
    walk = _walk(work, character)
    if stage != walk.stage:
        told = f"Creation is at step {Stage(walk.stage).step} ({walk.stage})"
        raise Conflict(f"{told}. Steps go in order, and none is taken twice.", "stage")
    step = STEPS[Stage(stage)]
    asked = {n: p for n, p in signature(step).parameters.items() if p.kind is p.KEYWORD_ONLY}
    if stray := next((name for name in answers if name not in asked), None):
        raise Invalid(f"This step asks only for: {', '.join(asked)}.", stray)
    for name, parameter in asked.items():
        if parameter.default is parameter.empty and answers.get(name) in (None, ""):
            raise Invalid("This field is required.", name)
    step(work, walk, **answers)
    return {"stage": Stage(walk.stage)}


@action("creation.end", "Creation ended early", Game.WORGAV)
def end_walk(work: UnitOfWork, *, character: str) -> None:
    """End creation early. The results so far are kept, and the GM enters the rest."""
    record(work, _walk(work, character), "The GM ended creation early", then=Stage.DONE)


@action("npc.make", "NPC made", Game.WORGAV)
def make_npc(work: UnitOfWork, *, band: Band, name: Name = "") -> Saved:
    """An NPC of this quality, with Basic Training. With no `name`, it is numbered."""
    who = work.create(Character, name=name.strip() or _numbered(work, band), npc=True)
    with work.dice() as dice:
        made = npc_abilities(band, dice)
    champion = new_champion(work, who, made.result)
    level = SCHOOL_RULES.read(work).free_level
    teach(work, champion, [(skill, level) for skill in free_skills(Service.MILITARY)])
    work.explain(f"{who} is ready.", [*made.steps, Step("It has Basic Training.", house=True)])
    work.say(f"Made the NPC {who}, with Thuum {made.result.thuum}", secret=True)
    return {"id": who.key}


def _new_character(work: UnitOfWork, name: str) -> Character:
    if not work.by_player:
        return work.create(Character, name=name)
    most = CREATION_RULES.read(work).own_characters
    if Character.objects.filter(player=work.seat, archived=False).count() >= most:
        told = f"A player may create at most {counted(most, 'character')}."
        raise Conflict(f"{told} Ask the GM for another.", "name")
    return work.create(Character, name=name, player=work.seat)


def _walk(work: UnitOfWork, character: str) -> Walk:
    who = own_character(work, character)
    walks = work.read(Walk.objects.filter(character=who).select_related("character"))
    if not walks:
        if Champion.objects.filter(character=who).exists():
            raise Conflict(f"{who} already has a sheet.", "stage")
        raise NotFound()
    if walks[0].stage == Stage.DONE:
        raise Conflict(f"The creation of {who} is finished.", "stage")
    return walks[0]


def _numbered(work: UnitOfWork, band: Band) -> str:
    stem = f"{band.label} NPC"
    alike = Character.objects.filter(campaign=work.campaign, folded__startswith=names.fold(stem))
    taken = set(alike.values_list("folded", flat=True))
    return next(name for n in count(1) if names.fold(name := f"{stem} {n}") not in taken)
