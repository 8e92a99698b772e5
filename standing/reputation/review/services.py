from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, NotRequired, TypedDict

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.jobs.queue import JobKind, register
from campaign.core.journal.actions import Actor, action
from campaign.core.journal.arguments import Ask, Key, Omittable, Version
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, Invalid, NotFound, Stale
from campaign.world.announcements.announcing import announce
from campaign.world.announcements.models import Topic
from campaign.world.merging.services import BEFORE_MERGING, Merge
from campaign.world.story.queries import current_act
from campaign.world.story.services import REVIEWERS, Reviewer, open_next_act
from rules.calendar import act_name
from rules.reputation import ratings as rule
from rules.reputation.ratings import AT_ACT_END, Cause, Change
from rules.steps import Illegal, Step, counted
from standing.reputation.ledger import Ledger, Subject, shift
from standing.reputation.queries import saved_events
from standing.reputation.review import queries
from standing.reputation.review.evidence import EVIDENCE, EvidenceSource
from standing.reputation.review.findings import findings
from standing.reputation.review.models import (
    Decision,
    Item,
    PlainChange,
    Review,
    Status,
    changes_in,
    plain,
)
from standing.reputation.review.standing_changes import standing_changes

MOST_CHANGES = 1_000

EVIDENCE.add(EvidenceSource(standing_changes, Game.CODEX))


@action("review.prepare", "Review prepared", Game.REPUTATION)
def prepare(work: UnitOfWork, *, review: Key) -> None:
    """A worker fills in the sheet. The GM's decisions stay wherever the evidence is the same."""
    sheet = _sheet(work, review, Status.PREPARING)
    held = {item.pairing: item for item in sheet.items.all()}
    fresh = []
    found = findings(work.campaign)
    # A line that the GM hid may come back under another name, after a renaming or a merge.
    wary = {item.character_id for p, item in held.items() if item.hidden and p not in found}
    for pairing, finding in found.items():
        item = held.pop(pairing, None) or work.new(Item, review=sheet)
        if item.basis != finding.basis:
            item.reopened = item.reopened or bool(item.decision)
            hidden = item.hidden or finding.character_id in wary
            for name, value in finding.fields(hidden=hidden).items():
                setattr(item, name, value)
            fresh.append(item)
    sheet.status, sheet.prepared = Status.DRAFT, work.entry.serial
    work.delete(*held.values())
    work.save(sheet, *fresh)
    lines = counted(len(found), "line")
    work.say(f"Prepared {sheet}: {lines}", secret=True)
    announce(work, Topic.REVIEW, f"The review of {act_name(sheet.act_number)} is ready: {lines}.")


def _prepare_if_wanted(worker: Actor, review: str) -> None:
    # By now the review may have been undone, called off or prepared.
    with suppress(NotFound, Conflict):
        prepare(worker, review=review)


PREPARING = register(JobKind("review", "Preparing a review", _prepare_if_wanted))


def _begin(work: UnitOfWork, act_number: int) -> str:
    sheet = work.create(Review, act_number=act_number)
    PREPARING.queue(work, sheet.key, work.entry.key)
    return sheet.key


def _under_way(campaign: Campaign, act_number: int) -> str | None:
    sheet = queries.open_review(campaign, act_number)
    return sheet.key if sheet else None


@BEFORE_MERGING.add
def keep_lines_apart(work: UnitOfWork, merge: Merge) -> None:
    """Leave review lines with the duplicate. Otherwise a sheet could have two for one entry."""
    merge.staying.add(Item)


REVIEWERS.add(Reviewer(Game.REPUTATION, _begin, _under_way, "review"))


@action("review.refresh", "Review brought up to date", Game.REPUTATION)
def refresh(work: UnitOfWork, *, review: Key) -> None:
    """Have a worker prepare the sheet again. Only lines whose evidence changed are reopened."""
    sheet = _sheet(work, review, Status.PREPARING, Status.DRAFT)
    sheet.status = Status.PREPARING
    work.save(sheet)
    PREPARING.queue(work, sheet.key, work.entry.key)
    work.say(f"Asked for {sheet} to be brought up to date", secret=True)


class OwnChange(TypedDict):
    effect: Annotated[Cause, Ask(only=AT_ACT_END)]
    steps: NotRequired[Annotated[int, Ask(help="1 by default.")]]


@action("review.decide", "Review line decided", Game.REPUTATION)
def decide(
    work: UnitOfWork,
    *,
    item: Key,
    decision: Decision,
    changes: Annotated[Sequence[OwnChange], Ask(most=MOST_CHANGES)] = (),
    hidden: Omittable[bool] = None,
    version: Version = None,
) -> None:
    """Accept a line's proposal, leave its entry as it is, or give your own `changes`, in order.

    `hidden` says whether a new entry is kept from its player. Nothing moves until the commit.
    """
    line = work.find(Item, item)
    _sheet(work, line.review.key, Status.DRAFT)
    work.expect(line, version)
    if (decision == Decision.EDIT) != bool(changes):
        raise Invalid(
            "Give at least one change for an edit, and none for any other decision.", "changes"
        )
    if hidden is not None and hidden != line.hidden:
        if line.now:
            raise Invalid(
                "To hide or show an existing entry, use “Set by hand” on its page.", "hidden"
            )
        line.hidden, line.shown = hidden, not hidden
    _settle(line, decision, _checked(line, changes))
    work.save(line)
    ruling = rule.apply_all(line.now, changes_in(line.changes))
    told = f"{line.character} with {line.whom}: {shift(line.now, ruling.result)}"
    sees = Step(f"The player {'will not see' if line.hidden else 'will see'} this entry.")
    work.explain(told, [*ruling.steps, sees] if line.changes else ruling.steps)
    work.say(f"Decided in {line.review}: {told}", secret=True)


@action("review.decide_rest", "Review's other lines decided", Game.REPUTATION)
def decide_rest(work: UnitOfWork, *, review: Key, decision: Decision) -> None:
    """Accept, or leave, every line that is still undecided. Decay is never proposed."""
    sheet = _sheet(work, review, Status.DRAFT)
    if decision == Decision.EDIT:
        raise Invalid("The rest can be accepted or left, but not edited.", "decision")
    rest = list(sheet.items.filter(decision=""))
    for line in rest:
        _settle(line, decision)
    work.save(*rest)
    did = "Accepted the proposals for" if decision == Decision.ACCEPT else "Left unchanged"
    work.say(f"{did} {counted(len(rest), 'line')} of {sheet}", secret=True)


class Committed(TypedDict):
    # The number of the act that has opened.
    act: int


@action("review.commit", "Review committed", Game.REPUTATION)
def commit(work: UnitOfWork, *, review: Key) -> Committed:
    """Apply every decision, in order, and open the next act."""
    sheet = _sheet(work, review, Status.DRAFT)
    lines = work.read(sheet.items.select_related("character", "target").order_by("serial"))
    found = findings(work.campaign)
    if moved := queries.lines_out_of_date(found, lines):
        since = f"New events have changed {counted(moved, 'line')} since the sheet was prepared."
        raise Stale(f"{since} Bring it up to date first.")
    if undecided := [line for line in lines if not line.decision]:
        first = f"{undecided[0].character} with {undecided[0].whom}"
        raise Conflict(f"{counted(len(undecided), 'line')} still to decide, starting at {first}.")

    moving = [
        (Subject(line.character, line.target, line.target_name), line)
        for line in lines
        if line.changes
    ]
    ledger = Ledger(work, [subject for subject, _ in moving])
    for subject, line in moving:
        # What the player knows may have changed since the sheet was prepared.
        untold = not (line.now or line.shown) and found[line.pairing].starts_hidden
        ledger.apply(subject, changes_in(line.changes), f"At {sheet}", hidden=line.hidden or untold)
    ledger.close()
    settled = list(saved_events(work.campaign))
    for event in settled:
        event.saved, event.outcome = False, f"considered at {sheet}"
    sheet.status = Status.COMMITTED
    work.save(sheet, *settled)
    announce(work, Topic.REVIEW, f"The review of {act_name(sheet.act_number)} is committed.")
    open_next_act(work)
    work.say(f"Committed {sheet}, and opened {act_name(sheet.act_number + 1)}")
    return {"act": sheet.act_number + 1}


@action("review.call_off", "Review called off", Game.REPUTATION)
def call_off(work: UnitOfWork, *, review: Key) -> None:
    """Throw the sheet away and play on in the same act. Saved events stay saved."""
    sheet = _sheet(work, review, Status.PREPARING, Status.DRAFT)
    work.delete(*sheet.items.all(), sheet)
    work.say(f"Called off {sheet}", secret=True)


def _sheet(work: UnitOfWork, key: str, *wanted: Status) -> Review:
    sheet = work.find(Review, key)
    if sheet.status not in wanted:
        state = {
            Status.PREPARING: "is still being prepared",
            Status.DRAFT: "is already prepared",
            Status.COMMITTED: "is already committed",
        }[Status(sheet.status)]
        raise Conflict(f"The review of {act_name(sheet.act_number)} {state}.")
    if sheet.act_number != current_act(work.campaign).number:
        raise Conflict(f"{act_name(sheet.act_number)} has already ended.")
    return sheet


def _checked(line: Item, changes: Sequence[OwnChange]) -> list[PlainChange]:
    if len(changes) > MOST_CHANGES:
        raise Invalid(f"A line takes at most {MOST_CHANGES:,} changes.", "changes")
    now, checked = line.now, []
    for place, each in enumerate(changes):
        try:
            if each["effect"] not in AT_ACT_END:
                raise Illegal("In a review, choose Helped, Harmed or Decay.", "effect")
            change = Change(Cause(each["effect"]), each.get("steps", 1))
            now = rule.apply(now, change).result
        except Illegal as broken:
            raise Invalid(broken.message, f"changes.{place}.{broken.field}") from broken
        checked.append(plain(change))
    return checked


def _settle(line: Item, decision: Decision, own: Sequence[PlainChange] = ()) -> None:
    line.changes = line.proposal if decision == Decision.ACCEPT else list(own)
    line.decision, line.reopened = decision if line.changes else Decision.LEAVE, False
