from collections import Counter
from collections.abc import Sequence
from functools import partial

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.characters.queries import the_party
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Confirmed, Key
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid
from campaign.core.rows.keys import key_of
from campaign.world.cast.models import CastMember, Leaving
from campaign.world.cast.services import ON_JOINING, ON_LEAVING
from rules.labels import Captioned
from rules.standing.membership import on_leaving
from rules.standing.tiers import Standing, Tier
from rules.steps import Step, listed
from standing.changes.ledger import Changes, Ledger
from standing.records.models import HeldAct, Record
from standing.records.queries import Standings
from standing.tracking.models import Knowledge, Tracking


class Verdict(Captioned):
    APPLY = "apply", "Apply them now"
    DROP = "drop", "Drop them"


@action("standing.settle", "Held acts applied or dropped", Game.CODEX)
def settle_held(
    work: UnitOfWork, *, acts: Sequence[Key], verdict: Verdict, confirm_hated: Confirmed = False
) -> Changes:
    """Apply held acts, oldest first and dated today, or drop them."""
    held = sorted(work.find_all(HeldAct, acts, "acts"), key=lambda row: row.serial)
    if not held:
        raise Invalid("Choose at least one act.", "acts")
    applying = verdict is Verdict.APPLY
    who = work.find_all(Character, (key_of(h.character_id) for h in held), "acts", live=applying)
    whom = work.find_all(CastMember, (key_of(h.target_id) for h in held), "acts", live=applying)
    work.delete(*held)
    what = "a held act" if len(held) == 1 else f"{len(held):,} held acts"
    what += f" toward {listed([target.name for target in whom], most=3)}"
    if not applying:
        work.say(f"Dropped {what}", secret=True)
        work.explain(f"This drops {what}. No Standing changes.")
        return {"changes": []}

    work.say(f"Applied {what}")
    ledger = Ledger(work, who, whom)
    characters, targets = {c.id: c for c in who}, {t.id: t for t in whom}
    for row in held:
        move = ledger.apply_openly(characters[row.character_id], targets[row.target_id], row.change)
        move.event = row.held_by
        if move.target.secret_membership:
            risk = f"A player who sees this change may guess that {move.target} is a member."
            move.steps.append(Step(risk, warning=True))
    return ledger.close(confirm_hated=confirm_hated)


@ON_JOINING.add
def offer_held_acts(work: UnitOfWork, joiners: Sequence[CastMember]) -> None:
    held = Counter(HeldAct.objects.filter(target__in=joiners).values_list("target", flat=True))
    for individual in (each for each in joiners if each.id in held):
        count = held[individual.id]
        offer = Step("Apply or drop each from Loose ends, or from their page.")
        work.explain(f"Acts toward {individual} that are still held: {count:,}", [offer])


@ON_LEAVING.add
def take_up_own_record(
    work: UnitOfWork, member: CastMember, individual: CastMember, way: Leaving
) -> None:
    """Decide a leaver's own records. `member` is the Individual before leaving."""
    characters = the_party(work.campaign)
    if not (characters and work.campaign.plays(Game.CODEX)):
        return
    if way == Leaving.OWN:
        own = Standings([character.id for character in characters], [individual.id])
        for character in characters:
            work.explain(f"{character} with {individual}: {own[character.id, individual.id]}")
        return
    if individual.archived:
        raise Invalid(f"{individual} is archived. Restore them first.", "leaving")
    trackers = Tracking.objects.filter(target=individual).exclude(level=Knowledge.NONE)
    if member.secret_membership and trackers.exists():
        why = f"A player tracks {individual}, and would see their Standing change as they leave."
        raise Invalid(f"{why} Keep their old record, or reveal the membership first.", "leaving")

    shared = Standings([character.id for character in characters], [member.holder_id])
    work.read(Record.objects.filter(character__in=characters, target=member.holder_id))
    work.read_ids([member.holder_id])
    ledger = Ledger(work, work.read(characters), [individual])
    for character in characters:
        record = ledger.record(character, individual)
        floor = record.floor
        if way == Leaving.DEFAULT:
            ledger.fix_default(record)
        wanted = shared[character.id, member.holder_id] if way == Leaving.COPY else None
        fare = partial(on_leaving, shared=wanted, default=Standing(Tier(record.floor)))
        ruling = fare(record.standing)
        if (ruling.result, record.floor) == (record.standing, floor):
            work.explain(f"{character} with {individual}: {record.standing}", ruling.steps)
        else:
            ledger.move(character, individual, fare)
    # No need to ask about Hated: it already applied to them as a member, and the GM chose to copy.
    ledger.close(confirm_hated=True)
