from typing import Annotated

from django.db import transaction

from campaign.core.accounts.models import User
from campaign.core.campaigns.models import Campaign, Game
from campaign.core.features import feature_modules
from campaign.core.journal.arguments import Ask
from campaign.people.campaigns.services import create_campaign, open_once
from campaign.world.sample.story import Story

# A feature's `sample` module may define any of these functions: `prepare` for what the GM wrote
# before play, `play` for past game sessions, and `tonight` for the current one.
CHAPTERS = ("prepare", "play", "tonight")


@transaction.atomic
def build_sample(user: User, *, worgav: bool = False) -> Campaign:
    """Worgav's features build Outpost Kestrel, and all the others build the Salt Road."""
    if worgav:
        seat = create_campaign(user, name="Outpost Kestrel", games=[Game.WORGAV])
    else:
        games = [Game.CODEX, Game.REPUTATION, Game.BASE]
        seat = create_campaign(user, name="The Salt Road", games=games)
    story = Story(seat)
    tellers = [m for m in feature_modules("sample") if m.__name__.startswith("worgav.") == worgav]
    for chapter in CHAPTERS:
        for module in tellers:
            if tell := getattr(module, chapter, None):
                tell(story)
    return story.campaign


def open_sample(
    user: User,
    request_key: str,
    *,
    worgav: Annotated[bool, Ask(help="Open the Worgav sample instead.")] = False,
) -> Campaign:
    asked = {"sample": True, "worgav": worgav}
    return open_once(user, request_key, asked, lambda: build_sample(user, worgav=worgav))
