from collections.abc import Sequence
from typing import TypedDict

from campaign.core.campaigns.lookups import rows_for
from campaign.core.campaigns.models import Campaign, Game
from campaign.core.house_rules.models import HouseRules
from campaign.core.players.sections import SECTIONS, TableSection
from rules.worgav.abilities import Ability
from rules.worgav.schools import School, open_tracks
from worgav.life.creation.house_rules import CREATION_RULES
from worgav.life.creation.models import Stage, Walk
from worgav.life.growth.house_rules import SCHOOL_RULES
from worgav.sections import section


class KnownWalk(TypedDict):
    stage: Stage
    # Its number among the book's eleven steps.
    step: int
    age: int
    rolled: dict[str, int]
    pool: int
    # The age that schooling has reached.
    reached: int
    # The schools to choose from. At the stage that picks skills, the school that teaches them.
    schools: list[School]
    picks: int


@section("creation", "life/creation/creation.html", watches=(Walk, HouseRules), order=2)
def walks(campaign: Campaign, characters: Sequence[str]) -> dict[str, KnownWalk | None]:
    known: dict[str, KnownWalk | None] = dict.fromkeys(characters)
    rules = SCHOOL_RULES.of(campaign)
    for walk in rows_for(Walk, characters):
        stage, schools = Stage(walk.stage), []
        if stage is Stage.TRAINING:
            schools = open_tracks(walk.age, rules)
        elif stage is Stage.TERM:
            schools = walk.pupil.open_schools(rules)
        elif stage is Stage.SKILL:
            schools = [walk.school]
        known[walk.character_id] = {
            "stage": stage,
            "step": stage.step,
            "age": walk.age,
            "rolled": {a.value: score for a, score in zip(Ability, walk.rolled, strict=False)},
            "pool": walk.pool,
            "reached": walk.reached,
            "schools": schools,
            "picks": walk.picks,
        }
    return known


SECTIONS.add(
    TableSection(
        name="own_characters",
        shape=int,
        template="player/worgav/life/creation/create.html",
        watches=(HouseRules,),
        project=lambda campaign: CREATION_RULES.of(campaign).own_characters,
        game=Game.WORGAV,
        order=90,
    )
)
