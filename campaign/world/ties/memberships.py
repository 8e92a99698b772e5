"""Keeps the `Membership` table in step with the cast."""

from collections.abc import Sequence

from campaign.core.campaigns.models import Campaign
from campaign.core.journal.unit_of_work import UnitOfWork, Write
from campaign.core.rows.storing import store
from campaign.world.cast.models import CastMember, Membership
from campaign.world.knowledge.models import Reveal


def follow(work: UnitOfWork, writes: Sequence[Write]) -> None:
    changes = [(was, now) for was, now in map(_of, writes) if _facts(was) != _facts(now)]
    if gone := [was.id for was, now in changes if was and was != now]:
        Membership.objects.filter(id__in=gone).delete()
    store(Membership, [now for _, now in changes if now])
    # So that what characters know of them is brought up to date.
    work.written += [row for change in changes for row in change if row]


def forget_ended(work: UnitOfWork) -> None:
    """Otherwise somebody who left, and later came back in secret, would be known to belong."""
    changes = map(_of, work.changes.values())
    if ended := [was.key for was, now in changes if was and was != now]:
        work.delete(*Reveal.objects.filter(campaign=work.campaign, thing__in=ended))


def rebuild(campaign: Campaign) -> None:
    Membership.objects.filter(campaign=campaign).delete()
    members = CastMember.objects.filter(campaign=campaign).iterator()
    store(Membership, [row for member in members if (row := member.membership)])


def _of(write: Write) -> tuple[Membership | None, Membership | None]:
    was, now = (row.membership if isinstance(row, CastMember) else None for row in write)
    return was, now


def _facts(row: Membership | None) -> tuple[str, str] | None:
    return (row.id, row.role) if row else None
