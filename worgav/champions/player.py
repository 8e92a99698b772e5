from collections.abc import Sequence
from typing import TypedDict

from campaign.core.campaigns.lookups import rows_for
from campaign.core.campaigns.models import Campaign
from campaign.core.house_rules.models import HouseRules
from rules.worgav.abilities import Ability, Band
from rules.worgav.faith import ActionRules, battle_metric
from rules.worgav.skills import Tier
from worgav.champions.house_rules import ACTION_RULES
from worgav.champions.models import Champion, LearnedSkill
from worgav.champions.queries import learned_by
from worgav.sections import section


class SheetAbility(TypedDict):
    name: str
    score: int
    supernatural: bool


class SheetSkill(TypedDict):
    id: str
    name: str
    aliases: list[str]
    abilities: str
    level: int
    # At the sheet's node load, before HYPE.
    bm: int


class SheetTier(TypedDict):
    tier: int
    name: str
    skills: list[SheetSkill]


class Sheet(TypedDict):
    abilities: list[SheetAbility]
    thuum: int
    band: Band
    draws_attention: bool
    nodes: int
    xp: int
    tiers: list[SheetTier]


@section("sheet", "champions/sheet.html", watches=(Champion, LearnedSkill, HouseRules), order=5)
def sheets(campaign: Campaign, characters: Sequence[str]) -> dict[str, Sheet | None]:
    """Null for a character who is no Champion. The GM's page shows these same values."""
    known: dict[str, Sheet | None] = dict.fromkeys(characters)
    skills, rules = learned_by(characters), ACTION_RULES.of(campaign)
    for champion in rows_for(Champion, characters):
        own = [skill for skill in skills if skill.character_id == champion.character_id]
        known[champion.character_id] = _sheet(champion, own, rules)
    return known


def _sheet(champion: Champion, skills: list[LearnedSkill], rules: ActionRules) -> Sheet:
    abilities = champion.abilities

    def line(row: LearnedSkill) -> SheetSkill:
        bm = battle_metric(
            abilities,
            row.abilities,
            level=row.level,
            nodes=champion.nodes,
            recovered=champion.recovered,
            rules=rules,
        )
        return {
            "id": row.key,
            "name": row.name,
            "aliases": row.aliases,
            "abilities": row.abilities,
            "level": row.level,
            "bm": bm.result,
        }

    tiers = {tier: [line(row) for row in skills if row.skill.tier is tier] for tier in Tier}
    return {
        "abilities": [
            {"name": a.label, "score": abilities[a], "supernatural": a in abilities.supernatural}
            for a in Ability
        ],
        "thuum": abilities.thuum,
        "band": abilities.band,
        "draws_attention": abilities.draws_attention,
        "nodes": champion.nodes,
        "xp": champion.xp,
        "tiers": [
            {"tier": tier.value, "name": tier.label, "skills": lines}
            for tier, lines in tiers.items()
            if lines
        ],
    }
