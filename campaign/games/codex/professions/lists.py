from django.db.models import QuerySet

from campaign.core.campaigns.models import Game
from campaign.core.lists.listing import Column, Links, Listing, register
from campaign.games.codex.professions.models import (
    CodexProfession,
    Disposition,
    Practice,
    ProfessionSkill,
)
from campaign.games.codex.professions.services import check_practice, check_profession

PROFESSIONS = register(
    Listing(
        slug="codex-professions",
        model=CodexProfession,
        singular="Codex profession",
        plural="Professions",
        blurb="The trades and social roles of characters and NPCs. They are separate from Classes.",
        fields=("name", "character_category", "talent_tree", "npc_category", "dispositions"),
        folds={"Authority, description and notes": ("authority", "description", "gm_notes")},
        links={
            "dispositions": Links(
                label="Dispositions",
                model=Disposition,
                owner="profession",
                other="other",
                help_text="Up to three NPC Professions that this one works with.",
            )
        },
        columns=(
            "character_category",
            "talent_tree",
            "npc_category",
            Column("For both", lambda row: "Yes" if row.talent_tree and row.npc_category else ""),
        ),
        game=Game.CODEX,
        checks=(check_profession,),
    )
)

SKILLS = register(
    Listing(
        slug="profession-skills",
        model=ProfessionSkill,
        singular="profession Skill",
        plural="Skills",
        blurb="A Skill unlocks when a character has enough of both kinds of Expertise.",
        fields=("profession", "name", "expertise", "talent"),
        columns=("profession", "expertise", "talent"),
        parent="profession",
        game=Game.CODEX,
    )
)


def _with_names(rows: QuerySet[Practice]) -> QuerySet[Practice]:
    return rows.select_related("individual", "profession")


PRACTICES = register(
    Listing(
        slug="occupations",
        model=Practice,
        singular="occupation",
        plural="Occupations",
        blurb="The professions that they practise or teach.",
        fields=("individual", "profession", "work"),
        columns=("work", Column("Authority", lambda row: row.profession.authority, _with_names)),
        parent="individual",
        game=Game.CODEX,
        checks=(check_practice,),
    )
)
