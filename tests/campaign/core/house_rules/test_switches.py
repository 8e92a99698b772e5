def test_a_yes_or_no_is_chosen_in_words_and_is_a_number_to_the_api(table):
    page, gm = table.url("house-rules-worgav-trust"), table.gm
    assert '<option value="1" selected>Yes</option>' in gm.web.get(page).text
    assert gm.web.post(page, {"own_terms": 0, "own_prices": 1, "version": 0}).status_code == 302
    assert "<strong>No</strong>" in gm.web.get(table.url("house-rules")).text
    assert "Yes → No" in str(gm.api.rows("journal/")[0])
    assert gm.api.get("house-rules/worgav-trust/").json()["own_terms"] == 0
    assert gm.api.patch("house-rules/worgav-trust/", own_terms=2).status_code == 400
