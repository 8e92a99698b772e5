import pytest

from campaign.core.journal.models import Entry


def record(table, headers=None, **fields):
    fields = {"characters": table.mara, "target": "ferr", "worth": "considerable", **fields}
    return table.gm.web.post(
        table.url("change"), fields, headers={"HX-Request": "true", **(headers or {})}
    )


def test_three_letters_and_a_level_record_a_favor(table):
    assert "Undo" in record(table).text
    assert table.standing(table.mara, table.ferrymen) == "Neutral 650"


def test_party_means_every_character(table):
    record(table, characters="party")
    assert {table.standing(c, table.ferrymen) for c in (table.mara, table.dov)} == {"Neutral 650"}


@pytest.mark.parametrize(
    ("typed", "result"), [("1,625", "Neutral 1,625"), (" −325", "Tolerable 2,925")]
)
def test_points_can_be_typed_as_they_are_printed(table, typed, result):
    record(table, worth="points", points=typed)
    assert table.standing(table.mara, table.ferrymen) == result


@pytest.mark.parametrize("typed", ["plenty", "1,62", "1.625", "1" + "0" * 30])
def test_bad_points_are_named_and_what_was_typed_is_kept(table, typed):
    response = record(table, worth="points", points=typed, note="Kept words")
    assert response.status_code == 400
    assert 'id="id_points_error"' in response.text
    assert f'value="{typed}"' in response.text
    assert 'value="Kept words"' in response.text


def test_a_name_that_fits_two_is_never_guessed(table):
    table.add("individuals", "Ferrand")
    assert "could be Ferrand and Ferrymen" in record(table).text
    assert table.standing(table.mara, table.ferrymen) == "Neutral 0"


def test_a_name_is_found_without_its_accents(table):
    father = table.add("individuals", "Père Émile")
    record(table, target="emile")
    assert table.standing(table.mara, father) == "Neutral 650"


def test_several_targets_take_their_own_values_and_a_blank_line_is_passed_over(table):
    record(table, **{"also.0.target": "", "also.1.target": "Pike", "also.1.worth": "negligent"})
    assert table.standing(table.mara, table.ferrymen) == "Neutral 650"
    assert table.standing(table.mara, table.pike) == "Tolerable 2,925"


def test_a_double_tap_counts_once(table):
    entries = Entry.objects.count()
    assert {record(table, request_key="tap").status_code for _ in range(2)} == {200}
    assert Entry.objects.count() == entries + 1


def test_hated_is_shown_and_asked_about_before_it_is_recorded(table):
    response = record(table, worth="tier", tier="hated")
    assert response.status_code == 409
    assert 'name="confirm_hated"' in response.text
    record(table, worth="tier", tier="hated", confirm_hated="on")
    assert table.standing(table.mara, table.ferrymen) == "Hated"


def test_the_preview_says_who_stops_defending(table):
    table.change(table.mara, table.ferrymen, points=6_500)
    page = record(table, {"X-Preview": "1"}, target="Oda", worth="deceptive").text
    assert "Liked 0 → Neutral 2,600" in page
    assert "Ferrymen will stop defending Mara." in page
    assert table.standing(table.mara, table.ferrymen) == "Liked 0"


def test_the_ladder_shows_one_score_and_eight_dashes(table):
    table.change(table.mara, table.ferrymen, points=2_000)
    page = table.gm.web.get(table.url("record", table.mara, table.oda)).text
    assert "2,000 / 6,500" in page
    assert page.count('<span class="figure">—</span>') == 8


def test_an_override_from_a_page_left_open_is_refused_with_its_reason_kept(table):
    table.change(table.mara, table.ferrymen, points=2_000)
    typed = {"tier": "adored", "reason": "Long service", "version": 0}
    response = table.gm.web.post(table.url("override", table.mara, table.ferrymen), typed)
    assert response.status_code == 409
    assert 'value="Long service"' in response.text
    assert table.standing(table.mara, table.ferrymen) == "Neutral 2,000"


def test_the_grid_keeps_the_pinned_and_the_recent_and_finds_the_rest(table):
    extras = [table.add("individuals", f"Extra {n:02}") for n in range(30)]
    table.gm.web.post(table.url("pin", extras[28]), {"pinned": "true"})
    table.change(table.mara, extras[29], points=1)

    def shown(**query):
        page = table.gm.web.get(table.url("table"), query).text
        return {
            key for key in [*extras, table.ferrymen] if table.url("record", table.mara, key) in page
        }

    assert {extras[28], extras[29]} <= shown()
    assert extras[27] not in shown()
    assert shown(q="extra 27") == {extras[27]}
    assert shown(q="oda") == {table.ferrymen}


def test_a_characters_page_counts_only_the_kinds_of_state_that_there_are(table):
    table.change(table.mara, table.ferrymen, points=5)
    page = table.gm.web.get(table.url("characters-show", table.mara))
    assert "See all: 1 Praise</a>" in page.text


def test_a_changed_cap_is_marked_on_the_ladder(table):
    url = table.url("record", table.mara, table.ferrymen)
    assert ">House rule<" not in table.gm.web.get(url).text
    table.gm.api.patch("house-rules/caps/", neutral=1_000)
    assert ">House rule<" in table.gm.web.get(url).text
