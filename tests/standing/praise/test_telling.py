import pytest

from campaign.core.journal.services import Blocked, undo
from tests.table import refused

TEMPLE = {"name": "Temple of Reeds", "kind": "praise"}


def known(person):
    return person.knows()["characters"][0]["states"]


def seen(person):
    answer = person.api.get("me/")
    return answer.content, answer["ETag"]


def test_states_are_hidden_until_they_are_told(table, delta):
    before = seen(table.player)
    table.change(table.mara, table.pike, points=10)
    delta.set_tier(table.ferrymen, "liked")
    assert seen(table.player) == before


def test_a_player_gets_the_holder_and_kind_and_the_effect_only_if_told(table, delta):
    delta.set_tier(table.ferrymen, "liked")
    delta.tell(table.temple, "state", characters=[table.mara, table.dov])
    assert (known(table.player), known(table.other_player)) == ([TEMPLE], [])
    delta.tell(table.temple, "effect")
    assert known(table.player) == [{**TEMPLE, "effect": "A dry bed."}]
    page = table.app(table.player)
    assert "A dry bed." in page
    assert "Ferrymen" not in page + str(table.player.knows())


def test_nothing_but_the_gms_word_changes_what_was_told(table, delta):
    delta.set_tier(table.ferrymen, "liked")
    delta.tell(table.temple, "effect")
    (state,) = table.gm.api.rows("states/")
    before = seen(table.player)
    for secret in (
        lambda: table.gm.api.post("states/suppressions/", **state),
        lambda: table.change(table.mara, table.pike, points=10),
        lambda: delta.set_tier(table.pike, "tolerable"),
        lambda: delta.set_tier(table.ferrymen, "neutral"),
        lambda: table.edit("affiliations", table.ferrymen, friends=[]),
        lambda: table.edit("affiliations", table.temple, name="The Cult", praise_effect="Knives."),
        lambda: table.edit("affiliations", table.temple, archived=True),
    ):
        secret()
        assert seen(table.player) == before


def test_an_end_waits_in_loose_ends_until_the_gm_tells_of_it(table, delta):
    delta.set_tier(table.ferrymen, "liked")
    delta.tell(table.temple, "state")
    loose = "Mara has not been told that Temple of Reeds&#x27; Praise ended"
    assert loose not in table.gm.web.get(table.url("table")).text
    assert "until you say that it has ended" in str(delta.set_tier(table.ferrymen, "neutral"))
    assert loose in table.gm.web.get(table.url("table")).text

    assert delta.tell(table.temple, "nothing").status_code == 201
    (mara,) = table.player.knows()["characters"]
    assert (mara["states"], mara["feed"][0]["text"]) == ([], "Temple of Reeds' Praise has ended.")
    delta.set_tier(table.ferrymen, "liked")
    assert known(table.player) == []


def test_a_members_inherited_state_cannot_be_told_in_their_name(table, delta):
    spy = table.add("individuals", "Spy", affiliation=table.temple, secret_membership=True)
    delta.set_tier(table.ferrymen, "liked")
    assert delta.tell(spy, "state").status_code == 409


def test_what_cannot_be_told_is_refused(table, delta):
    table.change(table.mara, table.pike, points=10)
    assert refused(delta.tell(table.quill, "effect", "blowback")) == "told"
    assert delta.tell(table.quill, "state").status_code == 409
    assert delta.tell(table.temple, "nothing").status_code == 409


def test_a_cause_cannot_be_undone_from_under_its_telling(table, delta):
    helped = table.change(table.mara, table.pike, points=10)
    delta.tell(table.temple, "state")
    with pytest.raises(Blocked):
        undo(table.gm.actor, entry=helped.key)
