from collections.abc import Callable
from functools import partial
from typing import IO

import orjson
from django.db import DataError, IntegrityError, OperationalError
from psycopg.errors import ProgramLimitExceeded

from campaign.core.accounts.models import User
from campaign.core.campaigns.models import Campaign, Seat
from campaign.core.journal.actions import Actor, action
from campaign.core.journal.models import RESTORE
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.rebuilding import REBUILD_FIRST
from campaign.people.campaigns.services import open_once
from campaign.transfer.exports import blobs, files, format_1, soundness, upgrading
from campaign.transfer.exports.archive import Archive
from campaign.transfer.exports.loading import load


def restore(user: User, request_key: str, *, file: IO[bytes]) -> Campaign:
    """A new campaign, with this account in its GM's seat and every other seat empty."""
    if format_1.is_format_1(file):
        checksum, copy_in = format_1.verify(file), partial(_load_format_1, file)
    else:
        archive = Archive(file)
        checksum, copy_in = archive.checksum, partial(_load, archive)
    return open_once(user, request_key, {"export": checksum}, lambda: _build(user, copy_in))


def _load(archive: Archive) -> Campaign:
    campaign = load(archive.body())
    blobs.load(archive, campaign)
    return campaign


def _load_format_1(file: IO[bytes]) -> Campaign:
    campaign = load(upgrading.with_texts_apart(format_1.body(file)))
    upgrading.move_old_snapshots(campaign)
    return campaign


def _build(user: User, copy_in: Callable[[], Campaign]) -> Campaign:
    try:
        campaign = copy_in()
        REBUILD_FIRST(campaign)
        soundness.check_and_index(campaign)
    except IntegrityError as error:
        raise files.BadFile("Rows in this file clash, or name rows that are not in it.") from error
    except (DataError, OperationalError, orjson.JSONEncodeError) as error:
        # The only OperationalError that the file can cause is a value too long to index.
        if isinstance(error, OperationalError) and not _is_too_long(error):
            raise
        raise files.BadFile("This file holds a value that cannot be stored.") from error
    seat = Seat.objects.get(campaign=campaign, is_owner=True)
    seat.user = user
    seat.save(update_fields=["user"])
    note_restore(Actor.of(seat))
    campaign.refresh_from_db()
    return campaign


@action(RESTORE, "Campaign restored", undoable=False)
def note_restore(work: UnitOfWork) -> None:
    """Marks where the file's journal ends, and this server's begins."""
    work.say("Restored the campaign from an export")


def _is_too_long(error: OperationalError) -> bool:
    return isinstance(error.__cause__, ProgramLimitExceeded)
