import re

from campaign.core.journal.models import Entry
from rules.standing.tiers import Tier
from tests.pages import form_with


class Editing:
    """An edit page that stays open while others save."""

    def __init__(self, table, route, *keys):
        self.web, self.url = table.gm.web, table.url(route, *keys)
        self.page = self.web.get(self.url)

    def save(self, **typed):
        self.sent = form_with(self.page, "opened") | typed
        self.page = self.web.post(self.url, self.sent)
        return self.page.status_code

    def keep(self, whose, field):
        mine, theirs = re.findall(rf'name="keep:{field}" value="(\w+)"', self.page.text)
        return {f"keep:{field}": {"mine": mine, "theirs": theirs}[whose]}


def mara(table, *fields):
    row = table.gm.api.get(f"characters/{table.mara}/").json()
    return tuple(row[name] for name in fields)


def test_two_edits_of_different_fields_are_both_kept(table):
    table.edit("characters", table.mara, description="One\nTwo")
    editing = Editing(table, "characters-edit", table.mara)
    table.edit("characters", table.mara, description="Theirs")
    assert editing.save(gm_notes="Mine") == 302
    assert mara(table, "description", "gm_notes") == ("Theirs", "Mine")


def test_an_edit_does_not_unseat_a_player_who_joined_meanwhile(table):
    ilse = table.add("characters", "Ilse")
    editing = Editing(table, "characters-edit", ilse)
    newcomer = table.sit("Ivo", ilse)
    assert editing.save(gm_notes="Mine") == 302
    assert table.gm.api.get(f"characters/{ilse}/").json()["player"] == newcomer.seat.key


def test_an_edit_keeps_references_that_were_renamed_or_added_meanwhile(table):
    editing = Editing(table, "individuals-edit", table.oda)
    table.edit("affiliations", table.ferrymen, name="Boatmen")
    table.edit("individuals", table.oda, friends=[table.pike], dead=True)
    assert editing.save(gm_notes="Mine") == 302
    oda = table.gm.api.get(f"individuals/{table.oda}/").json()
    assert (oda["affiliation"], oda["friends"], oda["dead"]) == (table.ferrymen, [table.pike], True)


def test_a_clash_saves_nothing_until_a_version_is_chosen_for_each_field(table):
    editing = Editing(table, "characters-edit", table.mara)
    table.edit("characters", table.mara, name="Marah", description="<b>A", gm_notes="A")
    assert editing.save(description="B", gm_notes="B") == 409
    assert "<blockquote>&lt;b&gt;A</blockquote>" in editing.page.text
    assert editing.save() == 409
    assert mara(table, "description", "gm_notes") == ("<b>A", "A")
    choices = editing.keep("theirs", "description") | editing.keep("mine", "gm_notes")
    assert editing.save(**choices) == 302
    assert mara(table, "name", "description", "gm_notes") == ("Marah", "<b>A", "B")


def test_keeping_mine_does_not_replace_a_version_that_was_never_shown(table):
    editing = Editing(table, "characters-edit", table.mara)
    table.edit("characters", table.mara, gm_notes="First")
    assert editing.save(gm_notes="Mine") == 409
    table.edit("characters", table.mara, gm_notes="Second")
    assert editing.save(**editing.keep("mine", "gm_notes")) == 409
    assert "<blockquote>Second</blockquote>" in editing.page.text


def test_a_form_that_is_refused_for_another_reason_still_merges(table):
    editing = Editing(table, "characters-edit", table.mara)
    table.edit("characters", table.mara, description="Theirs", gm_notes="Theirs")
    assert editing.save(name="", gm_notes="Mine") == 400
    assert editing.save(name="Mara") == 409
    assert editing.save(**editing.keep("mine", "gm_notes")) == 302
    assert mara(table, "description", "gm_notes") == ("Theirs", "Mine")


def test_an_edit_that_is_sent_twice_counts_once(table):
    editing = Editing(table, "characters-edit", table.mara)
    assert editing.save(name="Mara  Vell") == 302
    entries = Entry.objects.count()
    assert table.gm.web.post(editing.url, editing.sent).status_code == 302
    assert Entry.objects.count() == entries
    # Back, and one more change, is another edit.
    again = editing.sent | {"name": "Mara Vell", "gm_notes": "More"}
    assert table.gm.web.post(editing.url, again).status_code == 302
    assert mara(table, "gm_notes") == ("More",)


def test_house_rules_merge_by_number(table):
    editing = Editing(table, "house-rules-neglect")
    table.gm.api.patch("house-rules/neglect/", days=45)
    assert editing.save(points="1,200") == 302
    rules = table.gm.api.get("house-rules/neglect/").json()
    assert (rules["days"], rules["points"]) == (45, 1_200)


def test_one_persons_tier_is_never_given_the_others_score(table):
    editing = Editing(table, "override", table.mara, table.pike)
    table.change(table.mara, table.pike, points=650)
    assert editing.save(tier=Tier.LIKED, reason="Backstory") == 409
    assert editing.save(**editing.keep("mine", "tier"), **editing.keep("mine", "score")) == 302
    assert table.standing(table.mara, table.pike) == "Liked 0"
