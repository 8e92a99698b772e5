from typing import Annotated, TypedDict

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Key
from campaign.core.journal.for_players import notice
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.listing import Edit
from campaign.core.refusals import Conflict, Invalid
from campaign.games.codex.professions.models import (
    CodexProfession,
    Disposition,
    Introduction,
    Pursuit,
    Work,
)
from campaign.games.codex.professions.queries import Network, pursuits_of, skills_of
from campaign.world.cast.models import CastMember
from campaign.world.knowledge.naming import names_to_copy
from rules.codex import professions as rule
from rules.codex.professions import Role
from rules.steps import Step, listed

ONE_AT_A_TIME = "A character advances one profession at a time"


class Pursued(TypedDict):
    id: str


class Advanced(TypedDict):
    expertise: int
    talent: int
    unlocked: list[str]


def check_profession(work: UnitOfWork, edit: Edit) -> None:
    row, dispositions = edit.row, edit.links["dispositions"]
    rule.check_entry(
        for_characters=bool(row.character_category),
        talent_tree=row.talent_tree,
        dispositions=len(dispositions),
    )
    if row.id in dispositions:
        raise Invalid("A profession cannot be its own Disposition.", "dispositions")
    for other in work.read(CodexProfession.objects.filter(id__in=dispositions)):
        _must_be_for_npcs(other, "dispositions")
    if not row.character_category and Pursuit.objects.filter(profession=row.id).exists():
        raise Invalid(
            "A character has this profession, so it needs a category.", "character_category"
        )
    if edit.old and not row.for_npcs:
        practised = row.practices.filter(archived=False).exclude(work=Work.TEACHES)
        if practised.exists() or Disposition.objects.filter(other=row).exists():
            in_use = "This is an NPC's occupation or a Disposition, so it needs an NPC category."
            raise Invalid(in_use, "npc_category")


def check_practice(work: UnitOfWork, edit: Edit) -> None:
    if edit.row.work != Work.TEACHES and not edit.row.archived:
        profession = CodexProfession.objects.get(id=edit.row.profession_id)
        _must_be_for_npcs(profession, "profession")


def _must_be_for_npcs(profession: CodexProfession, field: str) -> None:
    if not profession.for_npcs:
        overlap = "Give it an NPC category first."
        raise Invalid(f"{profession} is only a Character Profession. {overlap}", field)


@action("profession.pursue", "Profession taken up", Game.CODEX)
def pursue(work: UnitOfWork, *, character: Key, profession: Key) -> Pursued:
    """Take up a Character Profession, or go back to one. It becomes the one that advances."""
    who = work.find(Character, character, "character")
    chosen = work.find(CodexProfession, profession, "profession")
    if not chosen.character_category:
        only = "Characters pursue only Character Professions"
        raise Invalid(f"{only}, and {chosen} has no Character category.", "profession")
    pursuits = pursuits_of([who.id])
    held = next((pursuit for pursuit in pursuits if pursuit.profession == chosen), None)
    steps = [Step(f"It pairs with the Talent Tree {chosen.talent_tree}. Any Class can pursue it.")]
    if pursuits:
        (paused,) = work.read(pursuits[:1])
        if paused is held:
            raise Conflict(f"{who} is already advancing {chosen}.", "profession")
        steps.append(Step(f"{ONE_AT_A_TIME}, so {paused.profession} is paused."))
    row = held or work.new(Pursuit, character=who, profession=chosen)
    row.turn = 1 + max(p.turn for p in [row, *Pursuit.objects.filter(character=who)])
    text = f"{'goes back to' if held else 'takes up'} the profession of {chosen}"
    work.save(row, notice(work, who.id, f"{who} {text}"))
    if leads := Network(chosen).suggestions(row):
        steps.append(Step(f"Introduce early: {listed([k.individual.name for k in leads], 6)}."))
    work.say(f"{who} {text}")
    work.explain(work.entry.summary, steps)
    return {"id": row.key}


@action("profession.advance", "Expertise gained", Game.CODEX)
def advance(
    work: UnitOfWork,
    *,
    pursuit: Key,
    expertise: Annotated[int, Ask("Profession Expertise gained", initial=1, needed=True)] = 0,
    talent: Annotated[int, Ask("Talent Expertise gained", initial=0, needed=True)] = 0,
) -> Advanced:
    """Add Profession `expertise`, `talent` Expertise or both. A paused profession is a 409."""
    row = work.find(Pursuit, pursuit)
    profession = work.find(CodexProfession, row.profession.key)
    (advancing,) = work.read(pursuits_of([row.character_id])[:1])
    if advancing != row:
        raise Conflict(f"{ONE_AT_A_TIME}, and {row.character}’s is {advancing.profession}.")
    before, after = row.level, rule.advance(row.level, profession=expertise, talent=talent)
    row.expertise, row.talent = after.profession, after.talent
    skills = work.read(skills_of([profession.id]))
    gained = [s.name for s in skills if after.unlocks(s.level) and not before.unlocks(s.level)]
    lost = [s.name for s in skills if before.unlocks(s.level) and not after.unlocks(s.level)]
    steps = [Step(f"That unlocks {listed(gained)}.")] if gained else []
    steps += [Step(f"That locks {listed(lost)} again.", warning=True)] if lost else []
    text = f"{profession}: {after}"
    work.save(row, notice(work, row.character_id, text))
    work.say(f"{row.character}, {text}")
    work.explain(text, steps)
    return {"expertise": row.expertise, "talent": row.talent, "unlocked": gained}


@action("profession.give_up", "Profession given up", Game.CODEX)
def give_up(work: UnitOfWork, *, pursuit: str) -> None:
    """Drop a profession, with its Expertise and its introductions."""
    row = work.find(Pursuit, pursuit)
    work.say(f"{row.character} gives up the profession of {row.profession}")
    work.explain(work.entry.summary, [Step(f"They lose its {row.level}.", warning=True)])
    work.save(notice(work, row.character_id, work.entry.summary))
    work.delete(*row.introductions.all(), row)


@action("profession.introduce", "Specialist introduced", Game.CODEX)
def introduce(work: UnitOfWork, *, pursuit: Key, individual: Key, role: Role) -> None:
    """Make an Individual known to the character in this role. The player learns their name."""
    row = work.find(Pursuit, pursuit)
    other = work.find(CastMember, individual, "individual")
    if other.dead:
        raise Invalid(f"{other} is dead.", "individual")
    network = Network(row.profession)
    theirs = network.practices.filter(individual=other)
    work.read(theirs)
    connections = [way for lead in network.leads(theirs) for way in lead.reasons]
    rule.check_role(role, connections, who=other.name)
    met = row.introductions.filter(individual=other).first()
    met = met or work.new(Introduction, pursuit=row, individual=other)
    (met.name,) = names_to_copy(work, [(row.character_id, other.id)]).values()
    met.role = role
    how = f"as {role} in the profession of {row.profession}"
    work.save(met, notice(work, row.character_id, f"Introduced to {met.name}, {how}"))
    work.say(f"{row.character} is introduced to {other}, {how}")
    work.explain(
        work.entry.summary, [Step("The player learns the name. Standing does not change.")]
    )


@action("profession.part", "Introduction ended", Game.CODEX)
def part(work: UnitOfWork, *, introduction: str) -> None:
    """Take an Individual off the character's professional contacts."""
    met = work.find(Introduction, introduction)
    work.say(f"{met.individual} is no longer {met.pursuit.character}’s {met.role}")
    work.delete(met)
