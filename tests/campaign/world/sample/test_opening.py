import pytest

from tests.table import Person, Table, account

pytestmark = pytest.mark.full


def test_the_sample_opens_once_for_each_tap_and_never_on_a_get(db):
    gm = Person(account("gail"), Table().campaign)
    assert gm.web.get("/campaigns/sample/").status_code == 405
    first, second = (gm.web.post("/campaigns/sample/", {"request_key": "one"}) for _ in range(2))
    assert first.url == second.url == f"/gm/{gm.user.seats.get().campaign_id}/"
    assert gm.web.post("/campaigns/sample/", {"request_key": "\0"}).url == "/"

    made, again = (gm.api.post("/campaigns/sample/", {"Idempotency-Key": "two"}) for _ in range(2))
    assert (made.status_code, made.json()) == (201, again.json())
    assert gm.api.rows(f"/campaigns/{made.json()['id']}/characters/")
    assert gm.user.seats.count() == 2


def test_the_api_opens_the_worgav_sample_too(db):
    made = Person(account("gail"), Table().campaign).api.post("/campaigns/sample/", worgav=True)
    assert made.json()["games"] == ["worgav"]
