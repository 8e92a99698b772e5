import pytest

from tests.table import Table, refused

MARKUP = '<script>alert(1)</script>"><img src=x>'


def test_a_row_is_made_read_and_edited_through_the_api(table):
    body = {"affiliation": table.ferrymen, "friends": [table.pike], "rivals": [table.barges]}
    made = table.gm.api.post("individuals/", name="  Tam   Underhill ", gm_notes="Young", **body)
    assert made.status_code == 201
    path = f"individuals/{made.json()['id']}/"
    assert table.gm.api.patch(path, description="A poler").status_code == 200
    wanted = {"name": "Tam Underhill", "gm_notes": "Young", "description": "A poler", **body}
    assert wanted.items() <= table.gm.api.get(path).json().items()


@pytest.mark.parametrize("name", ["", "   ", "a\0b", "x" * 121, "ferrymen", " PIKE ", None, ["Al"]])
def test_a_blank_repeated_or_unfit_name_is_refused_by_name(table, name):
    assert refused(table.gm.api.post("individuals/", name=name)) == "name"
    assert len(table.gm.api.rows("individuals/")) == 2


def test_a_name_is_the_same_however_its_accent_is_encoded_but_not_without_it(table):
    table.add("individuals", "Ren\u00e9")
    assert refused(table.gm.api.post("individuals/", name="Rene\u0301")) == "name"
    assert table.gm.api.post("individuals/", name="Rene").status_code == 201


def test_an_archived_row_leaves_the_list_frees_its_name_and_can_come_back(table):
    path = f"individuals/{table.pike}/"
    table.gm.api.patch(path, archived=True)
    assert [row["id"] for row in table.gm.api.rows("individuals/", archived=True)] == [table.pike]
    assert [row["id"] for row in table.gm.api.rows("individuals/")] == [table.oda]
    table.add("individuals", "Pike")
    assert refused(table.gm.api.patch(path, archived=False)) == "name"
    assert table.gm.api.patch(path, archived=False, name="Old Pike").status_code == 200


def test_a_reference_must_be_of_this_campaign_and_of_the_right_kind(table):
    foreign = Table().add("affiliations", "Guild")
    for key in (foreign, table.pike, table.mara):
        assert (
            refused(table.gm.api.post("individuals/", name="Al", affiliation=key)) == "affiliation"
        )
    assert refused(table.gm.api.post("individuals/", name="Al", friends=[foreign])) == "friends"
    assert table.gm.api.patch(f"affiliations/{table.pike}/", name="Al").status_code == 404


def test_nobody_is_their_own_rival_or_both_friend_and_rival(table):
    path = f"affiliations/{table.ferrymen}/"
    assert refused(table.gm.api.patch(path, rivals=[table.ferrymen])) == "rivals"
    table.gm.api.patch(path, friends=[table.barges])
    assert refused(table.gm.api.patch(path, rivals=[table.barges])) == "rivals"
    assert table.gm.api.patch(path, friends=[], rivals=[table.barges]).status_code == 200
    assert table.gm.api.get(f"affiliations/{table.barges}/").json()["rivals"] == []


def test_an_edit_keeps_a_reference_to_a_row_that_was_archived_since(table):
    table.edit("individuals", table.oda, friends=[table.pike])
    table.edit("individuals", table.pike, archived=True)
    table.edit("affiliations", table.ferrymen, archived=True)
    table.add("affiliations", "Ferrymen")
    table.add("individuals", "Pike")
    typed = {"name": "Oda", "affiliation": "Ferrymen", "friends": "Pike", "gm_notes": "New"}
    assert table.gm.web.post(table.url("individuals-edit", table.oda), typed).status_code == 302
    row = table.gm.api.get(f"individuals/{table.oda}/").json()
    assert (row["affiliation"], row["friends"]) == (table.ferrymen, [table.pike])
    assert row["gm_notes"] == "New"


def test_a_stale_page_keeps_what_was_typed_shows_what_was_saved_and_can_be_saved_again(table):
    url = table.url("characters-edit", table.mara)
    version = table.gm.web.get(url).context["form"]["version"].value()
    table.edit("characters", table.mara, gm_notes="Theirs")
    typed = {"name": "Mara", "gm_notes": "Mine", "version": version}
    refusal = table.gm.web.post(url, typed)
    assert refusal.status_code == 409
    assert "Mine</textarea>" in refusal.text
    assert "<blockquote>Theirs</blockquote>" in refusal.text
    assert table.gm.api.get(f"characters/{table.mara}/").json()["gm_notes"] == "Theirs"
    table.gm.web.post(url, typed | {"version": refusal.context["form"]["version"].value()})
    assert table.gm.api.get(f"characters/{table.mara}/").json()["gm_notes"] == "Mine"


def test_a_form_with_a_repeated_name_keeps_everything_else(table):
    typed = {"name": "pike", "description": "Long words", "friends": ["Oda", "Ferrymen"]}
    page = table.gm.web.post(table.url("individuals-add"), typed)
    assert page.status_code == 400
    for kept in ("is already in use", "Long words</textarea>", 'value="Oda"', 'value="Ferrymen"'):
        assert kept in page.text


def test_markup_stays_text_wherever_it_is_shown(table):
    notes = f"{MARKUP} [x](javascript:alert(1)) ![x](https://example.com/x.png)"
    key = table.add("affiliations", MARKUP, description=notes, gm_notes=notes)
    table.track(table.mara, key, "score")
    table.change(table.mara, key, points=5, note=MARKUP)
    # Their Standing is on the World tab, and the notice of its change on Now.
    pages = [table.player.web.get(table.url(tab)) for tab in ("play", "play-world")] + [
        table.gm.web.get(url)
        for url in (
            *map(table.url, ("table", "journal", "affiliations")),
            *(table.url(name, key) for name in ("affiliations-show", "affiliations-edit")),
            table.url("record", table.mara, key),
            table.url("suggestions", "castmember") + "?q=script",
        )
    ]
    for page in pages:
        assert "&lt;script&gt;" in page.text
        assert not any(bad in page.text for bad in ("<script>", "<img", 'href="javascript'))


def test_a_list_leaves_out_a_column_until_a_row_fills_it(table):
    table.add("locations", "Weighhouse")
    assert table.gm.web.get(table.url("locations")).context["headings"] == []
    table.add("locations", "Upper Fen", description="Reeds\n\nMore reeds")
    page = table.gm.web.get(table.url("locations"))
    assert page.context["headings"] == ["Description"]
    assert "Reeds · More reeds" in page.text


def test_a_list_marks_a_secret_membership(table):
    assert "secret-mark" not in table.gm.web.get(table.url("individuals")).text
    table.add("individuals", "Wick", affiliation=table.barges, secret_membership=True)
    assert table.gm.web.get(table.url("individuals")).text.count("secret-mark") == 1


def test_a_row_leads_back_to_its_list(table):
    page = table.gm.web.get(table.url("individuals-show", table.pike))
    assert f'<a class="eyebrow" href="{table.url("individuals")}">' in page.text


def test_an_unmade_choice_is_a_dash(table):
    assert '<option value="" selected>—</option>' in table.gm.web.get(table.url("quests-add")).text
