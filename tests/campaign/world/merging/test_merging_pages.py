import pytest

from campaign.core.subjects.models import PROFILE, Profile
from campaign.world.knowledge import refreshing
from campaign.world.knowledge.models import Fact, KnownSubject
from campaign.world.links.models import WikiTarget
from tests.campaign.world.knowledge.wiki import digest, names, show, texts
from tests.campaign.world.merging.test_merging import everything
from tests.table import refused


@pytest.fixture(params=["individuals", "locations", "cultures", "pages"])
def slug(request):
    return request.param


def merge(table, duplicate, into, path="merges/", **more):
    return table.gm.api.post(path, duplicate=duplicate, into=into, **more)


def links(table):
    """Each as the page that it is on, what was typed, and where it leads."""
    bound = WikiTarget.objects.filter(campaign=table.campaign)
    return sorted(bound.values_list("subject__name", "typed", "target__name"))


def test_all_that_was_written_follows_and_one_undo_puts_it_back(table, slug):
    kept = table.add(slug, "Harrow", description="See [[Old Harrow]].", tags=["North", "wet"])
    spare = table.add(slug, "Old Harrow", description="Ask [[Oda]].", tags=["north", "ruin"])
    secret = table.add("secrets", subject=spare, text="It is [[Harrow]].")
    table.add("pages", "Rumour", description="[[Old Harrow]]")
    table.edit("individuals", table.oda, name="Odalys")
    table.add("individuals", "Oda")
    for key, age in ((kept, "40"), (spare, "41")):
        profile = Profile.objects.filter(id=PROFILE.id_for(table.campaign.id_of(key)))
        profile.update(fields=[{"label": "Voice", "value": "Low"}, {"label": "Age", "value": age}])
    before = everything(table)

    done = merge(table, spare, kept)
    row = table.gm.api.get(f"{slug}/{kept}/").json()
    assert row["description"] == "See [[Old Harrow]].\n\nAsk [[Oda]]."
    assert row["tags"] == ["North", "wet", "ruin"]
    fields = Profile.objects.get(subject=table.campaign.id_of(kept)).fields
    assert [field["value"] for field in fields] == ["Low", "40", "41"]
    assert table.gm.api.get(f"secrets/{secret}/").json()["subject"] == kept
    assert links(table) == [
        ("Harrow", "harrow", "Harrow"),
        ("Harrow", "oda", "Odalys"),
        ("Harrow", "old harrow", "Harrow"),
        ("Rumour", "old harrow", "Harrow"),
    ]
    assert table.gm.api.post(f"journal/{done.json()['entry']}/undo/").status_code == 201
    assert everything(table) == before


def test_a_name_that_means_two_things_in_the_two_texts_keeps_both_meanings(table):
    spare = table.add("pages", "Old notes", description="Ask [[Oda]].")
    table.edit("individuals", table.oda, name="Odalys")
    table.add("individuals", "Oda")
    kept = table.add("pages", "Notes", description="Avoid [[Oda]].")
    merge(table, spare, kept)
    assert links(table) == [("Notes", "oda", "Oda"), ("Notes", "people/odalys", "Odalys")]


def test_long_texts_are_joined(table):
    kept, spare = (table.add("pages", name, description=name * 90_000) for name in "ab")
    assert merge(table, spare, kept).status_code == 201
    assert len(table.gm.api.get(f"pages/{kept}/").json()["description"]) == 180_002


def test_one_who_knew_the_duplicate_keeps_its_name_and_its_secrets(table, slug):
    kept, spare = table.add(slug, "Aldric"), table.add(slug, "Beggar", description="Lame.")
    show(table, spare)
    show(table, table.add("secrets", subject=spare, text="He reads."), table.mara, table.dov)
    show(table, table.add("pages", "Rumour", description="[[Beggar]] or [[Aldric]]"))
    before = digest(table.player)
    assert refused(merge(table, spare, kept), 409) == "confirm_seen"
    assert digest(table.player) == before

    merge(table, spare, kept, confirm_seen=True)
    assert (names(table, table.mara), names(table, table.dov)) == (["Beggar", "Rumour"], ["Beggar"])
    assert set(texts(table, table.mara)) == {"Lame.", "He reads.", rf"[[{kept}\|Beggar]] or Aldric"}
    assert texts(table, table.dov) == ["He reads."]
    rows = [sorted(m.objects.values_list("id", "digest")) for m in (KnownSubject, Fact)]
    refreshing.rebuild(table.campaign)
    assert rows == [sorted(m.objects.values_list("id", "digest")) for m in (KnownSubject, Fact)]


def test_one_who_knew_both_learns_that_they_are_one_only_with_the_gms_word(table):
    witch = table.add("individuals", "Fen Witch")
    show(table, witch)
    show(table, table.pike)
    preview = merge(table, witch, table.pike, "merges/preview/").json()
    assert "That “Fen Witch” is “Pike”" in preview["who_learns"]["learners"][0]["changes"]
    assert "confirm_seen" in preview["confirmations"]
    assert refused(merge(table, witch, table.pike), 409) == "confirm_seen"
    assert names(table, table.mara) == ["Fen Witch", "Pike"]
    merge(table, witch, table.pike, confirm_seen=True)
    assert names(table, table.mara) == ["Pike"]


def test_a_hidden_duplicate_with_nothing_to_show_changes_nothing_for_players(table):
    show(table, table.pike)
    witch = table.add("individuals", "Fen Witch", known_as="A hag", gm_notes="Owes Oda.")
    table.add("secrets", subject=witch, text="She lied.")
    before = digest(table.player)
    assert merge(table, witch, table.pike).status_code == 201
    assert digest(table.player) == before


def test_the_hidden_description_of_a_duplicate_is_not_shown_unasked(table):
    show(table, table.pike)
    witch = table.add("individuals", "Fen Witch", description="Curses cattle.")
    assert "Curses cattle." in merge(table, witch, table.pike).text


@pytest.mark.parametrize("outer_is_kept", [True, False])
def test_a_page_never_ends_up_inside_itself(table, outer_is_kept):
    outer = table.add("pages", "Outer")
    middle = table.add("pages", "Middle", parent=outer)
    inner = table.add("pages", "Inner", parent=middle)
    spare, kept = (inner, outer) if outer_is_kept else (outer, inner)
    assert merge(table, spare, kept).status_code == 201
    parents = {row["id"]: row["parent"] for row in table.gm.api.rows("pages/")}
    assert parents == {kept: None, middle: kept}


def test_people_and_areas_follow_a_merged_location(table):
    fen, marsh = table.add("locations", "Fen"), table.add("locations", "Marsh")
    folk = table.add("cultures", "Fen Folk", areas=[marsh])
    table.edit("individuals", table.pike, location=marsh)
    form = table.gm.web.post(table.url("merge", marsh), {"into": "Fen"})
    assert form["Location"] == table.url("locations-show", fen)
    assert table.gm.api.get(f"individuals/{table.pike}/").json()["location"] == fen
    assert table.gm.api.get(f"cultures/{folk}/").json()["areas"] == [fen]


def test_characters_and_different_kinds_are_refused(table):
    assert refused(merge(table, table.mara, table.dov)) == "duplicate"
    assert refused(merge(table, table.add("pages", "Pike"), table.pike)) == "into"
