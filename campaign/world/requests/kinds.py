"""What players can ask for. Each game adds its own kinds."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from django.utils.text import Truncator

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.hooks import Registry
from campaign.core.journal.actions import Action
from campaign.core.subjects.models import SubjectKind
from campaign.world.requests.models import PlayerRequest


@dataclass(frozen=True, kw_only=True)
class RequestKind:
    # Stored for good.
    name: str
    label: str
    # A request's heading. It may hold {subject} and {item}.
    title: str
    # The labels of what the player fills in. A kind with no subject or no item leaves that blank.
    text: str = "Anything to add"
    subject: str = ""
    item: str = ""
    subject_kind: SubjectKind | None = None
    game: Game | None = None
    # Does what was asked and calls `settle`. It takes `player_request` and `reply`.
    approve: Action[...] | None = None
    # What its form starts with.
    initial: Callable[[PlayerRequest], Mapping[str, Any]] = lambda row: {}


REQUEST_KINDS = Registry[RequestKind]()
FREE = RequestKind(name="other", label="Something else", title="", text="What do you ask for?")


def kinds_in(campaign: Campaign) -> dict[str, RequestKind]:
    return {each.name: each for each in (*REQUEST_KINDS, FREE) if campaign.plays(each.game)}


def kind_of(row: PlayerRequest) -> RequestKind:
    return next((each for each in REQUEST_KINDS if each.name == row.kind), FREE)


def title_of(row: PlayerRequest, subject: str | None = None) -> str:
    """With the player's name for its subject, unless another is given. Blank for free text."""
    return kind_of(row).title.format(subject=subject or row.called, item=row.item)


def gist_of(row: PlayerRequest, subject: str | None = None) -> str:
    return title_of(row, subject) or f"“{Truncator(' '.join(row.text.split())).chars(80)}”"
