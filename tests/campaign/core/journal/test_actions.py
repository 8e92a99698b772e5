from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from django.db import connection

from campaign.core.campaigns.models import Campaign, Role, Seat
from campaign.core.journal.models import Entry
from campaign.core.refusals import Denied, NotFound
from standing.awards.services import change_standing
from tests.table import furnished


def award(table, actor, points=1):
    return change_standing(actor, characters=[table.mara], target=table.pike, points=points)


def test_a_repeated_request_gets_the_first_answer_and_another_body_is_a_conflict(table):
    def post(points):
        body = {"characters": [table.mara], "target": table.pike, "points": points}
        return table.gm.api.post("standing/changes/", {"Idempotency-Key": "once"}, **body)

    first, again = post(5), post(5)
    assert (again.status_code, again.json()) == (201, first.json())
    assert post(6).status_code == 409
    assert table.standing(table.mara, table.pike) == "Neutral 5"


def test_a_request_key_is_one_seats_own(table):
    co_gm = table.sit("Cato", role=Role.GM)
    for gm in (table.gm, co_gm):
        award(table, replace(gm.actor, request_key="1"), 5)
    assert table.standing(table.mara, table.pike) == "Neutral 10"


def test_the_service_itself_refuses_a_player(table):
    with pytest.raises(Denied):
        award(table, table.player.actor)


def test_the_service_itself_refuses_somebody_who_has_left(table):
    Seat.objects.filter(id=table.gm.seat.id).update(user=None)
    with pytest.raises(NotFound):
        award(table, table.gm.actor)


def test_a_game_that_is_not_played_has_no_actions_pages_or_calls(table):
    Campaign.objects.filter(id=table.campaign.id).update(games=["worgav"])
    with pytest.raises(NotFound):
        award(table, table.gm.actor)
    assert table.gm.api.get("standing/").status_code == 404
    assert "Considerable" not in table.gm.web.get(table.url("table")).text
    assert "standing" not in table.player.knows()["characters"][0]


def test_writers_at_once_each_count_and_repeats_do_not(transactional_db):
    table = furnished()

    def write(n):
        try:
            return award(table, replace(table.gm.actor, request_key=f"key {n % 6}"), 10).key
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as pool:
        assert len(set(pool.map(write, range(18)))) == 6
    assert table.standing(table.mara, table.pike) == "Neutral 60"
    assert Entry.objects.filter(kind="standing.change").count() == 6
