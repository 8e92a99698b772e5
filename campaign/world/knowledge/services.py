from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from campaign.core.characters.models import Character
from campaign.core.hooks import Hook
from campaign.core.journal.actions import AFTER_ACTION, BEFORE_COMMIT, action
from campaign.core.journal.arguments import Ask, Key, Party
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.listing import WHO_KNOWS_IT
from campaign.core.lists.services import AFTER_EDIT
from campaign.core.rebuilding import REBUILD
from campaign.core.refusals import Invalid
from campaign.core.subjects.models import Subject
from campaign.world.knowledge import naming, refreshing, renaming, telling, undoing
from campaign.world.knowledge.kinds import knowable_of
from campaign.world.knowledge.models import Acquaintance, Reveal
from campaign.world.knowledge.names import first_names
from campaign.world.knowledge.projecting import Things, known_subjects, revealable_thing
from rules.steps import listed

AFTER_EDIT.add(renaming.tell_new_name)
AFTER_ACTION.add(renaming.keep_old_names)
AFTER_ACTION.add(naming.update_copies)
BEFORE_COMMIT.add(refreshing.refresh)
refreshing.AFTER_LEARNING.add(undoing.refuse_newer_names)
refreshing.AFTER_LEARNING.add(telling.foretell)
WHO_KNOWS_IT.add(renaming.who_would_be_told)
REBUILD.add(refreshing.rebuild)


@dataclass(frozen=True)
class Revealed:
    """What `reveal` was asked to do."""

    # Of the subject or the thing.
    id: str
    # The subject itself, or those whose pages the thing is on.
    subjects: Sequence[Subject]
    characters: Sequence[Character]
    known: bool
    true_name: bool


# Called inside `reveal`, while `KnownSubject` and `Fact` still hold what was known before it.
AFTER_REVEAL = Hook[[UnitOfWork, Revealed]]()


@action("knowledge.reveal", "Revealed, or taken back")
def reveal(
    work: UnitOfWork,
    *,
    subject: Annotated[Key, Ask(help="The id of a subject, secret, picture, tie, pin or clock.")],
    characters: Annotated[Party, Ask("To")],
    known: Annotated[bool, Ask(help="False takes it back.")] = True,
    true_name: Annotated[bool, Ask("Tell them the true name too")] = False,
) -> None:
    """Let these characters know something, or take it back.

    A subject gives its known name, main picture and description. Anything else gives itself, and
    the known names of its subjects. With `true_name`, `known: false` takes back only the true name.
    """
    who = work.find_all(Character, characters, "characters", live=known)
    if not who:
        raise Invalid("Choose at least one character.", "characters")
    if npc := next((each for each in who if each.npc), None):
        raise Invalid(f"{npc} is an NPC. Only the players' characters learn things.", "characters")
    thing = revealable_thing(work.campaign, subject)
    knowable = knowable_of(thing)
    if thing and knowable:
        work.find(knowable.model, subject, "subject", live=known)
        ends = [end.removeprefix(work.campaign.id) for end in knowable.ends_of(thing)]
        subjects = work.find_all(Subject, ends, "subject", live=known)
        what = knowable.describe(thing)
    else:
        subjects = [work.find(Subject, subject, "subject", live=known)]
        what = subjects[0].name
    if true_name and not subjects:
        raise Invalid("This is on nobody's page, so it has no true name to tell.", "true_name")

    if true_name and not known:
        what = f"the true name of {subjects[0]}"
    elif thing:
        _show_thing(work, subject, who, known)
    if true_name or not thing:
        whole = None if thing or (true_name and not known) else known
        _show_subject(work, subjects[0], who, whole, true_name=known if true_name else None)
    if not known:
        _forget(work, subjects, who)
    AFTER_REVEAL(work, Revealed(work.campaign.id_of(subject), subjects, who, known, true_name))
    whom = listed([each.name for each in who])
    named = ", with the true name" if true_name else ""
    work.say(f"Revealed {what} to {whom}{named}" if known else f"Took {what} back from {whom}")


def _show_thing(work: UnitOfWork, key: str, who: Sequence[Character], known: bool) -> None:
    held = work.read(Reveal.objects.filter(campaign=work.campaign, thing=key, character__in=who))
    if known:
        new = [each for each in who if each.id not in {row.character_id for row in held}]
        work.save(*(work.new(Reveal, character=c, thing=key, date=work.entry.date) for c in new))
    else:
        work.delete(*held)


def _forget(work: UnitOfWork, subjects: Sequence[Subject], who: Sequence[Character]) -> None:
    """Once nothing of a subject is left, its names go too, or the next secret would bring them."""
    ids = [subject.id for subject in subjects if not subject.archived]
    left = known_subjects(ids, Things(work.campaign, on=ids))
    still = {(row.character_id, row.subject_id) for row in left}
    rows = Acquaintance.objects.filter(subject__in=ids, character__in=who)
    work.delete(*(row for row in rows if (row.character_id, row.subject_id) not in still))


def _show_subject(
    work: UnitOfWork,
    subject: Subject,
    who: Sequence[Character],
    revealed: bool | None,
    true_name: bool | None,
) -> None:
    """None leaves that part as it is."""
    before = renaming.who_knows([subject.id])
    rows = renaming.acquaintances(work, [(each.id, subject.id) for each in who])
    for pair, row in rows.items():
        if pair not in before and not subject.archived:
            # They had forgotten it, so they start again from the name that it goes by today.
            row.name, row.former_names = "", []
        if revealed is not None and revealed != row.revealed:
            row.revealed, row.date = revealed, work.entry.date if revealed else ""
        if true_name:
            renaming.call_it(row, subject.name, before.get(pair))
        elif true_name is False and pair in before and before[pair].name == subject.name:
            *row.former_names, row.name = row.former_names or [
                first_names([subject.id])[subject.id]
            ]
    work.save(*rows.values())
