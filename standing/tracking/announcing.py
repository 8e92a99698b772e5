"""Announces a change of tier that every one of the party was told of alike. Never a score."""

from collections import defaultdict
from collections.abc import Sequence

from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.world.announcements.announcing import News, announce_all, withdraw
from campaign.world.announcements.grounds import calling
from campaign.world.announcements.models import Topic
from campaign.world.party.queries import active_characters, party_subjects
from rules.standing.tiers import Tier
from standing.tracking.models import Told
from standing.tracking.reasons import with_reason


def announce_tiers(work: UnitOfWork) -> None:
    # By the holder and then by the character.
    lines: dict[str, dict[str, list[Told]]] = defaultdict(lambda: defaultdict(list))
    untrue = []
    for old, new in work.changes.values():
        if isinstance(old, Told) and old.reason != getattr(new, "reason", None):
            untrue.append(_ground(old))
        elif isinstance(new, Told) and not old and new.target_id and new.notice_id:
            lines[new.target_id][new.character_id].append(new)
    withdraw(work, untrue)
    moved = {pk: told for pk, told in lines.items() if any(map(_move, told.values()))}
    if not moved:
        return
    party = [character.id for character in active_characters(work.campaign)]
    alike = [pk for pk, told in moved.items() if _is_alike([told[who] for who in party])]
    known = party_subjects(work.campaign, alike) if alike else {}
    news = [_news(p, known[p].name, [moved[p][who] for who in party]) for p in alike if p in known]
    announce_all(work, news)


def _move(lines: Sequence[Told]) -> tuple[str, str] | None:
    """From the tier before the entry to the one after it, if those differ."""
    if not (lines and lines[0].before and lines[-1].after) or lines[0].before == lines[-1].after:
        return None
    return lines[0].before, lines[-1].after


def _is_alike(told: Sequence[Sequence[Told]]) -> bool:
    moves = set(map(_move, told))
    return len(moves) == 1 and None not in moves


def _news(holder: str, name: str, told: Sequence[Sequence[Told]]) -> News:
    first = told[0]
    # One who tracks the score may have read reasons that the others did not.
    read_by_all = (
        line.reason
        for line in first
        if line.reason and all(any(t.reason == line.reason for t in theirs) for theirs in told)
    )
    text = f"{name}: {Tier(first[0].before).label} → {Tier(first[-1].after).label}"
    grounds = [calling(holder, name), *(_ground(line) for theirs in told for line in theirs)]
    return News(Topic.TIER, with_reason(text, " ".join(dict.fromkeys(read_by_all))), "", grounds)


def _ground(line: Told) -> str:
    return f"told {line.key}"
