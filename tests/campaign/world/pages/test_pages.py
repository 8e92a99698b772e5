import pytest

from campaign.core.subjects.models import DEEPEST
from campaign.people.campaigns.services import create_campaign
from tests.table import Table, account, refused


@pytest.mark.parametrize("slug", ["pages", "locations"])
def test_they_nest_but_never_in_a_circle(table, slug):
    outer = table.add(slug, "Outer")
    inner = table.add(slug, "Inner", parent=outer)
    assert "Inner" in table.gm.web.get(table.url(f"{slug}-show", outer)).text
    assert "Outer" in table.gm.web.get(table.url(f"{slug}-show", inner)).text
    for parent in (outer, inner):
        assert refused(table.gm.api.patch(f"{slug}/{outer}/", parent=parent)) == "parent"


def test_nesting_has_a_limit(table):
    parent = None
    for level in range(DEEPEST + 1):
        parent = table.add("pages", f"Level {level}", parent=parent)
    assert refused(table.gm.api.post("pages/", name="Too deep", parent=parent)) == "parent"


def test_tags_and_labelled_fields_are_tidied_and_can_be_cleared(table):
    values = {"tags": ["#Noble", " noble", "suspect"], "fields": [{"label": " Age", "value": "41"}]}
    made = table.gm.api.post("pages/", name="Duke", **values).json()
    assert (made["tags"], made["fields"]) == (
        ["noble", "suspect"],
        [{"label": "Age", "value": "41"}],
    )
    path = f"pages/{made['id']}/"
    assert refused(table.gm.api.patch(path, fields=[{"label": "A: b"}])) == "fields"
    cleared = table.gm.api.patch(path, tags=[], fields=[]).json()
    assert (cleared["tags"], cleared["fields"]) == ([], [])


def test_an_edit_of_a_text_makes_older_copies_stale_and_shows_in_what_changed(table):
    path = f"individuals/{table.pike}/"
    version = table.gm.api.get(path).json()["version"]
    since = table.gm.api.get("changes/").json()["since"]
    table.gm.api.patch(path, description="Wet.")
    assert refused(table.gm.api.patch(path, description="Dry.", version=version), 409) == "version"
    assert [row["id"] for row in table.gm.api.rows("individuals/", since=since)] == [table.pike]
    [change] = table.gm.api.get("changes/", since=since).json()["changes"]
    assert ("individuals", table.pike) in [(row["listed_in"], row["id"]) for row in change["rows"]]


def test_a_template_adds_to_what_is_there_once(table):
    own = table.add("page-templates", "Suspect", gm_notes="## Alibi", labels="Age, Motive")
    table.edit("individuals", table.pike, gm_notes="Lies.", fields=[{"label": "age", "value": "9"}])
    for _ in range(2):
        table.gm.api.post(f"subjects/{table.pike}/template/", template=own)
    pike = table.gm.api.get(f"individuals/{table.pike}/").json()
    assert pike["gm_notes"] == "Lies.\n\n## Alibi"
    assert pike["fields"] == [{"label": "age", "value": "9"}, {"label": "Motive", "value": ""}]


def test_a_campaign_needs_no_game(db):
    table = Table(create_campaign(account("gail"), name="Another game", games=[]))
    keys = {slug: table.add(slug, "Wren") for slug in ("characters", "individuals", "pages")}
    assert table.gm.web.get(table.url("table")).status_code == 200
    for slug, key in keys.items():
        assert "Standing" not in table.gm.web.get(table.url(f"{slug}-show", key)).text
