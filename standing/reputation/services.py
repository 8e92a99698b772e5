from collections.abc import Sequence
from typing import TypedDict

from campaign.campaigns.models import Game
from campaign.cast.models import CastMember, Character
from campaign.journal.act import Act
from campaign.journal.actions import AFTER_EACH, action
from campaign.journal.notes import noted
from campaign.merging.services import BEFORE_MERGING
from campaign.refusals import Conflict, Invalid
from campaign.rows import names
from campaign.rows.models import NAME_LENGTH
from rules.reputation import BURNS, EFFECTS, INVOCATIONS, Cause, Change, Rating, Type
from rules.steps import Step, listed
from standing.reputation.book import Book, Subject
from standing.reputation.house_rules import BURNING
from standing.reputation.models import Event, Reputation
from standing.reputation.renaming import adopt, compare_entries, follow_new_names

AFTER_EACH.add(follow_new_names)
BEFORE_MERGING.add(compare_entries)


class Rated(TypedDict):
    """The first character's entry. It is null for an event that was only saved."""

    reputation: str | None
    type: Type | None
    rating: int | None


@action("reputation.event", "Reputation event", Game.REPUTATION)
def record_event(
    act: Act,
    *,
    character: str,
    target: str | None = None,
    target_name: str = "",
    effect: Cause,
    steps: int = 1,
    others: Sequence[str] = (),
    note: str = "",
    save_for_act_end: bool = False,
    hidden: bool = False,
) -> Rated:
    """Say that a character, and any `others`, helped or harmed a target.

    Give a cast member as `target`, or any name as `target_name`. `save_for_act_end` only jots the
    event down, in secret, for the review. `hidden` keeps a new entry from its player, whether
    it is made now or by the review.
    """
    if effect not in EFFECTS:
        raise Invalid("An event either helped or harmed.", "effect")
    change = Change(Cause(effect), steps)
    who = [act.find(Character, character, "character"), *act.find_all(Character, others, "others")]
    subjects = _subjects(act, list(dict.fromkeys(who)), target, target_name)
    told = f"{listed([s.character.name for s in subjects])} {effect} {subjects[0].whom}"
    told = noted(told + (f", by {steps} steps" if steps > 1 else ""), note, "note")

    book = Book(act, subjects)
    if save_for_act_end:
        for subject in subjects:
            book.note(subject, note, cause=effect, steps=steps, saved=True)
            notes = [Step("Nothing moves until the act's review.")]
            if hidden:
                notes.append(Step(book.who_will_see(subject)))
            act.explain(f"{subject}: saved", notes)
        book.close()
        act.say(f"Saved for act end: {told}", secret=True)
        return {"reputation": None, "type": None, "rating": None}
    entries = [book.apply(subject, [change], note, hidden=hidden) for subject in subjects]
    book.close()
    act.say(told, secret=all(entry.hidden for entry in entries))
    return _rated(entries[0])


@action("reputation.invoke", "Reputation invoked or burned", Game.REPUTATION)
def invoke(
    act: Act, *, reputation: str, use: Cause, steps: int | None = None, note: str = ""
) -> Rated:
    """Record a use of an entry. A burn costs `steps`, or else what the house rules say."""
    if use not in INVOCATIONS:
        raise Invalid("Choose a way to invoke it.", "use")
    if use not in BURNS and steps is not None:
        raise Invalid("Only a burn costs steps.", "steps")
    if steps is None:
        steps = BURNING.read(act).cost if use in BURNS else 1
    subject = _subject_of(act.find(Reputation, reputation))
    book = Book(act, [subject])
    entry = book.apply(subject, [Change(Cause(use), steps)], note)
    act.say(noted(f"{subject}: {Cause(use).label}", note, "note"), secret=entry.hidden)
    book.close()
    return _rated(entry)


@action("reputation.set", "Reputation set by hand", Game.REPUTATION)
def set_reputation(
    act: Act,
    *,
    reputation: str,
    type: Type | None = None,  # noqa: A002
    rating: int | None = None,
    hidden: bool | None = None,
    note: str = "",
    version: int | None = None,
) -> Rated:
    """Correct an entry outside the rules, or hide it from its player or show it."""
    entry = act.find(Reputation, reputation)
    act.expect(entry, version)
    subject = _subject_of(entry)
    value = Rating(Type(type or entry.type), entry.rating if rating is None else rating)
    hidden = entry.hidden if hidden is None else hidden
    told = f"{subject}, set by hand to {value}{', hidden' if hidden else ''}"
    act.say(noted(told, note, "note"), secret=hidden and entry.hidden)
    book = Book(act, [subject])
    entry = book.set(subject, value, note, hidden=hidden)
    book.close()
    return _rated(entry)


@action("reputation.discard", "Saved event discarded", Game.REPUTATION)
def discard_event(act: Act, *, event: str) -> None:
    """Drop an event that was saved for act end."""
    row = act.find(Event, event)
    if not row.saved:
        raise Conflict("This event is no longer waiting for a review.")
    act.delete(row)
    act.say(f"Discarded an event saved for {row.character} with {row.whom}: {row}", secret=True)


def _subject_of(entry: Reputation) -> Subject:
    return Subject(entry.character, entry.target, entry.target_name)


def _rated(entry: Reputation) -> Rated:
    return {"reputation": entry.key, "type": Type(entry.type), "rating": entry.rating}


def _subjects(act: Act, who: list[Character], key: str | None, name: str) -> list[Subject]:
    name = names.tidy(name)
    if bool(key) == bool(name):
        raise Invalid("Give either a target from the cast, or a name.", "target")
    if len(name) > NAME_LENGTH or len(names.fold(name)) > 4 * NAME_LENGTH:
        raise Invalid(f"Keep this to {NAME_LENGTH} characters.", "target_name")
    namesakes = CastMember.objects.filter(campaign=act.campaign, folded=names.fold(name))
    if not key and (namesake := namesakes.order_by("archived").first()):
        while namesake.merged_into:
            namesake = namesake.merged_into
        key = namesake.key
    if not key:
        return [Subject(character, None, name) for character in who]
    target = act.find(CastMember, key, "target")
    adopt(act, target, who)
    return [Subject(character, target) for character in who]
