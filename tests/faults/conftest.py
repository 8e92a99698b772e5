import pytest
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.utils.crypto import get_random_string

from campaign.core.accounts.models import User
from tests.faults.play import Play


@pytest.fixture(scope="session")
def token(shared_installation):
    return shared_installation.token("gail")


@pytest.fixture
def play(running, token):
    return Play(token, running.port)


@pytest.fixture
def session(running, token, settings):
    """The key of the GM's session. With no password, the installation has no first account."""
    settings.SECRET_KEY = (running.data / "secret_key").read_text().strip()
    [(pk, password)] = running.query("SELECT id, password FROM campaign_user WHERE username='gail'")
    session = {
        SESSION_KEY: str(pk),
        BACKEND_SESSION_KEY: settings.AUTHENTICATION_BACKENDS[-1],
        HASH_SESSION_KEY: User(password=password).get_session_auth_hash(),
    }
    key, data = get_random_string(32), SessionStore().encode(session)
    running.query(
        f"INSERT INTO django_session VALUES ('{key}', '{data}', '2999-01-01') RETURNING 1"
    )
    return key
