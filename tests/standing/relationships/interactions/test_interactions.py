def test_an_interaction_shows_with_its_requirements_on_its_entrys_page(table):
    body = {"name": "A licence", "level": 5, "rank": "Poleman"}
    assert table.gm.api.post("interactions/", offered_by=table.ferrymen, **body).status_code == 201
    assert "Poleman" in table.gm.web.get(table.url("affiliations-show", table.ferrymen)).text
    assert "Poleman" not in table.gm.web.get(table.url("affiliations-show", table.barges)).text


def test_a_name_is_taken_only_within_one_entry(table):
    def add(owner):
        return table.gm.api.post("interactions/", name="Passage", offered_by=owner).status_code

    assert [add(table.ferrymen), add(table.barges), add(table.ferrymen)] == [201, 201, 400]
