"""Why a Standing or a Reputation changed, in the GM's words for the players."""

from collections.abc import Sequence
from typing import Annotated

from campaign.core.campaigns.lookups import by_id
from campaign.core.characters.models import Character
from campaign.core.journal.arguments import Ask, OneLine
from campaign.core.journal.for_players import notice
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.players.models import Notice
from campaign.core.refusals import Invalid
from campaign.core.rows.models import LINE_LENGTH
from campaign.world.cast.models import CastMember
from campaign.world.knowledge.kinds import without_links
from campaign.world.knowledge.slips import untold_names
from rules.steps import Step, listed
from standing.tracking.models import Told

LABEL = "Reason for the players"
HINT = "Only those who are told of the change read it."
Reason = Annotated[OneLine, Ask(LABEL, HINT)]


def tidied(reason: str, field: str = "reason") -> str:
    """As players will read it. A link is cut to its label, since its target may be a true name."""
    if len(reason) > LINE_LENGTH:
        raise Invalid(f"Keep this to {LINE_LENGTH} characters.", field)
    return " ".join(without_links(reason).split())


def with_reason(text: str, reason: str) -> str:
    return f"{text} — {reason}" if reason else text


def new_told(work: UnitOfWork, character_id: str, **fields: object) -> Told:
    entry = work.entry
    when = {"told_by": entry.serial, "day": entry.day, "date": entry.date}
    return work.new(Told, character_id=character_id, **when, **fields)


def notice_of(work: UnitOfWork, told: Told, text: str, about: CastMember | None = None) -> Notice:
    """The line for the character's feed. The caller saves both."""
    told.notice = notice(work, told.character_id, with_reason(text, told.reason), about)
    return told.notice


def say_who_reads(work: UnitOfWork, reason: str) -> None:
    """Call this after the changes. One action can make several, so a later call replaces it."""
    if not reason:
        return
    rows = [new for _, new in work.changes.values() if isinstance(new, Told) and new.reason]
    headline = f"{LABEL}: “{reason}”"
    others = [each for each in work.entry.outcomes if each["headline"] != headline]
    nobody = Step("Nobody will read it, since no player is told of a change.", warning=True)
    work.explain(headline, _reading(work, reason, rows) if rows else [nobody])
    # First, or a party's preview would push it off the screen.
    work.entry.outcomes = [work.entry.outcomes[-1], *others]


def _reading(work: UnitOfWork, reason: str, rows: Sequence[Told]) -> list[Step]:
    readers = by_id(Character, {row.character_id for row in rows})
    who = [each.name for each in sorted(readers.values(), key=lambda each: each.serial)]
    targets = {row.target_id or (row.reputation and row.reputation.target_id) for row in rows}
    untold = untold_names(work.campaign, reason, readers, [pk for pk in targets if pk])
    return [
        Step(f"{listed(who)} will read it."),
        *(
            Step(f"Players would read “{name}”, the true name of “{called}”.", warning=True)
            for name, called in untold
        ),
    ]
