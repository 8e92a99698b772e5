import pytest

from campaign.core.characters.models import Character
from campaign.core.journal.models import Entry
from campaign.core.journal.services import undo
from campaign.world.pictures.models import Picture
from tests.campaign.world.notes.writers import show, stranger
from tests.campaign.world.pictures.files import add, named, sees
from tests.table import refused


def describes(table, text):
    return table.player.api.post(f"me/characters/{table.mara}/description/", text=text)


def uploads(table, character=None, **file):
    api = table.player.api
    url = api.url(f"me/characters/{character or table.mara}/portrait/")
    return api.client.post(url, {"file": named(**file)})


def her_page(table):
    return table.player.api.get(f"me/known/{table.mara}/").json()


def mara(table):
    return Character.objects.get(id=table.campaign.id_of(table.mara))


def test_a_description_that_the_gm_had_hidden_is_neither_shown_nor_lost(table):
    table.edit("characters", table.mara, description="A changeling.", gm_notes="Watch her.")
    form = table.player.web.get(table.url("own-description", table.mara))
    assert "changeling" not in form.text
    assert describes(table, "Red hair.").status_code == 201
    assert her_page(table)["description"] == "Red hair."
    assert mara(table).gm_notes == "Watch her.\n\nA changeling."
    undo(table.gm.actor, entry=Entry.objects.latest("serial").key)
    assert (mara(table).description, mara(table).gm_notes) == ("A changeling.", "Watch her.")


def test_the_name_behind_a_dead_link_is_kept_for_the_gm(table):
    table.edit("characters", table.mara, description="Child of [[Oda|a ferrywoman]].")
    show(table, table.mara, table.mara)
    assert "Oda" not in table.player.web.get(table.url("own-description", table.mara)).text
    describes(table, "An orphan.")
    describes(table, "A tall orphan.")
    assert mara(table).gm_notes == "Child of [[Oda|a ferrywoman]]."


def test_a_link_leads_to_what_she_knows_even_if_something_hidden_has_that_name(table):
    prince = stranger(table)
    table.add("individuals", "The Stranger")
    describes(table, "Met [[The Stranger]] and [[Oda]].")
    assert [link["id"] for link in her_page(table)["links"]] == [prince]
    assert mara(table).description == "Met [[The Stranger]] and Oda."


@pytest.mark.parametrize(
    "text",
    [
        "![](picture:KEY)",
        "picture:[[Nobody|KEY]]",
        "pic%%x%%ture:KEY",
        "> [!secret]\n> Hm",
        "[[[[Oda]]]]",
    ],
)
def test_it_cannot_fetch_a_hidden_picture_or_write_to_the_gms_side(table, text):
    picture = add(table, table.oda)
    assert refused(describes(table, text.replace("KEY", picture))) == "text"
    assert not sees(table, table.player, picture)


def test_describing_does_not_show_a_hidden_portrait(table):
    picture = add(table, table.mara)
    show(table, table.mara, table.dov)
    describes(table, "Red hair.")
    assert not sees(table, table.player, picture)
    assert sees(table, table.other_player, picture)


def test_a_portrait_is_set_and_removed_and_shows_nothing_hidden(table):
    table.edit("characters", table.mara, description="A changeling.")
    hidden = add(table, table.mara, "red")
    assert uploads(table).status_code == 201
    page = her_page(table)
    assert (page["description"], [p["main"] for p in page["pictures"]]) == ("", [True])
    assert not sees(table, table.player, hidden)
    assert table.player.api.post(f"me/characters/{table.mara}/portrait/remove/").status_code == 201
    assert her_page(table)["pictures"] == []


def test_only_a_picture_and_only_of_her_own_character(table):
    assert uploads(table, table.dov).status_code == 404
    assert uploads(table, content=b"%PDF-1.4\n%%EOF", name="me.pdf").status_code == 400
    assert not Picture.objects.filter(campaign=table.campaign).exists()
    his = table.player.api.post(f"me/characters/{table.dov}/description/", text="Smells.")
    assert his.status_code == 404
