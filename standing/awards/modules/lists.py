from campaign.core.campaigns.models import Game
from campaign.core.lists.listing import Column, Listing, register
from standing.awards.lists import check_score
from standing.awards.modules.models import Module, ScriptedEvent, ScriptedValue
from standing.awards.modules.queries import with_progress

_FIRED = Column("Events fired", lambda row: f"{row.fired:,} of {row.scripted:,}", with_progress)

MODULES = register(
    Listing(
        slug="modules",
        model=Module,
        singular="Module",
        plural="Modules",
        blurb="Prepare how an adventure's events change Standing. In play, apply each with a tap.",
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
        blurb="The moments in an adventure that change Standing.",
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
        blurb="Whose Standing an event changes, and by how much.",
        fields=("event", "target", "points", "tier", "score", "effect"),
        columns=("event", "target"),
        parent="event",
        own_panel=True,
        game=Game.CODEX,
        checks=(check_score,),
    )
)
