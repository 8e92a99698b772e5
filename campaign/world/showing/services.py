from typing import Annotated

from campaign.core.campaigns.lookups import by_id, rows_of
from campaign.core.characters.models import Character
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Key, Omittable, Party
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, Invalid
from campaign.core.subjects.models import Subject
from campaign.world.knowledge.services import AFTER_REVEAL, Revealed, reveal
from campaign.world.party.queries import active_characters
from campaign.world.pictures.models import Picture
from campaign.world.showing.models import Showing
from rules.steps import listed


@action("showing.show", "Shown")
def show_now(
    work: UnitOfWork,
    *,
    subject: Annotated[Key, Ask(help="The id of a picture, a map or any subject.")],
    characters: Annotated[
        Omittable[Party], Ask("To", "Leave it out for everybody and the table screen.")
    ] = None,
) -> None:
    """Reveal a picture, map or page, and put it at the top of the players' open pages."""
    page, picture = _find(work, subject)
    everybody = characters is None
    keys = [each.key for each in active_characters(work.campaign)] if everybody else characters
    if everybody and not keys:
        raise Invalid("There is nobody to show it to. Add a character first.", "characters")
    reveal.service(work, subject=subject, characters=keys or [])

    who = [] if everybody else work.find_all(Character, keys or [], "characters")
    before = {row.character_id: row for row in rows_of(work.campaign, Showing)}
    if everybody:
        work.delete(*(row for row in before.values() if row.character_id))
    audiences: list[str | None] = [None] if everybody else [each.id for each in who]
    rows = [before.get(pk) or work.new(Showing, character_id=pk) for pk in audiences]
    for row in rows:
        row.subject, row.picture = page, picture
    work.save(*rows)
    whom = listed([each.name for each in who]) if who else "everybody"
    work.say(f"Showed {described(page, picture)} to {whom}")


@action("showing.put_away", "Put away")
def put_away(
    work: UnitOfWork,
    *,
    subject: Annotated[Key | None, Ask(help="Leave it out for all that is on show.")] = None,
) -> None:
    """Stop showing a picture, map or page. Those who saw it still know it."""
    rows = rows_of(work.campaign, Showing)
    rows = [row for row in rows if not subject or row.shown_id == work.campaign.id_of(subject)]
    if not rows:
        raise Conflict("That is not on show." if subject else "Nothing is on show.")
    what = described(rows[0].subject, rows[0].picture) if subject else "all that was on show"
    work.say(f"Put away {what}")
    work.delete(*rows)


@AFTER_REVEAL.add
def put_away_what_is_taken_back(work: UnitOfWork, revealed: Revealed) -> None:
    """Otherwise it would jump back onto their phones when it is next revealed."""
    if revealed.known or revealed.true_name:
        return
    audiences: set[str | None] = {each.id for each in revealed.characters}
    if audiences >= {each.id for each in active_characters(work.campaign)}:
        audiences.add(None)
    rows = (row for row in rows_of(work.campaign, Showing) if row.shown_id == revealed.id)
    work.delete(*(row for row in rows if row.character_id in audiences))


def described(page: Subject, picture: Picture | None) -> str:
    return f"{picture} ({page})" if picture else page.name


def _find(work: UnitOfWork, key: str) -> tuple[Subject, Picture | None]:
    if not by_id(Picture, [work.campaign.id_of(key)]):
        return work.find(Subject, key, "subject"), None
    picture = work.find(Picture, key, "subject")
    if picture.pasted or picture.subject is None:
        raise Invalid("This picture is part of a text. Show that text's page instead.", "subject")
    return picture.subject, picture
