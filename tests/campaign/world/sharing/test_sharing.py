import pytest

from campaign.core.journal.models import Entry
from campaign.core.journal.services import resting_on, undo
from tests.campaign.world.notes.writers import show, stranger
from tests.campaign.world.pictures.files import add, sees
from tests.table import refused


def tells(table, subject, **more):
    """Mara does."""
    return table.player.api.post(f"me/characters/{table.mara}/tell/", subject=subject, **more)


def his_page(table, subject):
    return table.other_player.api.get(f"me/known/{subject}/").json()


def his_news(table):
    return [line["text"] for line in table.other_player.knows()["characters"][0]["feed"]]


def test_a_secret_is_a_reveal_that_the_gm_sees_and_can_undo(table):
    table.edit("individuals", table.oda, description="Tall.")
    secret = table.add("secrets", subject=table.oda, text="She rows by night.")
    table.add("secrets", subject=table.oda, text="Untold.")
    show(table, table.oda, table.mara)
    shown, before = show(table, secret, table.mara), table.other_player.knows()
    assert tells(table, secret, characters=[table.dov]).json() == {}

    page, entry = his_page(table, table.oda), Entry.objects.latest("serial")
    assert ([s["text"] for s in page["secrets"]], page["description"]) == (
        ["She rows by night."],
        "",
    )
    assert his_news(table) == ["Mara told you a secret about Oda."]
    assert entry.summary == "Mara told Dov the secret “She rows by night.” (Oda)"
    assert resting_on(shown) == [entry]
    undo(table.gm.actor, entry=entry.key)
    assert table.other_player.knows() == before


def test_a_secret_that_is_told_again_gives_one_notice_and_the_same_answer(table):
    first, second = (table.add("secrets", subject=table.oda, text=text) for text in "AB")
    for secret in (first, second):
        show(table, secret, table.mara)
    once, again = tells(table, first, characters=[table.dov]), tells(table, first)
    assert (again.status_code, again.json()) == (once.status_code, once.json())
    assert his_news(table) == ["Mara told you a secret about Oda."]
    tells(table, second)
    assert his_news(table) == ["Mara told you a secret about Oda."] * 2


def test_a_subject_comes_with_only_the_parts_that_the_teller_has(table):
    table.edit("individuals", table.oda, description="Tall.")
    show(table, table.add("secrets", subject=table.oda, text="Hm."), table.mara)
    tells(table, table.oda)
    page = his_page(table, table.oda)
    assert (page["name"], page["description"], page["secrets"]) == ("Oda", "", [])
    show(table, table.oda, table.mara)
    tells(table, table.oda)
    assert his_page(table, table.oda)["description"] == "Tall."


def test_it_goes_by_the_tellers_name_for_it(table):
    show(table, table.oda, table.mara)
    table.edit("individuals", table.oda, name="Queen Odalys")
    tells(table, table.oda)
    assert his_page(table, table.oda)["name"] == "Oda"
    assert his_news(table) == ["Mara told you about Oda."]


def test_only_telling_who_somebody_is_unmasks_them(table):
    prince = stranger(table)
    secret = table.add("secrets", subject=prince, text="He limps.")
    show(table, secret, table.mara)
    tells(table, secret)
    assert his_news(table) == ["Mara told you a secret about The Stranger."]
    tells(table, prince)
    assert his_page(table, prince)["name"] == "Prince Aldric"


def test_a_teller_who_does_not_know_that_two_names_are_one_cannot_show_it(table):
    prince = table.add("individuals", "Prince Aldric", known_as="The Stranger")
    show(table, prince, table.mara, true_name=True)
    show(table, prince, table.dov)
    tells(table, prince)
    assert his_page(table, prince)["name"] == "The Stranger"
    assert "Aldric" not in str(table.other_player.knows())


def test_a_picture_a_tie_and_a_clock(table):
    picture = add(table, table.pike, main=False)
    tie = table.add("ties", subject=table.oda, other=table.pike, label="owes")
    clock = table.add("clocks", "The tide", segments=4)
    for thing in (picture, tie, clock):
        show(table, thing, table.mara)
    assert (
        "A tie: Oda owes Pike"
        in table.player.web.get(table.url("tell", table.mara, table.pike)).text
    )
    assert "The tide" in table.player.web.get(table.url("tell-of-clock", table.mara)).text
    for thing in (picture, tie, clock):
        assert tells(table, thing).status_code == 201
    assert sees(table, table.other_player, picture)
    assert his_news(table)[::-1] == [
        "Mara showed you a picture of Pike.",
        "Mara told you of a tie between Oda and Pike.",
        "Mara told you about the clock “The tide”.",
    ]


def test_what_they_do_not_know_is_refused_as_what_is_absent(table):
    secret = table.add("secrets", subject=table.oda, text="Hm.")
    show(table, secret, table.dov)
    answers = [tells(table, key) for key in (secret, table.oda, "a" * 12)]
    assert (refused(answers[0]), len({each.content for each in answers})) == ("subject", 1)
    as_him = table.player.api.post(f"me/characters/{table.dov}/tell/", subject=secret)
    assert as_him.status_code == 404


def test_a_character_whom_nobody_plays_or_has_heard_of_is_not_offered(table):
    spy = table.add("characters", "Spy")
    show(table, table.oda, table.mara)
    [dov] = table.player.api.get(f"me/characters/{table.mara}/tell/").json()["characters"]
    assert dov["name"] == "Dov"
    assert refused(tells(table, table.oda, characters=[spy])) == "characters"
    assert tells(table, table.oda, characters=[dov["id"]]).status_code == 201


@pytest.mark.parametrize("allowed", [False, True])
def test_the_gm_can_switch_it_off_with_no_game_on(table, allowed):
    assert table.gm.api.patch("", games=[]).status_code == 200
    show(table, table.oda, table.mara)
    table.gm.web.post(table.url("allow-sharing"), {"allowed": "false"})
    if allowed:
        table.gm.api.post("sharing/", allowed=True)
    assert table.gm.api.get("sharing/").json() == {"allowed": allowed}
    page = table.player.web.get(table.url("wiki-page", table.oda))
    assert ("Tell somebody" in page.text) == allowed
    assert tells(table, table.oda).status_code == (201 if allowed else 409)
