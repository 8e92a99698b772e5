from django.db import OperationalError, connection

from campaign.core.jobs import tasks


def test_the_server_is_ready_with_or_without_workers_and_says_which(client, db):
    assert client.get("/healthz").json() == {"ready": True, "workers": False}
    tasks.heartbeat()
    assert client.get("/healthz").json() == {"ready": True, "workers": True}


def test_the_server_is_not_ready_without_its_database(client, db):
    def unreachable(*_):
        raise OperationalError

    with connection.execute_wrapper(unreachable):
        assert client.get("/healthz").status_code == 503
