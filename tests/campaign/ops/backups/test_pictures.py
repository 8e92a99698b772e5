"""Backups share their pictures, and each brings back just those that it had."""

import shutil
import subprocess
from datetime import timedelta
from itertools import count

import pytest
import time_machine

from campaign.ops.backups import clients, dumps, pictures, shelves, status
from campaign.ops.backups.pictures import PictureFolder
from campaign.ops.backups.shelves import BackupFolder, NoRoom, Occasion
from campaign.ops.servers import postgres
from campaign.world.pictures.models import Blob
from tests.campaign.ops.backups.test_backups import NOTE, PICTURES, add_picture, restore

HELD = "SELECT * FROM campaign_blob ORDER BY id"
ERASE = "DELETE FROM campaign_blob"


@pytest.fixture
def first(folder, sql):
    sql(PICTURES)
    return add_picture(sql, "a")


@pytest.fixture
def keep(folder, monkeypatch):
    """Each is a minute after the last, and two of a kind are kept."""
    monkeypatch.setattr(shelves, "KEPT", 2)
    minutes = count(-100)

    def make(occasion=Occasion.BY_HAND):
        with time_machine.travel(timedelta(minutes=next(minutes))):
            return dumps.keep(folder, occasion)

    return make


@pytest.fixture
def drive(settings, tmp_path):
    settings.BACKUP_COPIES = str(tmp_path)
    return tmp_path


def letters(backups):
    return sorted(pk[-1] for pk in PictureFolder(backups).held())


def test_a_picture_is_saved_with_every_column():
    assert {field.column for field in Blob._meta.fields} == {*pictures.DETAILS, *pictures.SIZES}
    assert f"public.{Blob._meta.db_table}" == pictures.TABLE


def test_each_is_held_once_and_a_backup_brings_back_its_own(folder, sql, first, keep):
    one, file = keep(), PictureFolder(folder.backups).file(first[0])
    written, second = file.stat(), add_picture(sql, "b")
    two = keep()
    assert (letters(folder.backups), file.stat().st_ino) == (["a", "b"], written.st_ino)
    assert two.stat().st_size < len(first[6]) / 5
    assert {path.stat().st_mode & 0o077 for path in folder.backups.rglob("*")} == {0}
    subprocess.run([postgres.client("pg_restore"), "--file=/dev/null", two], check=True)

    restore(folder, one)
    assert sql(HELD) == [first]
    restore(folder, two)
    assert sql(HELD) == [first, second]


def test_a_dump_and_its_pictures_are_of_one_moment(folder, sql, first, keep, monkeypatch):
    add = PictureFolder.add_from_database

    def after_a_change(*given):
        sql(f"{ERASE}; UPDATE note SET text = 'second'")
        add(*given)

    monkeypatch.setattr(PictureFolder, "add_from_database", after_a_change)
    restore(folder, keep())
    assert (sql(HELD), sql(NOTE)) == ([first], [("first",)])


def test_one_is_removed_with_the_last_backup_that_needs_it(folder, sql, first, keep, drive):
    keep()
    sql(ERASE)
    add_picture(sql, "b")
    keep().rename(folder.backups / "mine")
    sql(ERASE)
    add_picture(sql, "c")
    (folder.backups / "pictures/notes.zip").touch()
    keep()
    assert (letters(folder.backups), letters(drive)) == (["a", "b", "c"], ["b", "c"])
    keep()
    assert (letters(folder.backups), letters(drive)) == (["b", "c"], ["c"])
    assert (folder.backups / "pictures/notes.zip").exists()


def test_a_backup_that_its_own_restore_prunes_keeps_its_pictures(folder, sql, first, keep, drive):
    oldest = keep(Occasion.BEFORE_RESTORE)
    sql(ERASE)
    keep(Occasion.BEFORE_RESTORE)
    restore(folder, oldest)
    assert (oldest.exists(), sql(HELD)) == (False, [first])


def test_the_second_folder_is_enough_by_itself(folder, sql, first, keep, drive, settings):
    name = keep().name
    shutil.rmtree(folder.backups)
    sql(ERASE)
    settings.BACKUP_COPIES = ""
    restore(folder, drive / name)
    assert sql(HELD) == [first]


def test_a_damaged_picture_is_taken_from_the_second_folder(folder, sql, first, keep, drive):
    backup, file = keep(), PictureFolder(folder.backups).file(first[0])
    file.write_bytes(file.read_bytes().replace(first[6][:9], bytes(9)))
    sql(ERASE)
    restore(folder, backup)
    assert sql(HELD) == [first]


def test_a_named_backup_is_whole_by_itself(folder, sql, first, tmp_path):
    dumps.dump(tmp_path / "march.dump")
    sql(ERASE)
    restore(folder, tmp_path / "march.dump")
    assert (sql(HELD), [path.name for path in tmp_path.iterdir()]) == ([first], ["march.dump"])


def test_a_dump_without_its_pictures_is_restored_only_on_request(folder, sql, first, keep, capsys):
    second, backup = add_picture(sql, "b"), keep()
    PictureFolder(folder.backups).file(first[0]).unlink()
    sql(f"{ERASE}; UPDATE note SET text = 'second'")
    with pytest.raises(SystemExit, match=r"nothing was changed.* 1 of 2 are missing"):
        restore(folder, backup)
    assert (sql(HELD), sql(NOTE)) == ([], [("second",)])
    restore(folder, backup, skip_missing_pictures=True)
    assert (sql(HELD), sql(NOTE)) == ([second], [("first",)])
    assert "Left out 1 of its 2 pictures" in capsys.readouterr().err


def test_a_dump_whose_list_is_cut_or_changed_is_refused(folder, first, keep):
    backup = keep()
    whole = backup.read_bytes()
    for spoiled in (whole[:-30], whole.replace(b"a" * 64, b"b" * 64)):
        backup.write_bytes(spoiled)
        with pytest.raises(SystemExit, match="not a whole backup"):
            restore(folder, backup)


def test_lost_pictures_are_saved_and_copied_again(folder, first, keep, drive):
    keep()
    shutil.rmtree(drive / "pictures")
    dumps.copy_latest(folder)
    assert letters(drive) == ["a"]
    with clients.connect() as database:
        assert dumps.is_backed_up(folder, database)
        shutil.rmtree(folder.backups / "pictures")
        assert not dumps.is_backed_up(folder, database)


def test_pictures_that_do_not_fit_leave_nothing_behind(folder, sql, first, keep, monkeypatch):
    add_picture(sql, "b")
    monkeypatch.setattr(shelves, "room_in", lambda _: 0 if letters(folder.backups) else 10**6)
    with pytest.raises(NoRoom):
        keep()
    assert (letters(folder.backups), BackupFolder(folder.backups).backups()) == ([], [])
    assert status.noted(folder) == [status.Trouble.NO_ROOM]
