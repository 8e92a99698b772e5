import pytest
from axes.models import AccessAttempt

from campaign.core.accounts.models import User
from campaign.core.jobs.services import record_heartbeat
from campaign.ops.launcher import short_commands
from campaign.ops.servers.embedded import Servers
from campaign.ops.servers.folder import DataFolder


@pytest.fixture
def servers(db, tmp_path):
    """The environment names the tests' servers, so these start nothing."""
    return Servers(DataFolder(tmp_path))


@pytest.fixture
def last_line(capsys):
    return lambda: capsys.readouterr().out.splitlines()[-1]


@pytest.mark.full
def test_a_token_for_a_new_account_opens_its_sample_campaign(servers, client, last_line):
    short_commands.token(servers, "ada", create=True)
    bearer = {"Authorization": f"Bearer {last_line()}"}
    short_commands.sample(servers, "Ada", worgav=False)

    assert client.get(f"/api/v1/campaigns/{last_line()}/standing/", headers=bearer).json()[
        "results"
    ]
    assert not User.objects.get().has_usable_password()


def test_create_leaves_an_existing_account_as_it_is(servers):
    User.objects.create(username="Ada", password="kept")
    short_commands.token(servers, "ada", create=True)
    assert User.objects.get(tokens__name="Command line").password == "kept"


@pytest.mark.parametrize("name", ["", "two words", "x" * 61])
def test_create_refuses_a_name_that_the_pages_would(servers, name):
    with pytest.raises(SystemExit, match="account name"):
        short_commands.token(servers, name, create=True)
    assert not User.objects.exists()


def test_an_unknown_account_is_named_and_not_made(servers):
    with pytest.raises(SystemExit, match="There is no account named 'ada'"):
        short_commands.token(servers, "ada", create=False)
    assert not User.objects.exists()


def test_password_links_to_the_last_address_and_lifts_only_that_lockout(servers, client, last_line):
    for name in ("Ada", "Bo"):
        User.objects.create(username=name)
        AccessAttempt.objects.create(username=name, failures_since_start=99)
    servers.folder.last_address.write_text("http://localhost:8123")

    short_commands.password(servers, "ada")

    link = last_line()
    assert link.startswith("http://localhost:8123/")
    assert b'type="password"' in client.get(link, follow=True).content
    assert AccessAttempt.objects.get().username == "Bo"


def test_pulse_fails_until_there_is_a_heartbeat(servers):
    with pytest.raises(SystemExit, match="Background work has stopped"):
        short_commands.pulse(servers)
    record_heartbeat()
    short_commands.pulse(servers)
