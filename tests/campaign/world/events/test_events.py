import pytest

from campaign.world.calendar.services import advance, reshape, set_date, use_real_world
from campaign.world.events import lists
from campaign.world.knowledge.services import reveal
from tests.table import refused

YULE = [{"name": "Yule", "days": 2, "in_week": False}]
MONTHS = [
    {"name": "Wet", "days": 10, "season": "summer", "festivals": YULE},
    {"name": "Dry", "days": 5, "season": "winter"},
]


def event(table, name, day, month=1, year=1, **more):
    return table.add("events", name, year=year, month=month, day=day, **more)


def falls_due(table, **length):
    outcomes = table.gm.api.post("calendar/advance/", **length).json()["outcomes"]
    found = (each for each in outcomes if each["headline"] == "Events that fall due")
    return [step["text"] for each in found for step in each["steps"]]


def test_advancing_names_what_falls_due_once_and_only_once(table):
    event(table, "Wedding", 3)
    event(table, "Market", 1, repeat="weekly")
    table.edit("events", event(table, "Called off", 3), archived=True)
    assert falls_due(table) == []
    assert falls_due(table) == ["Wedding: 3 Thaw, year 1."]
    assert falls_due(table, days=19) == ["Market: 3 times, from 8 Thaw, year 1."]


def test_a_jump_of_centuries_says_little(table):
    event(table, "Dawn bell", 1, repeat="daily")
    for day in range(3, 28):
        event(table, f"Raid {day}", day)
    said = falls_due(table, days=100_000)
    assert said[0] == "Dawn bell: 100,000 times, from 2 Thaw, year 1."
    assert (len(said), said[-1]) == (21, "There are more. The timeline has them all.")


def test_the_table_shows_what_is_due_today(table):
    event(table, "Wedding", 2)
    event(table, "Tithe", 1, repeat="monthly")

    def shown():
        page = table.gm.web.get(table.url("table")).text
        return [name for name in ("Wedding", "Tithe") if f"data-sheet>{name}</a>" in page]

    assert shown() == ["Tithe"]
    advance(table.gm.actor)
    assert shown() == ["Wedding"]


def test_an_event_keeps_its_date_when_today_is_corrected_or_its_day_is_taken_away(table):
    key = event(table, "Wedding", 20)
    set_date(table.gm.actor, day=19)
    assert falls_due(table) == ["Wedding: 20 Thaw, year 1."]
    set_date(table.gm.actor, day=12)
    reshape(table.gm.actor, months=MONTHS)
    assert falls_due(table) == ["Wedding: 1 Dry, year 1."]
    assert table.gm.api.patch(f"events/{key}/", name="Elopement").status_code == 200


@pytest.mark.parametrize(
    ("values", "field"),
    [
        ({"day": 31}, "day"),
        ({"month": 13}, "month"),
        ({"every": 0}, "every"),
        ({"name": " "}, "name"),
    ],
)
def test_an_impossible_event_is_refused_by_name(table, values, field):
    body = {"name": "Feast", "year": 1, "month": 1, "day": 1, **values}
    assert refused(table.gm.api.post("events/", **body)) == field


def test_only_so_many_events_repeat(table, monkeypatch):
    monkeypatch.setattr(lists, "MOST_REPEATING", 1)
    key = event(table, "Market", 1, repeat="weekly")
    assert table.gm.api.patch(f"events/{key}/", every=2).status_code == 200
    more = table.gm.api.post("events/", name="Fair", year=1, month=1, day=1, repeat="yearly")
    assert refused(more) == "repeat"


def test_the_form_counts_a_festivals_days_from_its_first(table):
    reshape(table.gm.actor, months=MONTHS)
    typed = {"name": "Feast", "year": 1, "month": "1-1", "day": 3}
    assert "There is no 3 Yule" in table.gm.web.post(table.url("events-add"), typed).text
    table.gm.web.post(table.url("events-add"), {**typed, "day": 2})
    [row] = table.gm.api.rows("events/")
    assert (row["month"], row["day"]) == (1, 12)
    table.gm.web.post(table.url("events-edit", row["id"]), {**typed, "day": 2, "month": "1"})
    assert table.gm.api.rows("events/")[0]["day"] == 2


def test_the_months_grid_has_weekdays_moons_and_events(table):
    use_real_world(table.gm.actor)
    set_date(table.gm.actor, year=2024, month=1, day=1)
    event(table, "Rent", 31, year=2024, repeat="monthly")
    page = table.gm.web.get(table.url("calendar"), {"year": 2024, "month": 2})
    [weeks] = (block.weeks for block in page.context["grid"].blocks)
    assert [cell and cell.day for cell in weeks[0]] == [None, None, None, 1, 2, 3, 4]
    assert [cell.day for cell in weeks[-1] if cell and cell.marks] == [29]
    assert page.text.count('aria-label="The Moon: full"') == 1


def test_revealing_an_event_names_only_the_page_that_it_is_about_and_says_so(table):
    key = event(
        table, "Wreck", 1, text="Off [[Pike]]'s.", subject=table.ferrymen, involves=[table.barges]
    )
    preview = table.gm.api.post("reveals/preview/", subject=key, characters=[table.mara])
    assert "The name “Ferrymen”" in str(preview.json()["who_learns"])
    reveal(table.gm.actor, subject=key, characters=[table.mara])
    assert [row["name"] for row in table.player.api.rows("me/known/")] == ["Ferrymen"]
    assert "Wreck" in table.player.web.get(table.url("wiki-page", table.ferrymen)).text
    for subject in (table.pike, table.ferrymen, table.barges):
        kind = "individuals" if subject == table.pike else "affiliations"
        assert 'id="event-' in table.gm.web.get(table.url(f"{kind}-show", subject)).text


def test_the_preview_warns_of_a_true_name_in_an_events_name(table):
    table.edit("individuals", table.pike, known_as="The Stranger")
    key = event(table, "Pike is crowned", 1, text="At noon.")
    preview = table.gm.api.post("reveals/preview/", subject=key, characters=[table.mara])
    assert "the true name of “The Stranger”" in str(preview.json()["who_learns"])
