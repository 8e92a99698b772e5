"""Asking reads nothing but what the character knows, so its answer can give nothing away."""

from typing import Annotated, TypedDict

from campaign.core.characters.models import Character
from campaign.core.characters.queries import in_hand
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Key, Name, Omittable
from campaign.core.journal.for_players import notice, own_character
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, Invalid, NotFound
from campaign.core.rows.names import tidy
from campaign.world.announcements.announcing import News, announce_all, withdraw
from campaign.world.announcements.models import Topic
from campaign.world.knowledge.kinds import without_links
from campaign.world.knowledge.models import KnownSubject
from campaign.world.requests.kinds import FREE, RequestKind, gist_of, kind_of, kinds_in, title_of
from campaign.world.requests.models import MOST_OPEN, REQUEST_LENGTH, PlayerRequest, RequestStatus
from rules.steps import Step, listed

Words = Annotated[str, Ask(blank=True, most=REQUEST_LENGTH)]
Reply = Annotated[str, Ask("Your reply", "The player reads it.", most=REQUEST_LENGTH)]


class Asked(TypedDict):
    id: str
    status: RequestStatus
    reply: str


@action("request.make", "Request made", for_players=True)
def make_request(
    work: UnitOfWork,
    *,
    character: Key,
    text: Words,
    kind: Annotated[Name, Ask(help="`other`, `gift`, `quest` or `downtime`.")] = FREE.name,
    subject: Annotated[Omittable[Key], Ask(help="Who gets the gift, or the quest.")] = None,
    item: Annotated[Name, Ask(help="The gift.")] = "",
) -> Asked:
    """Ask the GM for something. `subject` is one that the character knows."""
    who, kinds = own_character(work, character), kinds_in(work.campaign)
    if kind not in kinds:
        raise Invalid(f"The kinds of request here are {listed(list(kinds))}.", "kind")
    if PlayerRequest.objects.filter(character=who, status=RequestStatus.OPEN).count() >= MOST_OPEN:
        raise Conflict(f"{who} has {MOST_OPEN} requests waiting. Withdraw one, or wait for the GM.")
    row = work.new(PlayerRequest, character=who, kind=kind, at=work.entry.at)
    if subject or kinds[kind].subject:
        known = _known(who, kinds[kind], work.campaign.id_of(subject or ""))
        row.subject_id, row.called = known.subject_id, known.name
    _write(work, row, text, item)
    work.say(f"{who} asked the GM: {gist_of(row)}")
    work.entry.for_player = f"You asked the GM: {gist_of(row)}"
    return _asked(row)


def _known(who: Character, kind: RequestKind, subject: str) -> KnownSubject:
    if not kind.subject:
        raise Invalid("This kind of request has no subject.", "subject")
    rows = KnownSubject.objects.filter(character=who, subject=subject, kind=kind.subject_kind)
    if known := rows.first():
        return known
    raise Invalid(f"Choose one that {who} knows.", "subject")


def _write(work: UnitOfWork, row: PlayerRequest, text: str, item: str) -> None:
    kind = kind_of(row)
    row.text, row.item = _within_limit(text, "text"), tidy(item)
    if not (row.text or kind.subject):
        raise Invalid("Say what you ask for.", "text")
    if bool(row.item) != bool(kind.item):
        raise Invalid("Say what it is." if kind.item else "This kind has no item.", "item")
    work.save(row)
    words = "\n".join(filter(None, [title_of(row), row.text]))
    asks = News(Topic.REQUEST, f"{row.character} asks: {words}", grounds=[_ground(row)])
    announce_all(work, [asks])


@action("request.correct", "Request corrected", for_players=True)
def correct_request(
    work: UnitOfWork, *, player_request: Key, text: Words, item: Omittable[Name] = None
) -> Asked:
    """Change the words of a request that is still open."""
    row = open_request(work, player_request)
    withdraw(work, [_ground(row)])
    _write(work, row, text, row.item if item is None else item)
    work.say(f"Corrected {row.character}’s request: {gist_of(row)}", to_player=True)
    return _asked(row)


@action("request.withdraw", "Request withdrawn", for_players=True)
def withdraw_request(work: UnitOfWork, *, player_request: Key) -> None:
    """Remove a request that is still open."""
    row = open_request(work, player_request)
    work.say(f"Withdrew {row.character}’s request: {gist_of(row)}", to_player=True)
    withdraw(work, [_ground(row)])
    work.delete(row)


@action("request.answer", "Request answered")
def answer_request(
    work: UnitOfWork, *, player_request: Key, approved: bool, reply: Reply = ""
) -> Asked:
    """Approve or decline a request. This only tells the player: it records no gift or award."""
    row = open_request(work, player_request)
    work.say(f"{'Approved' if approved else 'Declined'} {row.character}’s request: {gist_of(row)}")
    return settle(work, row, reply, approved=approved)


def open_request(work: UnitOfWork, key: str, kind: str | None = None) -> PlayerRequest:
    """A player gets a 404 for anybody else's."""
    row = work.find(PlayerRequest, key)
    if not in_hand(work.seat, row.character):
        raise NotFound()
    if not row.is_open:
        raise Conflict(f"This request has already been {row.status}.")
    if kind not in (None, row.kind):
        raise Conflict("This request is of another kind.")
    return row


def settle(work: UnitOfWork, row: PlayerRequest, reply: str, *, approved: bool = True) -> Asked:
    row.status = RequestStatus.APPROVED if approved else RequestStatus.DECLINED
    # A link's target may be a true name.
    row.reply = without_links(_within_limit(reply, "reply"))
    told = " — ".join(
        filter(None, [f"The GM {row.status} your request: {gist_of(row)}", row.reply])
    )
    work.save(row, notice(work, row.character_id, told))
    # With their words in the preview, a correction that has just come in stops the answer.
    steps = [Step(f"They wrote: {row.text}")] if row.text else []
    work.explain(f"{row.character}’s request is {row.status}", steps)
    return _asked(row)


def _within_limit(text: str, field: str) -> str:
    if len(text) > REQUEST_LENGTH:
        raise Invalid(f"Keep this to {REQUEST_LENGTH:,} characters.", field)
    return text.strip()


def _asked(row: PlayerRequest) -> Asked:
    return {"id": row.key, "status": RequestStatus(row.status), "reply": row.reply}


def _ground(row: PlayerRequest) -> str:
    return f"request {row.key}"
