"""When a backup is made, where it is copied, and what Settings says of it."""

import time
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
import time_machine

from campaign.ops.backups import automatic, shelves, status
from campaign.ops.backups.shelves import BackupFolder
from campaign.ops.backups.status import Trouble
from campaign.ops.servers import postgres
from campaign.ops.servers.folder import DataFolder

CHANGE = "UPDATE note SET text = text || '!'"


@pytest.fixture
def after(folder, monkeypatch):
    """Lets some minutes pass, has the watch look, and gives the occasions of all the backups."""
    watch = automatic.Watch(folder)
    watch.begin()
    monkeypatch.setattr(automatic, "time", SimpleNamespace(monotonic=time.time))
    with time_machine.travel(datetime.now(UTC)) as clock:

        def look(minutes):
            clock.shift(timedelta(minutes=minutes))
            watch.look()
            return [each.occasion for each in BackupFolder(folder.backups).backups()]

        yield look


def test_there_is_one_an_hour_while_things_change(after, sql, folder):
    assert after(0) == ["hourly"]
    sql(CHANGE)
    assert after(59) == ["hourly"]
    assert after(2) == ["hourly"] * 2
    sql("UPDATE campaign_heartbeat SET at = now()")
    assert after(600) == ["hourly"] * 2
    sql("DELETE FROM note")
    assert after(6) == ["hourly"] * 3
    assert {path.stat().st_mode & 0o077 for path in folder.backups.iterdir()} == {0}


def test_there_is_one_when_a_game_session_closes(after, sql):
    after(0)
    sql("UPDATE campaign_gamesession SET closed_on = 'Midwinter'")
    assert after(0.1) == ["hourly", "game-session"]
    sql("INSERT INTO campaign_gamesession VALUES ('Thaw')")
    assert len(after(0.1)) == 2
    assert after(1) == ["hourly", "game-session", "game-session"]


def test_there_is_one_on_stopping_unless_the_last_holds_everything(folder, sql):
    for minutes in (-2, -1):
        with time_machine.travel(timedelta(minutes=minutes)), automatic.backing_up(folder):
            pass
    (only,) = BackupFolder(folder.backups).backups()
    assert only.occasion == "stop"
    only.path.unlink()
    with automatic.backing_up(folder):
        pass
    assert BackupFolder(folder.backups).latest()


def test_one_from_the_future_does_not_put_off_the_next(after, folder):
    folder.backups.mkdir()
    (folder.backups / "2999-01-01-000000-hourly.dump").touch()
    assert after(0) == ["hourly"] * 2


def test_a_failure_is_shown_until_a_later_try_succeeds(after, folder, monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(postgres, "client", lambda _: "false")
        assert after(0) == []
        assert status.noted(folder) == [Trouble.FAILED]
        assert "The backup failed" in capsys.readouterr().err
    with monkeypatch.context() as patch:
        patch.setattr(shelves, "room_in", lambda _: 0)
        assert after(6) == []
        assert (status.noted(folder), list(folder.backups.iterdir())) == ([Trouble.NO_ROOM], [])
    assert (after(6), status.noted(folder)) == (["hourly"], [])


def test_each_is_copied_to_the_second_folder_once_that_is_there(after, folder, settings, tmp_path):
    settings.BACKUP_COPIES = str(drive := tmp_path / "drive")
    assert after(0) == ["hourly"]
    assert (status.noted(folder), drive.exists()) == ([Trouble.NOT_COPIED], False)
    drive.mkdir()
    assert (after(6), status.noted(folder)) == (["hourly"], [])
    made = BackupFolder(folder.backups).latest().path
    assert (drive / made.name).read_bytes() == made.read_bytes()


def test_settings_and_the_api_tell_a_gm_the_age_and_any_trouble(table, settings, tmp_path):
    settings.DATA_FOLDER, folder = str(tmp_path), DataFolder(tmp_path)
    page = table.gm.web.get(table.url("settings")).text
    assert "no backup yet" in page
    assert "Automatic backups are not running" in page

    folder.backups.mkdir()
    with time_machine.travel(timedelta(hours=-3, minutes=-1)):
        (folder.backups / shelves.name_for(shelves.Occasion.STOP)).touch()
    status.note(folder, Trouble.NO_ROOM)
    with folder.lock(status.WATCH) as watch:
        watch.take()
        page, told = table.gm.web.get(table.url("settings")).text, table.gm.api.get("backups/")
    assert "3\N{NO-BREAK SPACE}hours ago" in page
    assert "disk is nearly full" in page
    assert "not running" not in page
    assert told.json()["troubles"] == ["no_room"]
    assert (
        datetime.fromisoformat(told.json()["last_at"]) == BackupFolder(folder.backups).latest().at
    )
    assert table.player.api.get("backups/").status_code in (403, 404)
