from tests.table import refused


def backlinks(table, subject):
    return [row["name"] for row in table.gm.api.rows("backlinks/", subject=subject)]


def test_backlinks_survive_a_rename_and_leave_out_what_was_removed(table):
    table.add("pages", "Rumour", description="Ask [[pike|her]].", gm_notes="[[Pike#Past]]")
    secret = table.add("secrets", subject=table.oda, text="Owes [[People/Pike]].")
    table.edit("individuals", table.pike, name="Perch")
    namesake = table.add("individuals", "Pike")
    assert (backlinks(table, table.pike), backlinks(table, namesake)) == (["Oda", "Rumour"], [])
    table.edit("secrets", secret, subject=table.ferrymen)
    assert backlinks(table, table.pike) == ["Ferrymen", "Rumour"]
    table.edit("secrets", secret, archived=True)
    assert backlinks(table, table.pike) == ["Rumour"]


def test_a_link_in_a_text_that_is_on_no_page_is_listed_too(table):
    table.add("modules", "The flood", description="[[Pike]] drowns, says [[The Oracle]].")
    assert "The flood" in table.gm.web.get(table.url("individuals-show", table.pike)).text
    assert "<b>The Oracle</b>" in table.gm.web.get(table.url("links-to-nothing")).text
    assert [row["typed"] for row in table.gm.api.rows("links/", missing=True)] == ["the oracle"]
    table.add("individuals", "Sybil", known_as="The Oracle")
    assert table.gm.api.rows("links/", missing=True) == []


def test_a_mention_is_linked_by_its_path_where_two_share_the_name(table):
    place = table.add("locations", "Pike")
    page = table.add("pages", "Rumour", description="Pikes, `Pike`, [Pike](/x) and then pike.")
    [found] = table.gm.api.rows(f"subjects/{place}/mentions/")
    assert (found["name"], found["mention"]) == ("Rumour", "pike")
    assert table.gm.api.post(f"subjects/{place}/link/", text=found["text"]).status_code == 201
    text = table.gm.api.get(f"pages/{page}/").json()["description"]
    assert text == "Pikes, `Pike`, [Pike](/x) and then [[Places/pike]]."
    assert backlinks(table, place) == ["Rumour"]
    assert table.gm.api.rows(f"subjects/{place}/mentions/") == []
    assert refused(table.gm.api.post(f"subjects/{place}/link/", text=found["text"]), 409) is None
