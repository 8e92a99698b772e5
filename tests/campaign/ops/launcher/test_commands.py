import pytest

from campaign.ops.servers.folder import DataFolder
from tests.installation import Installation, eventually


@pytest.mark.full
def test_commands_overlap_a_first_launch_in_a_folder_whose_path_is_no_good_for_a_socket():
    with Installation(name="Éowyn's 100% long, long folder " + "x" * 100) as installation:
        commands = [installation.spawn("token", "ada", "--create") for _ in range(3)]
        installation.start()

        outputs = [command.communicate() for command in commands]
        assert [command.returncode for command in commands] == [0, 0, 0], outputs
        assert len({stdout for stdout, _ in outputs if stdout.startswith("tk_")}) == 3
        eventually(lambda: installation.health().get("workers"))
        installation.stop()
        assert not DataFolder(installation.data).sockets.exists()


def test_help_lists_the_operators_commands_and_touches_no_data(installation):
    printed = installation.run("--help").stdout
    assert all(f"\n    {name} " in printed for name in ("up", "password", "token", "sample"))
    assert "makemigrations" not in printed
    assert not installation.data.exists()


def test_djangos_commands_start_the_servers_for_the_moment(installation):
    assert "0001_initial" in installation.run("showmigrations", "campaign").stdout
    assert not (installation.data / "postgres/18/postmaster.pid").exists()


@pytest.mark.parametrize(
    ("words", "environment", "explanation"),
    [
        (["upp"], {}, "there is no command 'upp'"),
        (["up", "--port", "70000"], {}, "must be a number from 1 to 65535"),
        (["up"], {"TABLEKEEP_URL": "example.org"}, "TABLEKEEP_URL must be like"),
        (["up"], {"TABLEKEEP_PROXIES": "10.0.0.7, proxy.lan"}, "PROXIES has 'proxy.lan'"),
        (["up"], {"TABLEKEEP_PROXIES": "10.0.0.7/8"}, "PROXIES has '10.0.0.7/8'"),
        (["up"], {"TABLEKEEP_CALLS_PER_MINUTE": "$X"}, "PER_MINUTE must be a number"),
        (["up"], {"TABLEKEEP_DATA": "output"}, "Cannot use"),
        (["worker"], {}, "Set DATABASE_URL and REDIS_URL"),
        (
            ["token", "ada"],
            {"DATABASE_URL": "postgres:///none?host=/nonexistent", "REDIS_URL": "memory://"},
            "Cannot reach the database",
        ),
    ],
)
def test_a_mistake_is_explained_without_a_traceback(installation, words, environment, explanation):
    (installation.home / "output").touch()
    installation.environment |= environment
    result = installation.run(*words)
    assert result.returncode
    assert explanation in result.stderr.splitlines()[-1]
    assert "Traceback" not in result.stderr
