from typing import Annotated

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.journal.actions import AFTER_ACTION, action
from campaign.core.journal.arguments import Ask, Key, Party
from campaign.core.journal.for_players import notice
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, Invalid
from campaign.world.cast.models import CastMember
from campaign.world.knowledge.naming import names_to_copy
from rules.standing.praise import Cause, State, whose
from rules.steps import listed
from standing.praise.drift import end_drifted_states
from standing.praise.models import EventState, Suppression, Telling, Told
from standing.praise.queries import Reason, States, effect_of
from standing.records.models import Record

_NO_SUCH = "That Praise or Blowback does not apply at the moment."

AFTER_ACTION.add(end_drifted_states)


@action("state.end", "Praise or Blowback ended", Game.CODEX)
def end_state(
    work: UnitOfWork,
    *,
    character: Key,
    holder: Key,
    kind: State,
    source: Key,
    cause: Cause = Cause.EVENT,
) -> None:
    """End an event state now. New help or harm can start it again."""
    if cause is Cause.THRESHOLD:
        raise Invalid(
            "This comes from a tier, and lasts as long as it does. Suppress it instead.", "cause"
        )
    reason, named = _find(work, Reason(character, holder, kind, source, cause))
    row = EventState.objects.filter(**reason.columns).first()
    if row is None:
        raise Conflict(_NO_SUCH)
    work.delete(row)
    work.say(f"Ended {named}")


@action("state.suppress", "Praise or Blowback suppressed, or allowed again", Game.CODEX)
def suppress_state(
    work: UnitOfWork,
    *,
    character: Key,
    holder: Key,
    kind: State,
    source: Key,
    cause: Cause,
    suppressed: bool = True,
) -> None:
    """Ignore one cause of a state. Send `suppressed` as false to count it again."""
    reason, named = _find(work, Reason(character, holder, kind, source, cause))
    rows = work.read(Suppression.objects.filter(**reason.columns, cause=cause))
    if not suppressed:
        if not rows:
            raise Conflict("This state is not suppressed.")
        work.delete(*rows)
    elif not rows:
        if reason not in States(work.campaign, [reason.character], [reason.holder]).active:
            raise Conflict(_NO_SUCH)
        work.create(Suppression, **reason.columns, cause=cause)
    work.say(f"{'Suppressed' if suppressed else 'No longer suppressed:'} {named}")


@action("state.tell", "Praise or Blowback told", Game.CODEX)
def tell_state(
    work: UnitOfWork,
    *,
    characters: Annotated[Party, Ask("Who")],
    holder: Key,
    kind: State,
    told: Told,
) -> None:
    """Say what the players know of a state. Of `characters`, only those who have it are told.

    They keep what they were told, even once the state has ended, until `told` is `nothing`.
    """
    who = work.find_all(Character, characters, "characters")
    if not who:
        raise Invalid("Choose at least one character.", "characters")
    whom = work.find(CastMember, holder, "holder", live=told != Told.NOTHING)
    states = States(work.campaign, [each.id for each in who], [whom.id])
    reasons = [reason for reason in states.active if reason.kind == kind]
    having = {reason.character for reason in reasons}
    known = work.read(Telling.objects.filter(character__in=who, holder=whom, kind=kind))

    if told == Told.NOTHING:
        concerned = _take_back(work, whom, known, having)
    else:
        # Read the causes, so that undoing one also undoes what the player was told.
        work.read(EventState.objects.filter(character__in=having, holder=whom, kind=kind))
        sources = {reason.source for reason in reasons if reason.cause == Cause.THRESHOLD}
        work.read(Record.objects.filter(character__in=having, target__in=sources))
        concerned = _tell(work, whom, kind, told, known, having)
    names = listed([each.name for each in who if each.id in concerned])
    work.say(f"Told {names} about {whose(whom.name, kind)}: {Told(told).label.lower()}")


def _tell(
    work: UnitOfWork,
    holder: CastMember,
    kind: State,
    told: Told,
    known: list[Telling],
    having: set[str],
) -> set[str]:
    if not having:
        raise Conflict(_NO_SUCH)
    state = whose(holder.name, kind)
    effect = effect_of(holder, kind) if told == Told.EFFECT else ""
    if told == Told.EFFECT and not effect:
        raise Invalid(f"First write what {state} does, on their page.", "told")
    rows = [row for row in known if row.character_id in having]
    new = sorted(having - {row.character_id for row in rows})
    rows += [work.new(Telling, character_id=pk, holder=holder, kind=kind) for pk in new]
    names = names_to_copy(work, [(pk, holder.id) for pk in having])
    for row in rows:
        row.name, row.effect = names[row.character_id, holder.id], effect
    news = {pk: f"You learn of {whose(names[pk, holder.id], kind)}." for pk in new}
    work.save(*rows, *(notice(work, pk, text, holder) for pk, text in news.items()))
    return having


def _take_back(
    work: UnitOfWork, holder: CastMember, known: list[Telling], having: set[str]
) -> set[str]:
    if not known:
        raise Conflict("They have not been told of this state.")
    work.delete(*known)
    over = [row for row in known if row.character_id not in having]
    news = {row.character_id: f"{whose(row.name, State(row.kind))} has ended." for row in over}
    work.save(*(notice(work, pk, text, holder) for pk, text in news.items()))
    return {row.character_id for row in known}


def _find(work: UnitOfWork, keys: Reason) -> tuple[Reason, str]:
    """Turn the keys into ids, and name the state for the journal."""
    who = work.find(Character, keys.character, "character")
    holder = work.find(CastMember, keys.holder, "holder", live=False)
    source = work.find(CastMember, keys.source, "source", live=False)
    reason = keys._replace(character=who.id, holder=holder.id, source=source.id)
    return reason, f"{whose(holder.name, State(keys.kind))} for {who}, caused by {source}"
