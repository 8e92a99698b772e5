import re

import pytest

from campaign.world.clocks import forms, lists
from campaign.world.merging.services import merge_entries
from tests.campaign.world.knowledge.wiki import texts
from tests.table import refused

ON_THE_TABLE = 6


@pytest.fixture
def alarm(table):
    return table.gm.api.post("clocks/", name="Alarm", segments=4).json()["id"]


def tick(table, clock, **body):
    return table.gm.api.post(f"clocks/{clock}/tick/", **body).json()["filled"]


def filled(table, clock):
    return table.gm.api.get(f"clocks/{clock}/").json()["filled"]


def advance(table, days, preview=""):
    return table.gm.api.post(f"calendar/advance/{preview}", days=days).json()


def undo(table, answer):
    table.gm.web.post(table.url("undo", answer["entry"]))


def loose_ends(table):
    return re.findall(
        "data-sheet>(The clock .*? is full)<", table.gm.web.get(table.url("table")).text
    )


def test_a_tick_says_where_the_clock_now_stands(table, alarm):
    said = table.gm.api.post(f"clocks/{alarm}/tick/").json()["summary"]
    assert said == "Ticked “Alarm” to 1 of 4"


def test_it_stops_at_empty_and_at_full(table, alarm):
    ticks = [{"by": -1}, {}, {"by": 2}, {"by": 9}, {}, {"by": -1}, {"by": -9}]
    assert [tick(table, alarm, **body) for body in ticks] == [0, 1, 3, 4, 4, 3, 0]


@pytest.mark.parametrize(
    ("field", "value"), [("segments", 1), ("segments", 25), ("filled", 5), ("every_days", 0)]
)
def test_its_limits(table, field, value):
    assert (
        refused(table.gm.api.post("clocks/", **{"name": "A", "segments": 4, field: value})) == field
    )


def test_a_campaign_has_only_so_many(table, alarm, monkeypatch):
    monkeypatch.setattr(lists, "MOST_CLOCKS", 1)
    assert "at most 1 clocks" in table.gm.api.post("clocks/", name="Flood", segments=4).text
    table.edit("clocks", alarm, archived=True)
    assert table.gm.api.post("clocks/", name="Flood", segments=4).status_code == 201


def test_a_clock_that_is_made_smaller_stays_full(table, alarm):
    tick(table, alarm, by=3)
    assert table.gm.api.patch(f"clocks/{alarm}/", segments=2).json()["filled"] == 2


def test_it_ticks_as_days_pass_and_the_preview_says_so(table, alarm):
    advance(table, 2)
    table.edit("clocks", alarm, every_days=3)
    advance(table, 2)
    assert filled(table, alarm) == 0
    [_, outcome] = advance(table, 4, "preview/")["outcomes"]
    assert outcome["headline"] == "The clock “Alarm” ticks from 0 to 2 of 4."
    assert filled(table, alarm) == 0
    advance(table, 1)
    assert filled(table, alarm) == 1
    year = advance(table, 365)
    assert (filled(table, alarm), loose_ends(table)) == (4, ["The clock “Alarm” is full"])
    undo(table, year)
    assert (filled(table, alarm), loose_ends(table)) == (1, [])


def test_a_clock_stops_with_its_subject(table):
    clock = table.add("clocks", "Plot", segments=4, every_days=1, subject=table.pike)
    table.edit("individuals", table.pike, archived=True)
    advance(table, 2)
    assert filled(table, clock) == 0


def test_a_full_clock_reveals_and_fires_only_when_the_gm_confirms(table, alarm):
    secret = table.add("secrets", subject=table.pike, text="She rang the bell.")
    event = table.add("scripted-events", "Caught", module=table.add("modules", "The Heist"))
    table.add("scripted-values", event=event, target=table.pike, points=650)
    table.gm.api.post(f"clocks/{alarm}/consequence/", secret=secret, event=event)
    both = {"reveal": True, "fire": True, "characters": [table.mara]}
    assert table.gm.api.post(f"clocks/{alarm}/settle/", **both).status_code == 409
    tick(table, alarm, by=4)

    def state():
        return texts(table, table.mara), table.standing(table.mara, table.pike), loose_ends(table)

    preview = table.gm.api.post(f"clocks/{alarm}/settle/preview/", **both)
    assert "She rang the bell." in str(preview.json()["who_learns"])
    before = state()
    assert before == ([], "Neutral 0", ["The clock “Alarm” is full"])
    done = table.gm.api.post(f"clocks/{alarm}/settle/", **both).json()
    assert state() == (["She rang the bell."], "Neutral 650", [])
    assert table.gm.api.post(f"clocks/{alarm}/settle/", **both).status_code == 409
    undo(table, done)
    assert state() == before


def test_a_dismissed_clock_comes_up_again_if_it_fills_again(table, alarm):
    tick(table, alarm, by=4)
    table.gm.web.post(table.url("clock-dismiss", alarm))
    assert loose_ends(table) == []
    tick(table, alarm, by=-1)
    tick(table, alarm)
    assert len(loose_ends(table)) == 1


def test_a_consequence_must_be_a_secret_or_an_event(table, alarm):
    path = f"clocks/{alarm}/consequence/"
    assert refused(table.gm.api.post(path, secret=table.pike)) == "secret"
    assert refused(table.gm.api.post(path, event=table.pike)) == "event"


def test_the_table_shows_those_last_used(table, alarm):
    for n in range(ON_THE_TABLE):
        table.add("clocks", f"Clock {n}", segments=4)

    def shown():
        page = table.gm.web.get(table.url("table")).text
        return page.count('class="clock"'), f'id="clock-{alarm}"' in page

    assert shown() == (ON_THE_TABLE, False)
    tick(table, alarm)
    assert shown() == (ON_THE_TABLE, True)


def test_a_merge_moves_a_clock(table):
    clock = table.add("clocks", "Plot", segments=4, subject=table.barges)
    merge_entries(table.gm.actor, duplicate=table.barges, into=table.ferrymen, confirm_seen=True)
    assert table.gm.api.get(f"clocks/{clock}/").json()["subject"] == table.ferrymen


def test_a_clock_is_added_and_ticked_on_its_subjects_page(table):
    web, page = table.gm.web, table.url("individuals-show", table.pike)
    add = f"{table.url('clocks-add')}?under={table.pike}"
    assert web.get(page).text.count(add) == 1
    assert web.post(add, {"name": "Plot", "segments": "6", "filled": "0"}).url == page
    [clock] = table.gm.api.rows("clocks/", subject=table.pike)
    web.post(table.url("clock-tick", clock["id"]))
    assert "1 of 6 segments filled" in web.get(page).text


def test_an_old_secret_is_found_by_its_subject(table, alarm, monkeypatch):
    monkeypatch.setattr(forms, "SECRETS_OFFERED", 1)
    old = table.add("secrets", subject=table.pike, text="She rang the bell.")
    table.add("secrets", subject=table.oda, text="She cut the rope.")
    page = table.url("clock-consequence", alarm)
    assert old not in table.gm.web.get(page).text
    table.gm.web.post(f"{page}?about=Pike", {"secret": old})
    assert f'value="{old}" selected' in table.gm.web.get(page).text
