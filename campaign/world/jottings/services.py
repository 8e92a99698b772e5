from typing import Annotated, TypedDict

from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Key, Version
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.rows.models import NAME_LENGTH
from campaign.core.rows.names import fold
from campaign.core.rows.wikilinks import as_plain_text, links_in
from campaign.core.subjects.models import SubjectKind
from campaign.world.jottings.models import NOTE_LENGTH, Jotting
from campaign.world.knowledge.kinds import excerpt
from campaign.world.links.queries import resolve
from campaign.world.scene.queries import current_scene
from campaign.world.scene.services import make_up
from campaign.world.search.words import words_of
from rules.steps import listed

Words = Annotated[str, Ask(most=NOTE_LENGTH)]


class Jotted(TypedDict):
    id: str


@action("jotting.add", "Note jotted")
def jot(work: UnitOfWork, *, text: Words, newcomers: bool = False) -> Jotted:
    """Jot a note, stamped with the game date, the game session and the scene's place.

    With `newcomers`, each `[[name]]` that nothing has becomes an Individual, in the scene.
    """
    place, entry = current_scene(work.campaign).location, work.entry
    note = work.new(Jotting, date=entry.date, game_session=entry.game_session)
    note.place = place.name if place else ""
    _write(work, note, text)
    made = make_up(work, _unheard_of(work, note.text), "text") if newcomers else []
    added = f"Added {listed([each.name for each in made])} to the cast and the scene. " * bool(made)
    work.say(f"{added}Noted: {_gist(note)}")
    return {"id": note.key}


@action("jotting.edit", "Note corrected")
def correct_jotting(
    work: UnitOfWork, *, jotting: Key, text: Words, version: Version = None
) -> None:
    """Change a note's words. It keeps its date, game session and place."""
    note = work.find(Jotting, jotting)
    work.expect(note, version)
    _write(work, note, text)
    work.say(f"Corrected a note: {_gist(note)}")


@action("jotting.remove", "Note removed")
def remove_jotting(work: UnitOfWork, *, jotting: Key) -> None:
    """Remove a note."""
    note = work.find(Jotting, jotting)
    work.say(f"Removed a note: {_gist(note)}")
    work.delete(note)


def _write(work: UnitOfWork, note: Jotting, text: str) -> None:
    note.text = text.strip()
    # The names behind labels too, so that `[[Oda|the pilot]]` is found by either.
    named = " ".join(link.name for link in links_in(note.text))
    note.words = " ".join(dict.fromkeys(words_of(f"{as_plain_text(note.text)} {named}")))
    work.save(note)


def _unheard_of(work: UnitOfWork, text: str) -> list[str]:
    people = (link for link in links_in(text) if link.kind in (None, SubjectKind.INDIVIDUAL))
    links = [link for link in people if 0 < len(link.name) <= NAME_LENGTH]
    found = resolve(work.campaign, links)
    new = {fold(link.name): link.name for link in reversed(links) if link.typed not in found}
    return list(reversed(new.values()))


def _gist(note: Jotting) -> str:
    return excerpt(note.text, 60)
