"""Which backups are kept, and the room that they take."""

import shutil
from datetime import UTC, datetime, timedelta
from io import BytesIO
from types import SimpleNamespace

import pytest
import time_machine

from campaign.ops.backups import shelves
from campaign.ops.backups.shelves import BackupFolder, NoRoom, Occasion

START, HOUR, DAY = datetime(2027, 1, 4, tzinfo=UTC), timedelta(hours=1), timedelta(days=1)


@pytest.fixture
def shelf(tmp_path, monkeypatch):
    monkeypatch.setattr(shelves.os, "fsync", lambda _: None)
    return BackupFolder(tmp_path)


@pytest.fixture
def disk(shelf, monkeypatch):
    """Of 20,000 bytes, of which 1,000 are the reserve."""
    disk = SimpleNamespace(others=0)

    def usage(_):
        used = sum(each.stat().st_size for each in shelf.path.rglob("*") if each.is_file())
        return SimpleNamespace(total=20_000, free=20_000 - used - disk.others)

    monkeypatch.setattr(shutil, "disk_usage", usage)
    return disk


def add(shelf, at, occasion=Occasion.HOURLY, size=1):
    with time_machine.travel(at, tick=False), shelf.adding(shelves.name_for(occasion)) as draft:
        draft.fill_from(BytesIO(bytes(size)))


def times(shelf):
    return [each.at for each in shelf.backups()]


def test_they_are_thinned_to_span_weeks(shelf):
    made = [START + day * DAY + hour * HOUR for day in range(100) for hour in (19, 20, 21)]
    for at in made:
        add(shelf, at)
    kept = times(shelf)
    assert kept[-24:] == made[-24:]
    assert set(made[-1:-43:-3]) <= set(kept)
    assert kept[-1] - kept[0] > timedelta(weeks=10)
    assert len(kept) < 45


def test_a_burst_or_a_long_pause_pushes_out_nothing_else(shelf):
    add(shelf, START, Occasion.BY_HAND)
    for day in range(1, 6):
        add(shelf, START + day * DAY, Occasion.DAILY)
    (shelf.path / "2027-01-01-000000-mine.dump").touch()
    before = set(shelf.path.iterdir())
    for minute in range(30):
        add(shelf, START + 400 * DAY + timedelta(minutes=minute), Occasion.STOP)
        add(shelf, START + 400 * DAY + timedelta(minutes=minute), Occasion.BEFORE_UPGRADE)
    assert before < set(shelf.path.iterdir())
    assert len(times(shelf)) == 6 + 5 + shelves.KEPT


@pytest.mark.parametrize("occasion", [Occasion.HOURLY, Occasion.BY_HAND])
def test_future_dates_and_real_ones_do_not_push_each_other_out(shelf, occasion):
    for day in range(30):
        add(shelf, START + (3_000 + day) * DAY, occasion)
    future, real = times(shelf), [START + day * DAY for day in range(10)]
    for at in real:
        add(shelf, at, occasion)
    assert times(shelf) == real + future
    with time_machine.travel(real[-1] + HOUR):
        assert shelf.latest().at == real[-1]


def test_they_take_half_of_the_room_at_most_and_still_span_the_time(shelf, disk):
    for day in range(30):
        add(shelf, START + day * DAY, size=1_000)
    kept = times(shelf)
    assert len(kept) == 9
    assert kept[-2:] == [START + 28 * DAY, START + 29 * DAY]
    assert kept[-1] - kept[0] > 21 * DAY


def test_none_is_removed_for_one_that_cannot_fit(shelf, disk):
    for day in range(3):
        add(shelf, START + day * DAY, size=1_000)
    disk.others = 16_900
    with pytest.raises(NoRoom):
        add(shelf, START + 3 * DAY, size=1_000)
    assert len(times(shelf)) == 3


def test_one_that_would_eat_the_reserve_is_given_up(shelf, disk):
    with pytest.raises(NoRoom):
        add(shelf, START, size=19_001)
    assert list(shelf.path.iterdir()) == []
