from dataclasses import replace

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Confirmed, Key
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict
from campaign.core.rows.keys import key_of
from campaign.world.calendar.queries import today
from campaign.world.clocks.triggers import TRIGGERS, Trigger
from campaign.world.plans.kinds import READY_KINDS
from rules.standing.tiers import Effect
from standing.awards.models import Award
from standing.awards.modules.models import Firing, Module, ScriptedEvent, ScriptedValue
from standing.awards.modules.queries import fired, live_events, scripts
from standing.awards.modules.readying import SCRIPTED_EVENT
from standing.awards.services import Note, Who, grant
from standing.changes.ledger import Changes
from standing.tracking.reasons import Reason

READY_KINDS.add(SCRIPTED_EVENT)


@action("module.fire", "Scripted event fired", Game.CODEX)
def fire_event(
    work: UnitOfWork,
    *,
    characters: Who,
    event: Key,
    note: Note = "",
    reason: Reason = "",
    again: Confirmed = False,
    confirm_hated: Confirmed = False,
) -> Changes:
    """Apply an event's values. To fire it a second time for a character, give `again`."""
    who = work.find_all(Character, characters, "characters")
    (script,) = scripts([work.find(ScriptedEvent, event, "event")])
    work.find(Module, key_of(script.event.module_id), "event")
    if not script.values:
        raise Conflict(f"“{script.event}” has no values yet. Add one first.", "event")
    first, *rest = (_award(work, value) for value in script.values)

    if earlier := work.read(firing for firing in script.firings if firing.character in who):
        work.confirm("again", again, f"This was already fired for {'; '.join(fired(earlier))}.")
    date = today(work.campaign).label
    work.save(*(work.new(Firing, event=script.event, character=c, date=date) for c in who))
    opening = replace(first, summary=f"in “{script.event}”: {first.summary}")
    return grant(work, who, [opening, *rest], note, reason, confirm_hated)


def _award(work: UnitOfWork, value: ScriptedValue) -> Award:
    work.read([value, value.target])
    if value.target.archived:
        raise Conflict(
            f"{value.target} is archived. Restore them, or archive this event's value for them.",
            "event",
        )
    return Award(
        value.target, value.change(Effect(value.effect) if value.effect else None), str(value)
    )


TRIGGERS.add(
    Trigger(
        game=Game.CODEX,
        offered=live_events,
        heading=lambda event: event.module.name,
        fire=fire_event,
    )
)
