from collections.abc import Sequence
from typing import TypedDict

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.players.sections import character_section
from campaign.games.codex.professions.models import (
    CodexProfession,
    Introduction,
    ProfessionSkill,
    Pursuit,
)
from campaign.games.codex.professions.queries import Career, careers
from campaign.world.knowledge.sources import NAME_SOURCES, NameSource
from rules.codex.professions import Role

NAME_SOURCES.add(
    NameSource(Introduction, "individual", character="pursuit__character", copy="name")
)


class Contact(TypedDict):
    name: str
    role: Role


class KnownProfession(TypedDict):
    name: str
    talent_tree: str
    advancing: bool
    expertise: int
    talent: int
    skills: list[str]
    contacts: list[Contact]


def shown(career: Career) -> KnownProfession:
    pursuit = career.pursuit
    return {
        "name": pursuit.profession.name,
        "talent_tree": pursuit.profession.talent_tree,
        "advancing": career.advancing,
        "expertise": pursuit.expertise,
        "talent": pursuit.talent,
        "skills": [skill.name for skill in career.unlocked],
        "contacts": [{"name": met.name, "role": Role(met.role)} for met in career.introductions],
    }


@character_section(
    "professions",
    "player/games/codex/professions.html",
    watches=(Pursuit, Introduction, CodexProfession, ProfessionSkill),
    game=Game.CODEX,
    order=62,
)
def professions(campaign: Campaign, characters: Sequence[str]) -> dict[str, list[KnownProfession]]:
    return {pk: [shown(career) for career in own] for pk, own in careers(characters).items()}
