"""The commands that take data out as a file, and put it back."""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import IO

from campaign.core.campaigns.models import Campaign
from campaign.core.refusals import Refusal
from campaign.ops.backups import dumps, restoring, shelves
from campaign.ops.launcher import schema
from campaign.ops.launcher.short_commands import account, database
from campaign.ops.servers.embedded import Servers
from campaign.transfer.exports import exporting, services


def export(servers: Servers, campaign_id: str, path: Path) -> None:
    _require_new(path)
    with database(servers):
        campaign = Campaign.objects.filter(id=campaign_id, deleted_at=None).first()
        if campaign is None:
            sys.exit(f"There is no campaign with the id {campaign_id!r}. It follows /gm/ in a URL.")
        try:
            with shelves.drafting(path) as draft:
                exporting.write(campaign, draft.file)
        except Refusal as refusal:
            sys.exit(refusal.message)
    print(f"{campaign.name} is in:\n{path}")


def restore_campaign(servers: Servers, name: str, path: Path) -> None:
    with path.open("rb") as file, database(servers):
        try:
            campaign = services.restore(account(name), "", file=file)
        except Refusal as refusal:
            sys.exit(refusal.message)
    print(f"{campaign.name} is restored. Its id is:\n{campaign.pk}")


def backup(servers: Servers, path: Path | None) -> None:
    """It does not migrate first: a backup is of the data as it is."""
    if servers.embeds_database and not (servers.folder.path / "postgres").exists():
        sys.exit(f"There is nothing in {servers.folder.path} to back up.")
    if path:
        _require_new(path)
    with servers.running():
        if path:
            dumps.dump(path)
        else:
            path = dumps.keep(servers.folder, shelves.Occasion.BY_HAND)
    print(f"The backup is in:\n{path}")


def restore(servers: Servers, path: Path, skip_missing_pictures: bool = False) -> None:
    if not path.exists() and (kept := servers.folder.backups / path).exists():
        path = kept
    with _opened(servers, path) as file, servers.folder.lock("up") as only_one:
        if not only_one.try_to_take():
            sys.exit(f"Tablekeep is running on {servers.folder.path}; stop it first.")
        with servers.running(), schema.turn() as replaced:
            saved = restoring.restore(
                servers.folder, replaced, file, path.parent, skip_missing_pictures
            )
    print(f"Restored {path}." + (f" What it replaced is in:\n{saved}" if saved else ""))


@contextmanager
def _opened(servers: Servers, path: Path) -> Iterator[IO[bytes]]:
    """`-` is standard input, which is the easy way into a container. It is read more than once."""
    with nullcontext(sys.stdin.buffer) if path == Path("-") else path.open("rb") as file:
        if file.seekable():
            yield file
            return
        with tempfile.TemporaryFile(dir=servers.folder.path) as copy:
            shutil.copyfileobj(file, copy)
            copy.flush()
            yield copy


def _require_new(path: Path) -> None:
    if path.exists():
        sys.exit(f"{path} exists already; name a new file.")
    if not path.parent.is_dir():
        sys.exit(f"There is no folder {path.parent}.")
