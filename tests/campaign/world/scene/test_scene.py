import pytest

from campaign.core.campaigns.models import Campaign
from campaign.core.journal.services import undo
from tests.table import refused


def scene(table):
    return table.gm.api.get("scene/").json()


@pytest.fixture
def landing(table):
    Campaign.objects.filter(id=table.campaign.id).update(games=[])
    table.landing, quill = table.add("locations", "Landing"), table.add("individuals", "Quill")
    table.gm.api.post("scene/", location=table.landing, cast=[table.oda, table.pike, quill])


def test_a_new_campaign_has_its_party_nowhere_and_alone(table):
    now = scene(table)
    assert (now["location"], now["cast"], now["states"]) == (None, [], [])
    assert [each["name"] for each in now["characters"]] == ["Mara", "Dov"]


def test_people_come_and_go_and_a_move_leaves_them_behind_unless_they_are_kept(table, landing):
    api = table.gm.api
    api.post("scene/presence/", cast=[table.pike], characters=[table.mara], present=False)
    api.post("scene/", location=table.add("locations", "Fen"), keep=True)
    assert [each["name"] for each in scene(table)["cast"] + scene(table)["characters"]] == [
        "Oda",
        "Quill",
        "Dov",
    ]
    api.post("scene/presence/", characters=[table.mara])
    before = scene(table)
    moved = api.post("scene/", location=table.landing).json()
    assert (scene(table)["cast"], len(scene(table)["characters"])) == ([], 2)
    undo(table.gm.actor, entry=moved["entry"])
    assert scene(table) == before


def test_what_cannot_be_in_a_scene_is_refused_by_name(table, monkeypatch):
    api = table.gm.api
    assert refused(api.post("scene/", location=table.oda)) == "location"
    assert refused(api.post("scene/presence/")) == "cast"
    monkeypatch.setattr("campaign.world.scene.services.MOST_PRESENT", 1)
    assert refused(api.post("scene/", cast=[table.oda, table.pike])) == "cast"


def test_the_page_offers_the_living_whose_location_it_is(table, landing):
    for name, dead in (("Tam", False), ("Old Tom", True)):
        table.add("individuals", name, location=table.landing, dead=dead)
    table.edit("individuals", table.oda, location=table.landing)
    form = table.gm.web.get(table.url("scene-arrivals")).context["form"]
    assert [name for _, name in form.fields["locals"].choices] == ["Tam"]


def test_a_place_that_is_not_known_keeps_what_was_typed(table):
    answer = table.gm.web.post(table.url("scene-place"), {"location": "Atlantis"})
    assert answer.status_code == 400
    assert 'value="Atlantis"' in answer.text


def test_a_name_is_made_up_only_when_the_gm_says_so(table, landing):
    url, typed = table.url("scene-arrivals"), {"cast": ["ferrymen", "Wren"]}
    assert table.gm.web.post(url, typed).status_code == 400
    assert table.gm.web.post(url, typed | {"make_up": ""}).status_code == 302
    assert {"Ferrymen", "Wren"} < {each["name"] for each in scene(table)["cast"]}
    assert table.gm.api.rows("individuals/")[-1]["location"] == table.landing
    undo(table.gm.actor, entry=table.gm.api.rows("journal/")[0]["id"])
    assert (len(scene(table)["cast"]), len(table.gm.api.rows("individuals/"))) == (3, 3)
    assert refused(table.gm.api.post("scene/presence/", newcomers=["Pike"])) == "newcomers"
