from collections.abc import Sequence
from functools import partial
from typing import Annotated, TypedDict

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Key, Omittable
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, Invalid
from campaign.world.cast.models import CastMember
from rules.standing import neglect as rule
from rules.standing.tiers import Tier
from rules.steps import listed
from standing.changes.ledger import Changes, Ledger
from standing.records.models import MOST_POINTS
from standing.relationships.neglect.house_rules import NEGLECT

MOST_RECORDS = 100


class RecordKeys(TypedDict):
    character: Key
    target: Key


@action("standing.neglect", "Neglect", Game.CODEX)
def apply_neglect(
    work: UnitOfWork,
    *,
    records: Annotated[Sequence[RecordKeys], Ask(most=MOST_RECORDS)],
    points: Annotated[Omittable[int], Ask(help="The house rule's by default.")] = None,
) -> Changes:
    """Take points from 1 to 100 records, down to their defaults. With 0, only the wait restarts."""
    if not 0 < len(records) <= MOST_RECORDS:
        raise Invalid(f"Choose from 1 to {MOST_RECORDS} records.", "records")
    loss = NEGLECT.read(work).points if points is None else points
    if not 0 <= loss <= MOST_POINTS:
        raise Invalid(f"Give the loss as a number from 0 to {MOST_POINTS:,}.", "points")
    who = {c.key: c for c in work.find_all(Character, (r["character"] for r in records), "records")}
    whom = {t.key: t for t in work.find_all(CastMember, (r["target"] for r in records), "records")}
    ledger = Ledger(work, list(who.values()), list(whom.values()))

    # By record, so that naming two members of one Affiliation does not take the loss twice.
    pairs = [(who[each["character"]], whom[each["target"]]) for each in records]
    for character, target in {(c.id, t.holder_id): (c, t) for c, t in pairs}.values():
        record = ledger.record(character, target)
        floor = Tier(record.floor)
        if rule.above(record.standing, floor):
            fade = partial(rule.neglect, loss=loss, floor=floor, caps=ledger.caps)
            ledger.move(character, target, fade)
        else:
            # Skip the ledger, which would store the record and so fix its default for good.
            steps = rule.neglect(record.standing, loss, floor, ledger.caps).steps
            work.explain(f"{character} with {target}: stays {record.standing}", steps)
    if not ledger.moves:
        raise Conflict("Neglect cannot lower a record that is at or below its default.", "records")
    told = listed([f"{move.character} with {move.holder}" for move in ledger.moves], most=3)
    work.say(f"Neglect of {loss:,}: {told}" if loss else f"Spared from Neglect: {told}")
    return ledger.close(confirm_hated=False)
