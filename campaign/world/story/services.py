from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, TypedDict

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.hooks import Hook, Registry
from campaign.core.journal.actions import BEFORE_ACTION, action
from campaign.core.journal.arguments import Ask, Key, Omittable, Version
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, Invalid, NotFound
from campaign.core.rows.names import tidy
from campaign.world.story.models import GameSession, StoryAct, WriteUp
from campaign.world.story.now import set_game_date
from campaign.world.story.queries import current_act, current_game_session, last_game_session
from rules.calendar import act_name

BEFORE_ACTION.add(set_game_date)

# Called inside the entry that opens or closes a game session, once it has its summary.
AFTER_OPENING = Hook[[UnitOfWork, GameSession]]()
AFTER_CLOSING = Hook[[UnitOfWork, GameSession]]()


@dataclass(frozen=True)
class Reviewer:
    """A game's review at the end of an act. The act stays open until it calls `open_next_act`."""

    game: Game
    # Both take the act's number and return a review's key: a new one, or the one in progress.
    begin: Callable[[UnitOfWork, int], str]
    under_way: Callable[[Campaign, int], str | None]
    # The page that shows a review, by that key.
    route: str


REVIEWERS = Registry[Reviewer]()


def reviewer_of(campaign: Campaign) -> Reviewer | None:
    return next((each for each in REVIEWERS if campaign.plays(each.game)), None)


class Ended(TypedDict):
    review: str | None


@action("act.end", "Act ended")
def end_act(work: UnitOfWork, *, number: Omittable[int] = None) -> Ended:
    """End the current act, which is `number` if you give one.

    If the campaign plays Reputation, this begins the review, and the act stays open until that is
    committed. Otherwise the next act opens at once, and `review` is null.
    """
    ending = read_current_act(work)
    if number not in (None, ending.number):
        raise Conflict(f"That is not the current act. The current one is {ending}.", "number")
    reviewer = reviewer_of(work.campaign)
    if reviewer is None:
        work.say(f"Ended {ending}")
        open_next_act(work)
        return {"review": None}
    if review := reviewer.under_way(work.campaign, ending.number):
        raise Conflict(f"{ending} is already ending. Commit its review.", review=review)
    work.say(f"Began the review of {ending}", secret=True)
    work.explain(f"The review of {ending} is prepared. The act stays open until you commit it.")
    return {"review": reviewer.begin(work, ending.number)}


def read_current_act(work: UnitOfWork) -> StoryAct:
    current = current_act(work.campaign)
    work.read([current] if current.number > 1 else [])
    return current


def open_next_act(work: UnitOfWork) -> None:
    """Call this last, because rows that are created after it belong to the new act."""
    opened = work.create(StoryAct, number=read_current_act(work).number + 1)
    work.explain(f"{opened} opens, and each player gets a recap of the one that ended.")


@action("act.title", "Act titled")
def title_act(
    work: UnitOfWork,
    *,
    number: int,
    title: Annotated[str, Ask(help="Players see it once the act has ended.", blank=True)],
    version: Version = None,
) -> None:
    """Players see an act's title once it has ended."""
    if not 1 <= number <= current_act(work.campaign).number:
        raise NotFound()
    row = StoryAct.objects.filter(campaign=work.campaign, number=number).first()
    row = row or work.new(StoryAct, number=number)
    work.expect(row, version)
    row.title = tidy(title)
    work.save(row)
    work.say(f"Titled {act_name(number)}: {row.title or 'no title'}")


class NumberedSession(TypedDict):
    id: str
    number: int


@action("game_session.open", "Game session opened")
def open_game_session(work: UnitOfWork) -> NumberedSession:
    """Open the next game session. What is recorded until it closes belongs to it."""
    last, entry = last_game_session(work.campaign), work.entry
    if last and last.is_open:
        raise Conflict(f"{last} is still open. Close it first.")
    work.read([last] if last else [])
    entry.game_session = last.number + 1 if last else 1
    opened = work.create(
        GameSession,
        number=entry.game_session,
        act_number=entry.act_number,
        opened_at=entry.at,
        opened_on=entry.date,
    )
    work.say(f"Opened game session {opened.number}")
    AFTER_OPENING(work, opened)
    return {"id": opened.key, "number": opened.number}


@action("game_session.close", "Game session closed")
def close_game_session(work: UnitOfWork) -> NumberedSession:
    """Close the game session that is open."""
    closing = current_game_session(work.campaign)
    if closing is None:
        raise Conflict("No game session is open.")
    closing.closed_on = work.entry.date
    work.save(closing)
    work.say(f"Closed game session {closing.number}")
    AFTER_CLOSING(work, closing)
    return {"id": closing.key, "number": closing.number}


@action("game_session.write", "Notes or recap written")
def write_up(
    work: UnitOfWork,
    *,
    game_session: Key,
    title: Omittable[str] = None,
    gm_notes: Omittable[str] = None,
    recap: Omittable[str] = None,
    shared: Omittable[bool] = None,
    version: Version = None,
) -> None:
    """Write the fields that are given. Players see the title and recap only while `shared`."""
    session = GameSession.objects.filter(id=work.campaign.id_of(game_session)).first()
    if session is None:
        raise NotFound()
    row = WriteUp.objects.filter(game_session=session).first()
    row = row or work.new(WriteUp, game_session=session)
    work.expect(row, version)
    was_shared = row.shared
    given = {"title": title and tidy(title), "gm_notes": gm_notes, "recap": recap, "shared": shared}
    for name, value in given.items():
        if value is not None:
            setattr(row, name, value)
    if row.shared and not row.recap.strip():
        raise Invalid("Write a recap before you share it.", "recap")
    work.save(row)
    did = "Shared the recap of" if row.shared else "Withdrew the recap of"
    work.say(f"{'Wrote up' if row.shared == was_shared else did} game session {session.number}")
