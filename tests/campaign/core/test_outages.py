import errno

import pytest
from django.db import connection
from psycopg import errors


@pytest.fixture
def post(table):
    """Posts a form while every query meets this error."""

    def post_failing(error, **fields):
        def fail(*_):
            with connection.wrap_database_errors:
                raise error

        browser = table.gm.web
        browser.raise_request_exception = False
        form = "&".join(f"{name}={value}" for name, value in fields.items())
        with connection.execute_wrapper(fail):
            return browser.post("/", form, "application/x-www-form-urlencoded")

    return post_failing


@pytest.mark.parametrize(
    ("error", "status", "said"),
    [
        (errors.AdminShutdown(), 503, "database is not answering"),
        (errors.TooManyConnections(), 503, "database is not answering"),
        (OSError(errno.ENOSPC, "No space"), 503, "disk is full"),
        (errors.ProgramLimitExceeded(), 500, "went wrong"),
        (OSError(errno.EACCES, "Denied"), 500, "went wrong"),
    ],
)
def test_only_a_failure_that_passes_is_called_an_outage(post, error, status, said):
    response = post(error)
    assert (response.status_code, said in response.text) == (status, True)
    assert ("Retry-After" in response) == (status == 503)


def test_a_form_is_held_only_if_it_counts_once_and_has_no_password(post):
    def holds(**fields):
        return "Winter" in post(errors.DiskFull(), name="Winter", **fields).text

    assert holds(request_key="k")
    assert not holds()
    assert not holds(request_key="k", old_password="salt")
