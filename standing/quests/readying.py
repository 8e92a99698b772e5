"""A session plan can hold a quest ready to reveal."""

from campaign.world.plans.kinds import ReadyKind
from campaign.world.plans.shared_kinds import BUTTONS, known_pages
from standing.awards.models import Quest

QUEST = ReadyKind(
    name="quest",
    label="Quest",
    rows=lambda campaign: Quest.objects.filter(campaign=campaign, archived=False),
    route="quests-show",
    button=f"{BUTTONS}#reveal",
    used=known_pages,
    used_word="Revealed",
    add_route="quests-add",
    order=35,
)
