"""What a receiver's answer means for the message and for the webhook."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from email.utils import parsedate_to_datetime
from enum import Enum, auto

from django.utils import timezone
from requests import Request

from campaign.ops.webhooks import discord, transport
from campaign.ops.webhooks.transport import Answer

SHORTEST_PAUSE, LONGEST_PAUSE = timedelta(seconds=1), timedelta(days=1)


class Next(Enum):
    GO_ON = auto()
    # The receiver works, and has asked for a pause.
    WAIT = auto()
    RETRY = auto()
    # This message will never be taken, but the next one may be.
    SKIP = auto()
    STOP = auto()


@dataclass(frozen=True)
class Verdict:
    next: Next
    problem: str = ""
    pause: timedelta = timedelta()
    # The id of the Discord message that was made.
    posted: str = ""


def send(request: Request, *, to_discord: bool) -> Verdict:
    try:
        answer = transport.call(request)
    except transport.Forbidden as refusal:
        return Verdict(Next.STOP, str(refusal))
    except transport.Unanswered as silence:
        return Verdict(Next.RETRY, str(silence))
    status, deleting = answer.status, request.method == "DELETE"
    if 200 <= status < 300:
        made = to_discord and not deleting
        return Verdict(Next.GO_ON, posted=discord.message_id(answer) if made else "")
    if deleting and status == 404 and discord.field_of(answer, "code") != discord.UNKNOWN_WEBHOOK:
        return Verdict(Next.GO_ON)  # somebody has deleted that message already
    if status == 410 or (to_discord and status in (401, 404)):
        return Verdict(Next.STOP, f"The receiver says that this address is gone ({status}).")
    if status in (400, 413, 422):
        return Verdict(Next.SKIP, f"The receiver refused this message ({status}).")
    if 300 <= status < 400:
        return Verdict(Next.RETRY, f"The receiver sent a redirect ({status}). None is followed.")
    pause = _pause_asked(answer)
    if status == 429 and pause:
        return Verdict(Next.WAIT, "The receiver asked for a pause (429).", pause)
    return Verdict(Next.RETRY, f"The receiver answered with an error ({status}).", pause)


def _pause_asked(answer: Answer) -> timedelta:
    """Discord's body has it in seconds. The header has seconds or a date."""
    header, asked = answer.headers.get("Retry-After", ""), []
    for seconds in (discord.field_of(answer, "retry_after"), header):
        with suppress(TypeError, ValueError, OverflowError):
            asked.append(timedelta(seconds=float(seconds)))
    with suppress(TypeError, ValueError, OverflowError):
        asked.append(parsedate_to_datetime(header) - timezone.now())
    return min(max(*asked, SHORTEST_PAUSE), LONGEST_PAUSE) if asked else timedelta()
