from concurrent.futures import ThreadPoolExecutor

from campaign.ops.servers.folder import DataFolder


def test_all_who_race_to_make_the_secret_key_get_the_same_private_one(tmp_path):
    with ThreadPoolExecutor(16) as racers:
        [key] = set(racers.map(lambda _: DataFolder(tmp_path).secret_key(), range(16)))

    assert len(key) >= 50
    assert [path.stat().st_mode & 0o777 for path in tmp_path.iterdir()] == [0o600]
    assert DataFolder(tmp_path / "other").secret_key() != key


def test_a_folder_that_already_holds_something_is_never_opened_up(tmp_path):
    (tmp_path / "diary").touch()
    tmp_path.chmod(0o700)
    DataFolder(tmp_path)
    assert tmp_path.stat().st_mode & 0o777 == 0o700
