from collections.abc import Callable, Collection, Sequence
from dataclasses import asdict, replace
from typing import Annotated, Any, TypedDict, Unpack

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.characters.queries import in_hand
from campaign.core.hooks import Registry
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Key, Name, Omittable
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.services import Saved
from campaign.core.refusals import Conflict, Invalid, NotFound
from campaign.core.rows import names
from rules.steps import Step
from rules.worgav.abilities import Abilities, check_limits
from rules.worgav.faith import node_modifier
from rules.worgav.skills import Skill, Tier, check_level, combination, spelled
from worgav.champions.models import MOST_XP, Champion, LearnedSkill
from worgav.champions.queries import skills_of
from worgav.champions.tables import SKILL_NAMES, known_skills, named

MOST_SKILLS = 200

# Given some Champions, the ids of those who are jacked in. The tablet sets their node load.
JACKED_IN = Registry[Callable[[Sequence[Champion]], Collection[str]]]()


AbilityLetters = Annotated[Name, Ask(help="The abilities' initials, such as `DL`.")]


class Scores(TypedDict):
    charisma: int
    dexterity: int
    endurance: int
    intelligence: int
    luck: int
    power: int


class ScoreChanges(TypedDict, total=False):
    charisma: int
    dexterity: int
    endurance: int
    intelligence: int
    luck: int
    power: int


class SheetChanges(ScoreChanges, total=False):
    gifted: bool
    xp: int
    nodes: int


class SkillChanges(TypedDict, total=False):
    name: Name
    abilities: AbilityLetters
    level: int
    aliases: list[Name]
    attack: bool
    occult: bool
    archived: bool


def find_champion(work: UnitOfWork, character: str, field: str | None = None) -> Champion:
    return find_champions(work, [character], field)[0]


def find_champions(
    work: UnitOfWork, characters: Sequence[str], field: str | None
) -> list[Champion]:
    """The sheets of the characters with these keys. A player cannot find another player's."""
    ids = set(map(work.campaign.id_of, characters))
    sheets = Champion.objects.select_related("character").filter(character__in=ids)
    found = [each for each in sheets.order_by("serial") if in_hand(work.seat, each.character)]
    if len(found) < len(ids):
        raise Invalid("This campaign has no such Champion.", field) if field else NotFound()
    for champion in found:
        if champion.character.archived:
            raise Invalid(f"{champion} is archived. Restore it first.", field)
    return work.read(found)


def jacked_in(champions: Sequence[Champion]) -> set[str]:
    return {character for find in JACKED_IN for character in find(champions)}


def check_load(champion: Champion, nodes: int | None, jacked: Collection[str]) -> None:
    if champion.character_id in jacked and nodes not in (None, champion.nodes):
        told = (
            f"{champion} is jacked in at a node load of {champion.nodes}. Change it on the tablet."
        )
        raise Conflict(told, "nodes")


def save_champion(work: UnitOfWork, champion: Champion) -> list[Step]:
    """Check a sheet against the rules, and save it. Returns warnings if an NPC breaks limits."""
    warnings = check_limits(champion.abilities, gifted=champion.gifted, npc=champion.character.npc)
    node_modifier(champion.nodes)
    if not 0 <= champion.xp <= MOST_XP:
        raise Invalid(f"Banked XP is from 0 to {MOST_XP:,}.", "xp")
    work.save(champion)
    return warnings


def new_champion(
    work: UnitOfWork, character: Character, abilities: Abilities, **more: Any
) -> Champion:
    if Champion.objects.filter(character=character).exists():
        raise Conflict(f"{character} already has a sheet.", "character")
    champion = work.new(Champion, character=character, **asdict(abilities), **more)
    _tell(work, champion, save_champion(work, champion))
    return champion


def teach(
    work: UnitOfWork, champion: Champion, skills: Sequence[tuple[Skill, int]]
) -> list[LearnedSkill]:
    """Add skills to a sheet at these levels. A skill that it already has keeps the higher level.

    A pair of abilities has only one skill, so a second name for it becomes an alias.
    """
    sheet = work.read(skills_of([champion.character_id]))
    taught = []
    for skill, level in skills:
        check_level(level)
        row = next((row for row in sheet if same_skill(row.skill, skill)), None)
        if row is None:
            fields = {**asdict(skill), "aliases": list(skill.aliases)}
            row = work.new(LearnedSkill, character_id=champion.character_id, level=level, **fields)
            sheet.append(row)
        elif row.abilities != skill.abilities:
            raise Invalid(
                f"{row} is already on this sheet, using {spelled(row.abilities)}.", "name"
            )
        row.aliases += [name for name in skill.names if not named([row.skill], name)]
        row.level = max(row.level, level)
        taught.append(row)
    if len(sheet) > MOST_SKILLS:
        raise Invalid(f"A sheet holds at most {MOST_SKILLS} skills.", "name")
    work.save(*taught)
    return taught


@action("champion.enter", "Champion entered", Game.WORGAV)
def enter_champion(
    work: UnitOfWork,
    *,
    character: Omittable[Key] = None,
    name: Name = "",
    npc: bool = False,
    gifted: bool = False,
    xp: int = 0,
    **scores: Unpack[Scores],
) -> Saved:
    """Enter a finished sheet, for an existing `character` or for a new one with this `name`."""
    if bool(character) == bool(name.strip()):
        raise Invalid("Give either a name or an existing character.", "name")
    if character:
        who = work.find(Character, character, "character")
    else:
        who = work.create(Character, name=name, npc=npc)
    champion = new_champion(work, who, Abilities(**scores), gifted=gifted, xp=xp)
    work.say(f"Entered the sheet of {champion}", secret=who.npc)
    return {"id": who.key}


@action("champion.edit", "Champion edited", Game.WORGAV)
def edit_champion(
    work: UnitOfWork, *, character: str, values: SheetChanges, version: int | None = None
) -> Saved:
    """Change only the fields in `values`."""
    champion = find_champion(work, character)
    work.expect(champion, version)
    check_load(champion, values.get("nodes"), jacked_in([champion]))
    for name, value in values.items():
        setattr(champion, name, value)
    _tell(work, champion, save_champion(work, champion))
    work.say(f"Edited the sheet of {champion}", secret=champion.character.npc)
    return {"id": character}


@action("skill.add", "Skill entered", Game.WORGAV)
def add_skill(
    work: UnitOfWork,
    *,
    character: Key,
    name: Name,
    abilities: AbilityLetters = "",
    level: int = 1,
    aliases: Sequence[Name] = (),
    attack: bool = False,
    occult: bool = False,
) -> Saved:
    """Write a skill onto a sheet. One in the campaign's table of skills needs only its name."""
    champion = find_champion(work, character, "character")
    skill = named(known_skills(SKILL_NAMES.read(work)), name)
    if abilities and (skill is None or skill.abilities != combination(abilities)):
        skill = Skill(names.tidy(name), combination(abilities))
    if skill is None:
        raise Invalid("This skill is a new one, so say which abilities it uses.", "abilities")
    skill = replace(
        skill,
        aliases=tuple(dict.fromkeys([*skill.aliases, *map(names.tidy, aliases)])),
        attack=attack or skill.attack,
        occult=occult,
    )
    (row,) = teach(work, champion, [(skill, level)])
    if row.name != skill.name:
        work.explain(f"{skill.name} is now another name for {row}, which uses the same abilities.")
    work.say(f"{champion} has {row} at level {row.level}", secret=champion.character.npc)
    return {"id": row.key}


@action("skill.edit", "Skill edited or removed", Game.WORGAV)
def edit_skill(
    work: UnitOfWork, *, key: str, values: SkillChanges, version: int | None = None
) -> Saved:
    """Change only the fields in `values`. `archived` takes the skill off the sheet."""
    row = work.find(LearnedSkill, key, live=False)
    work.expect(row, version)
    for name, value in values.items():
        setattr(row, name, value)
    row.abilities = combination(row.abilities)
    check_level(row.level)
    others = () if row.archived else skills_of([row.character_id]).exclude(id=row.id)
    if twin := next((other for other in others if same_skill(other.skill, row.skill)), None):
        told = f"The sheet already has {twin}, with the same name or the same pair of abilities."
        raise Invalid(told, "name")
    work.save(row)
    done = "Removed" if row.archived else "Edited"
    work.say(f"{done} {row.character}’s {row}", secret=row.character.npc)
    return {"id": row.key}


def same_skill(one: Skill, other: Skill) -> bool:
    paired = one.tier is Tier.BASIC and one.abilities == other.abilities
    return paired or any(named([one], name) for name in other.names)


def _tell(work: UnitOfWork, champion: Champion, warnings: list[Step]) -> None:
    abilities = champion.abilities
    work.explain(f"Thuum {abilities.thuum}: {abilities.band.label}", warnings)
