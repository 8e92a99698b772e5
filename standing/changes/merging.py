"""Standing in a merge. Two records cannot be added up, so the GM chooses one to keep."""

from dataclasses import dataclass
from functools import partial

from django.db.models import Q

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict
from campaign.world.cast.models import CastMember
from campaign.world.merging.services import Keep, Merge, Undecided
from rules.standing.tiers import Standing, Tier
from rules.steps import Ruling, Step
from standing.changes.ledger import Ledger
from standing.records.defaults import Default, defaults
from standing.records.models import Record
from standing.records.queries import Standings


@dataclass(frozen=True)
class _Side:
    """One character's Standing with one of the two entries, as it was before the merge."""

    entry: CastMember
    holder_id: str
    standing: Standing
    floor: str
    floor_reason: str

    def __str__(self) -> str:
        return f"{self.standing} with {self.entry}"


type _Sides = dict[Keep, _Side]


def choose_standings(work: UnitOfWork, merge: Merge) -> None:
    if not work.campaign.plays(Game.CODEX):
        return
    holders = merge.kept.holder_id, merge.duplicate.holder_id
    records = work.read(Record.objects.filter(target__in=holders))
    if not (differing := _differing(work, merge, records)):
        return
    if merge.keep is None:
        lines = [
            f"{character} is {sides[Keep.INTO]}, but {sides[Keep.DUPLICATE]}."
            for character, sides in differing.items()
        ]
        raise Undecided("Their Standings differ. Choose which to keep.", lines)

    chosen, steps = {}, []
    for character, sides in differing.items():
        keep = merge.keep.other if character.id in merge.excepted else merge.keep
        chosen[character] = wanted = sides[keep]
        _check_membership(merge, character, wanted)
        text = f"{character} with {merge.kept}: {wanted.standing}. {sides[keep.other]} is not kept."
        steps.append(Step(text, warning=any(side.standing.locked for side in sides.values())))
        if keep is Keep.INTO:
            theirs = character.id, merge.duplicate.id
            merge.left_behind |= {r.id for r in records if (r.character_id, r.target_id) == theirs}
    work.explain("Their Standings differ, and these are kept", steps)
    merge.afterwards.append(partial(_hold_to, work, merge.kept, chosen))


def _differing(work: UnitOfWork, merge: Merge, records: list[Record]) -> dict[Character, _Sides]:
    """The characters whose Standings with the two entries differ, with both Standings."""
    stored = {(record.character_id, record.target_id): record for record in records}
    concerned = Q(npc=False, archived=False) | Q(id__in={character for character, _ in stored})
    characters = Character.objects.filter(concerned, campaign=work.campaign).order_by("serial")
    entries = {Keep.INTO: merge.kept, Keep.DUPLICATE: merge.duplicate}
    starts = defaults([c.id for c in characters], {each.holder_id for each in entries.values()})

    def side(character: Character, entry: CastMember) -> _Side:
        pair = character.id, entry.holder_id
        if record := stored.get(pair):
            return _Side(entry, pair[1], record.standing, record.floor, record.floor_reason)
        default = starts.get(pair, Default())
        work.read_ids(default.grounds)
        start = default.ruling.result
        return _Side(entry, pair[1], start, start.tier, default.reason)

    both = {c: {keep: side(c, entry) for keep, entry in entries.items()} for c in characters}
    return {c: sides for c, sides in both.items() if len({s.standing for s in sides.values()}) > 1}


def _check_membership(merge: Merge, character: Character, wanted: _Side) -> None:
    """A member shares their Affiliation's Standing, and a merge must not overwrite that."""
    member = merge.kept if merge.kept.affiliation_id else merge.duplicate
    if member.affiliation_id and wanted.holder_id != member.affiliation_id:
        raise Conflict(
            f"{merge.kept} will be a member of {member.affiliation} and share its record, so "
            f"{character} cannot stay {wanted}. Keep the other Standing, or first have {member} "
            "leave.",
            "keep_standing",
        )


def _hold_to(work: UnitOfWork, kept: CastMember, chosen: dict[Character, _Side]) -> None:
    """After the merge, correct each record that differs from what the GM chose."""
    if kept.affiliation_id:
        return
    now = Standings([character.id for character in chosen], [kept.id])
    astray = {c: side for c, side in chosen.items() if now[c.id, kept.id] != side.standing}
    if not astray:
        return
    ledger = Ledger(work, work.read(astray), [kept])
    for character, side in astray.items():
        record = ledger.record(character, kept)
        record.floor, record.floor_reason = Tier(side.floor), side.floor_reason
        ledger.move(character, kept, partial(_as_chosen, side))
    # The GM saw both Standings and chose this one, so there is no need to ask about Hated.
    ledger.close(confirm_hated=True)


def _as_chosen(side: _Side, _: Standing) -> Ruling[Standing]:
    return Ruling(side.standing, (Step(f"You chose to keep {side}.", house=True),))
