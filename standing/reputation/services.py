from collections.abc import Sequence
from typing import Annotated, TypedDict

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.journal.actions import AFTER_ACTION, action
from campaign.core.journal.arguments import Ask, Key, Omittable, Version
from campaign.core.journal.notes import noted
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, Invalid
from campaign.core.rows import names
from campaign.core.rows.models import NAME_LENGTH
from campaign.world.cast.models import CastMember
from campaign.world.merging.services import BEFORE_MERGING, BEFORE_MERGING_ANY
from rules.reputation.ratings import BURNS, EFFECTS, INVOCATIONS, Cause, Change, Rating, Type
from rules.steps import Step, listed
from standing.reputation.house_rules import BURNING
from standing.reputation.ledger import Ledger, Subject
from standing.reputation.models import Event, Reputation
from standing.reputation.renaming import (
    adopt,
    compare_entries,
    follow_merged_place,
    follow_new_names,
)
from standing.tracking.reasons import Reason

AFTER_ACTION.add(follow_new_names)
BEFORE_MERGING.add(compare_entries)
BEFORE_MERGING_ANY.add(follow_merged_place)


class Rated(TypedDict):
    """The first character's entry. It is null for an event that was only saved."""

    reputation: str | None
    type: Type | None
    rating: int | None


@action("reputation.event", "Reputation event", Game.REPUTATION)
def record_event(
    work: UnitOfWork,
    *,
    character: Key,
    target: Omittable[Key] = None,
    target_name: str = "",
    effect: Annotated[Cause, Ask(only=EFFECTS)],
    steps: int = 1,
    others: Sequence[Key] = (),
    note: str = "",
    reason: Reason = "",
    save_for_act_end: bool = False,
    hidden: bool = False,
) -> Rated:
    """Say that a character, and any `others`, helped or harmed a target.

    Give a cast member as `target`, or any name as `target_name`. `save_for_act_end` only jots the
    event down, in secret, for the review. `hidden` keeps a new entry from its player, whether
    it is made now or by the review. `note` is the GM's own, and `reason` is for those who are told.
    """
    if effect not in EFFECTS:
        raise Invalid("Choose whether they helped or harmed.", "effect")
    change = Change(Cause(effect), steps)
    who = [
        work.find(Character, character, "character"),
        *work.find_all(Character, others, "others"),
    ]
    subjects = _subjects(work, list(dict.fromkeys(who)), target, target_name)
    told = f"{listed([s.character.name for s in subjects])} {effect} {subjects[0].whom}"
    told = noted(told + (f", by {steps} steps" if steps > 1 else ""), note, "note")

    ledger = Ledger(work, subjects)
    if save_for_act_end:
        for subject in subjects:
            ledger.note(subject, note, cause=effect, steps=steps, saved=True)
            notes = [Step("No rating changes until you review this act.")]
            if hidden:
                notes.append(Step(ledger.who_will_see(subject)))
            work.explain(f"{subject}: saved", notes)
        ledger.close(reason)
        work.say(f"Saved for act end: {told}", secret=True)
        return {"reputation": None, "type": None, "rating": None}
    entries = [ledger.apply(subject, [change], note, hidden=hidden) for subject in subjects]
    ledger.close(reason)
    work.say(told, secret=all(entry.hidden for entry in entries))
    return _rated(entries[0])


@action("reputation.invoke", "Reputation invoked or burned", Game.REPUTATION)
def invoke(
    work: UnitOfWork,
    *,
    reputation: Key,
    use: Annotated[Cause, Ask(only=INVOCATIONS)],
    steps: Omittable[int] = None,
    note: str = "",
    reason: Reason = "",
) -> Rated:
    """Record a use of an entry. A burn costs `steps`, or else what the house rules say."""
    if use not in INVOCATIONS:
        raise Invalid("Choose a way to invoke it.", "use")
    if use not in BURNS and steps is not None:
        raise Invalid("Only burning costs steps. Leave this empty.", "steps")
    if steps is None:
        steps = BURNING.read(work).cost if use in BURNS else 1
    subject = _subject_of(work.find(Reputation, reputation))
    ledger = Ledger(work, [subject])
    entry = ledger.apply(subject, [Change(Cause(use), steps)], note)
    work.say(noted(f"{subject}: {Cause(use).label}", note, "note"), secret=entry.hidden)
    ledger.close(reason)
    return _rated(entry)


@action("reputation.set", "Reputation set by hand", Game.REPUTATION)
def set_reputation(
    work: UnitOfWork,
    *,
    reputation: Key,
    type: Omittable[Type] = None,  # noqa: A002
    rating: Omittable[int] = None,
    hidden: Omittable[bool] = None,
    note: str = "",
    reason: Reason = "",
    version: Version = None,
) -> Rated:
    """Correct an entry outside the rules, or hide it from its player or show it."""
    entry = work.find(Reputation, reputation)
    work.expect(entry, version)
    subject = _subject_of(entry)
    value = Rating(Type(type or entry.type), entry.rating if rating is None else rating)
    hidden = entry.hidden if hidden is None else hidden
    told = f"{subject}, set by hand to {value}{', hidden' if hidden else ''}"
    work.say(noted(told, note, "note"), secret=hidden and entry.hidden)
    ledger = Ledger(work, [subject])
    entry = ledger.set(subject, value, note, hidden=hidden)
    ledger.close(reason)
    return _rated(entry)


@action("reputation.discard", "Saved event discarded", Game.REPUTATION)
def discard_event(work: UnitOfWork, *, event: Key) -> None:
    """Drop an event that was saved for act end."""
    row = work.find(Event, event)
    if not row.saved:
        raise Conflict("This event is no longer waiting for a review.")
    work.delete(row)
    work.say(f"Discarded an event saved for {row.character} with {row.whom}: {row}", secret=True)


def _subject_of(entry: Reputation) -> Subject:
    return Subject(entry.character, entry.target, entry.target_name)


def _rated(entry: Reputation) -> Rated:
    return {"reputation": entry.key, "type": Type(entry.type), "rating": entry.rating}


def _subjects(work: UnitOfWork, who: list[Character], key: str | None, name: str) -> list[Subject]:
    name = names.tidy(name)
    if bool(key) == bool(name):
        raise Invalid("Give either a target from the cast, or a name.", "target")
    if len(name) > NAME_LENGTH or len(names.fold(name)) > 4 * NAME_LENGTH:
        raise Invalid(f"Keep this to {NAME_LENGTH} characters.", "target_name")
    namesakes = CastMember.objects.filter(campaign=work.campaign, folded=names.fold(name))
    if not key and (namesake := namesakes.order_by("archived").first()):
        while namesake.merged_into:
            namesake = namesake.merged_into
        key = namesake.key
    if not key:
        return [Subject(character, None, name) for character in who]
    target = work.find(CastMember, key, "target")
    adopt(work, target, who)
    return [Subject(character, target) for character in who]
