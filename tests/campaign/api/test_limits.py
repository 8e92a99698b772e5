"""The limits that docs/security.md states, at the limit and just past it."""

import pytest

from campaign.core.rows.models import LINE_LENGTH, MOST_KEYS, NAME_LENGTH, TEXT_LENGTH
from campaign.core.subjects.models import PAGE_LENGTH
from campaign.people.tokens.forms import TokenForm
from tests.table import refused


@pytest.mark.parametrize(("field", "most"), [("name", NAME_LENGTH), ("gm_notes", PAGE_LENGTH)])
def test_a_text_is_taken_up_to_its_limit(table, field, most):
    def add(length):
        return table.gm.api.post("individuals/", **{"name": "Wren", field: "x" * length})

    assert refused(add(most + 1)) == field
    assert add(most).json()[field] == "x" * most


def test_a_field_that_declares_no_length_still_has_one(table):
    long = "x" * (TEXT_LENGTH + 1)
    assert "20000" in table.gm.api.post("/tokens/", name=long).json()["detail"]
    assert "20000" in TokenForm({"name": long}, user=table.gm.user).errors["name"][0]


def test_a_pasted_table_may_be_longer_than_any_text(table):
    text = "Name\tNotes\n" + "".join(f"Clerk {n}\t{'x' * LINE_LENGTH}\n" for n in range(50))
    assert len(text) > TEXT_LENGTH
    assert table.gm.api.post("imports/", text=text).status_code == 200


def test_too_many_ids_are_refused_by_name(table):
    many = [table.pike] * (MOST_KEYS + 1)
    assert refused(table.gm.api.post("individuals/", name="Wren", friends=many)) == "friends"


@pytest.mark.parametrize(("depth", "code"), [(254, "invalid"), (256, "parse_error")])
def test_nesting_is_read_up_to_its_limit(table, depth, code):
    url, body = table.gm.api.url("characters/"), "[" * depth + "]" * depth
    assert table.gm.api.client.post(url, body, "application/json").json()["code"] == code
