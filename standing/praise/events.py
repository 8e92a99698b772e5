"""Starts and ends Praise and Blowback when Standing changes. It never changes Standing."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import Q

from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.world.cast.models import CastMember, Tie
from rules.standing.praise import Cause, Circle, after_event
from rules.standing.tiers import Effect
from standing.praise.models import RECORD, EventState
from standing.praise.news import Traced, announce_changes
from standing.praise.queries import Lists, Reason, holding, thresholds
from standing.records.models import Move
from standing.records.queries import Pair


def update_praise(work: UnitOfWork, moves: Sequence[Move]) -> None:
    """Call this once the points are applied. It ends older states, then starts the new ones."""
    relevant = [m for m in moves if m.effect is not Effect.NEITHER or _changed_tier(m)]
    if not relevant:
        return
    owners = {party.id for move in relevant for party in (move.target, move.holder)}
    lists: Lists = defaultdict(list)
    for tie in work.read(Tie.objects.filter(owner__in=owners, **holding("other"))):
        lists[tie.owner_id].append((tie.other_id, tie.bond))

    ended, started = _events(work, relevant, lists)
    lapsed, met = _thresholds(relevant, lists)
    if ended or started or lapsed or met:
        last_moves = {_pair(move): move for move in relevant}
        announce_changes(work.campaign, last_moves, lost=ended | lapsed, gained=started | met)


def _events(work: UnitOfWork, moves: Sequence[Move], lists: Lists) -> tuple[Traced, Traced]:
    """End and start event states. Returns those that ended, and those that are new."""
    turned = defaultdict(set)
    for move in filter(_changed_tier, moves):
        turned[_pair(move)].add(move.after.tier)
    records = {record for _, record in turned}
    sources = CastMember.objects.filter(
        Q(id__in=records | {move.target.id for move in moves}) | Q(affiliation__in=records)
    )
    stored = EventState.objects.filter(
        character__in={move.character.id for move in moves}, source__in=sources
    ).annotate(record=RECORD)
    rows = {
        Reason(row.character_id, row.holder_id, row.kind, row.source_id, Cause.EVENT): row
        for row in stored
    }
    started = _started(moves, lists)
    ended = {
        reason: pair
        for reason, row in rows.items()
        # Compare with the state's own tier, since a member who leaves may keep that same tier.
        if turned[pair := (reason.character, row.record)] - {row.tier} and reason not in started
    }
    work.delete(*(rows[reason] for reason in ended))

    tiers = {_pair(move): move.after.tier for move in moves}
    saving: list[EventState] = []
    for reason, move in started.items():
        row = rows.get(reason) or work.new(EventState, **reason.columns)
        now = tiers[_pair(move)], move.effect is Effect.HELPED
        if (row.tier, row.helped) != now:
            row.tier, row.helped = now
            saving.append(row)
    work.save(*saving)
    return ended, {reason: _pair(move) for reason, move in started.items() if reason not in rows}


def _started(moves: Sequence[Move], lists: Lists) -> dict[Reason, Move]:
    """The states that these moves start, except any that a later one of them ends again."""
    by_record: dict[Pair, dict[Reason, Move]] = defaultdict(dict)
    for move in moves:
        started = by_record[_pair(move)]
        if _changed_tier(move):
            for reason in [r for r, earlier in started.items() if earlier.event != move.event]:
                del started[reason]
        if move.effect is not Effect.NEITHER:
            source, helped = move.target, move.effect is Effect.HELPED
            given = after_event(helped=helped, affiliation=source.is_affiliation)
            for holder, circle in [(source.id, Circle.ITSELF), *lists[source.id]]:
                if kind := given.get(Circle(circle)):
                    started[Reason(move.character.id, holder, kind, source.id, Cause.EVENT)] = move
    return {reason: move for each in by_record.values() for reason, move in each.items()}


def _thresholds(moves: Sequence[Move], lists: Lists) -> tuple[Traced, Traced]:
    """The threshold states that ended, and those that started."""
    shared = [move for move in moves if move.holder.is_affiliation]
    first = {_pair(move): move.before.tier for move in reversed(shared)}
    last = {_pair(move): move.after.tier for move in shared}
    lapsed: Traced = {}
    met: Traced = {}
    for pair in first:
        was, now = (set(thresholds(*pair, tiers[pair], lists[pair[1]])) for tiers in (first, last))
        lapsed |= dict.fromkeys(was - now, pair)
        met |= dict.fromkeys(now - was, pair)
    return lapsed, met


def _changed_tier(move: Move) -> bool:
    return move.before.tier is not move.after.tier


def _pair(move: Move) -> Pair:
    return move.character.id, move.holder.id
