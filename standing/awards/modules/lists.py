from campaign.core.campaigns.models import Game
from campaign.core.lists.listing import Column, Listing, register
from standing.awards.modules.models import Module, ScriptedEvent, ScriptedValue
from standing.awards.modules.queries import with_progress
from standing.awards.services import check_score

_FIRED = Column("Events fired", lambda row: f"{row.fired:,} of {row.scripted:,}", with_progress)

MODULES = register(
    Listing(
        slug="modules",
        model=Module,
        singular="Module",
        plural="Modules",
        blurb="An adventure's scripted events. Write their values once, and fire each in a tap.",
        fields=("name", "description", "gm_notes"),
        columns=("description", _FIRED),
        game=Game.CODEX,
    )
)

EVENTS = register(
    Listing(
        slug="scripted-events",
        model=ScriptedEvent,
        singular="scripted event",
        plural="Scripted events",
        blurb="The turns of the story that change Standing.",
        fields=("name", "module", "description", "gm_notes"),
        columns=("module",),
        parent="module",
        own_panel=True,
        game=Game.CODEX,
    )
)

VALUES = register(
    Listing(
        slug="scripted-values",
        model=ScriptedValue,
        singular="scripted value",
        plural="Scripted values",
        blurb="What an event does to each record: points, or a direct tier.",
        fields=("event", "target", "points", "tier", "score", "effect"),
        columns=("event", "target"),
        parent="event",
        own_panel=True,
        game=Game.CODEX,
        checks=(check_score,),
    )
)
