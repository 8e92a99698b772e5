from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Key, Party
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.players.models import Notice
from campaign.core.refusals import Conflict, Invalid
from campaign.world.announcements.announcing import FIND_NEWS
from campaign.world.cast.models import CastMember
from campaign.world.cast.services import ON_JOINING
from campaign.world.events.milestones import CHRONICLES
from campaign.world.knowledge.naming import names_to_copy
from campaign.world.merging.services import BEFORE_MERGING, Merge
from rules.steps import Step, listed
from standing.records.house_rules import CAPS
from standing.records.models import Record
from standing.records.queries import Standings
from standing.records.services import holders_of
from standing.tracking.announcing import announce_tiers
from standing.tracking.models import Knowledge, Told, Tracking
from standing.tracking.notices import end_at, known_part
from standing.tracking.reasons import Reason, new_told, say_who_reads, tidied, with_reason
from standing.tracking.timeline import TIERS

CHRONICLES.add(TIERS)
FIND_NEWS.add(announce_tiers)


@action("tracking.set", "Tracking granted or ended", Game.CODEX)
def set_tracking(
    work: UnitOfWork,
    *,
    characters: Annotated[Party, Ask("Who")],
    target: Key,
    level: Knowledge,
    forget: bool = False,
) -> None:
    """Say what these characters know of a record.

    At `none` they keep the last value that they knew, unless `forget` takes even that away.
    """
    who = work.find_all(Character, characters, "characters")
    if not who:
        raise Invalid("Choose at least one character.", "characters")
    if forget and level != Knowledge.NONE:
        raise Invalid("They can only forget a record if they stop tracking it.", "forget")
    holder = work.find(CastMember, target, "target")
    if holder.secret_membership:
        why = "Players see their own record, which does not change, and never the Affiliation's."
        work.explain(f"{holder} is a secret member", [Step(why, house=True)])
    else:
        (holder,) = holders_of(work, [holder], "target").values()
    present = work.read(Tracking.objects.filter(character__in=who, target=holder))

    if forget:
        story = Told.objects.filter(character__in=who, target=holder)
        work.delete(*present, *story, *Notice.objects.filter(character__in=who, about=holder))
    elif level == Knowledge.NONE:
        _freeze(work, holder, present)
    else:
        rows = {row.character_id: row for row in present}
        for character in who:
            if character.id not in rows:
                rows[character.id] = work.new(Tracking, character=character, target=holder)
        _mark_new_level(work, holder, [row for row in rows.values() if row.level != level], level)
        for row in rows.values():
            row.level, row.last_name, row.last_tier, row.last_score = level, "", "", None
        work.save(*rows.values())
    known = "nothing, and it is forgotten" if forget else level.label.lower()
    work.say(f"What {listed([c.name for c in who])} can see of Standing with {holder}: {known}")


@action("reason.set", "Reason for the players corrected")
def set_reason(work: UnitOfWork, *, line: Key, reason: Reason = "") -> None:
    """Correct, add or remove the reason for a change, for everybody who was told of it."""
    chosen, reason = work.find(Told, line), tidied(reason)
    if not chosen.notice_id:
        raise Conflict("This line is not a change, so it has no reason.")
    rows = Told.objects.filter(campaign=work.campaign, told_by=chosen.told_by, reason=chosen.reason)
    if not chosen.reason:
        # One review can change many things, each for a reason of its own.
        rows = rows.filter(target=chosen.target_id, reputation=chosen.reputation_id)
    told = [(row, row.notice) for row in rows.select_related("notice") if row.notice]
    if reason == chosen.reason:
        raise Invalid("That is what they read already.", "reason")
    for row, notice in told:
        change = notice.text.removesuffix(with_reason("", row.reason))
        notice.text, row.reason, row.corrected = with_reason(change, reason), reason, True
    work.save(*(row for pair in told for row in pair))
    say_who_reads(work, reason)
    done = f"is now “{reason}”" if reason else "is removed"
    work.say(f"The players' reason for a change on {chosen.date} {done}")


@ON_JOINING.add
def end_personal_tracking(work: UnitOfWork, joiners: Sequence[CastMember]) -> None:
    """Stop tracking a new member's own record. The GM decides who sees the Affiliation's."""
    tracked = defaultdict(list)
    for row in Tracking.objects.filter(target__in=joiners):
        tracked[row.target_id].append(row)
    for individual in joiners:
        if individual.id in tracked:
            _freeze(work, individual, tracked[individual.id])


@BEFORE_MERGING.add
def keep_the_other_name_hidden(work: UnitOfWork, merge: Merge) -> None:
    """End tracking of the duplicate. Its trackers may never have heard of the kept entry."""
    merge.staying |= {Tracking, Told}
    rows = Tracking.objects.filter(target=merge.duplicate).exclude(level=Knowledge.NONE)
    if live := list(rows.select_related("character").order_by("serial")):
        _freeze(work, merge.duplicate, live)
        who = listed([row.character.name for row in live])
        step = Step(f"They keep what they last knew. They learn nothing about {merge.kept}.")
        work.explain(f"Tracking of {merge.duplicate} ends for {who}", [step])


def _mark_new_level(work: UnitOfWork, holder: CastMember, rows: list[Tracking], level: str) -> None:
    """Note what they see now. Their story drops the note if the change behind it is undone."""
    characters = [row.character_id for row in rows]
    records = Record.objects.filter(character__in=characters, target=holder)
    touched = dict(records.values_list("character", "touched"))
    standings, caps = Standings(characters, [holder.id]), CAPS.of(work.campaign)
    marks = []
    for row in rows:
        standing = standings[row.character_id, holder.id]
        marks.append(mark := new_told(work, row.character_id, target=holder))
        mark.copied_from = touched.get(row.character_id)
        if row.level in (Knowledge.TIER, Knowledge.SCORE):
            mark.before, mark.before_score = known_part(standing, row.level)
        end_at(mark, standing, level, caps)
    work.save(*marks)


def _freeze(work: UnitOfWork, holder: CastMember, rows: Sequence[Tracking]) -> None:
    live = [row for row in rows if row.level != Knowledge.NONE]
    characters = [row.character_id for row in live]
    work.read(Record.objects.filter(character__in=characters, target=holder))
    standings = Standings(characters, [holder.id])
    names = names_to_copy(work, [(character, holder.id) for character in characters])
    ends = []
    for row in live:
        standing = standings[row.character_id, holder.id]
        row.last_name, row.last_tier = names[row.character_id, holder.id], standing.tier
        _, row.last_score = known_part(standing, row.level)
        row.level = Knowledge.NONE
        last = {"before": row.last_tier, "before_score": row.last_score}
        ends.append(new_told(work, row.character_id, target=holder, **last))
    work.save(*live, *ends)
