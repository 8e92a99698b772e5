from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Key, Party
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.players.models import Notice
from campaign.core.refusals import Invalid
from campaign.world.cast.models import CastMember
from campaign.world.cast.services import ON_JOINING
from campaign.world.events.milestones import CHRONICLES
from campaign.world.knowledge.naming import names_to_copy
from campaign.world.merging.services import BEFORE_MERGING, Merge
from rules.steps import Step, listed
from standing.records.models import Record
from standing.records.queries import Standings
from standing.records.services import holders_of
from standing.tracking.models import Knowledge, Tracking
from standing.tracking.timeline import TIERS

CHRONICLES.add(TIERS)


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
        work.delete(*present, *Notice.objects.filter(character__in=who, about=holder))
    elif level == Knowledge.NONE:
        _freeze(work, holder, present)
    else:
        rows = {row.character_id: row for row in present}
        for character in who:
            if character.id not in rows:
                rows[character.id] = work.new(Tracking, character=character, target=holder)
        for row in rows.values():
            row.level, row.last_name, row.last_tier, row.last_score = level, "", "", None
        work.save(*rows.values())
    known = "nothing, and it is forgotten" if forget else level.label.lower()
    work.say(f"What {listed([c.name for c in who])} can see of Standing with {holder}: {known}")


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
    merge.staying.add(Tracking)
    rows = Tracking.objects.filter(target=merge.duplicate).exclude(level=Knowledge.NONE)
    if live := list(rows.select_related("character").order_by("serial")):
        _freeze(work, merge.duplicate, live)
        who = listed([row.character.name for row in live])
        step = Step(f"They keep what they last knew. They learn nothing about {merge.kept}.")
        work.explain(f"Tracking of {merge.duplicate} ends for {who}", [step])


def _freeze(work: UnitOfWork, holder: CastMember, rows: Sequence[Tracking]) -> None:
    live = [row for row in rows if row.level != Knowledge.NONE]
    characters = [row.character_id for row in live]
    work.read(Record.objects.filter(character__in=characters, target=holder))
    standings = Standings(characters, [holder.id])
    names = names_to_copy(work, [(character, holder.id) for character in characters])
    for row in live:
        standing = standings[row.character_id, holder.id]
        row.last_name, row.last_tier = names[row.character_id, holder.id], standing.tier
        row.last_score = standing.shown_score if row.level == Knowledge.SCORE else None
        row.level = Knowledge.NONE
    work.save(*live)
