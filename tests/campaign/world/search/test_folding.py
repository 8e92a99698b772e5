from campaign.core.journal.models import Touch
from campaign.core.rebuilding import after_migrating
from campaign.core.rows import names
from campaign.core.rows.models import search
from campaign.world.cast.models import CastMember
from tests.campaign.world.knowledge.wiki import take_back

IN_ORDER = ["Ælfric", "Bo", "Guard", "Guard 2", "Guard 010", "Guard 11", "Guard 100", "Guard B"]
IN_ORDER += ["Łucja", "Mo", "O'Brien", "Ødegård", "“Pip”", "Zed"]


def test_names_sort_by_their_plain_letters_and_by_their_numbers(table):
    assert sorted(set(IN_ORDER), key=names.searchable) == IN_ORDER
    for name in reversed(IN_ORDER):
        table.add("pages", name)
    page = table.gm.web.get(table.url("pages")).text.replace("&#x27;", "'")
    assert sorted(IN_ORDER, key=lambda name: page.index(f">{name}<")) == IN_ORDER


def test_what_is_the_same_name_has_not_changed():
    assert len({names.fold(name) for name in ("Søren", "Soren", "O'Brien", "OBrien")}) == 4


def test_pickers_and_lists_fold_as_a_search_does(table):
    for name in ("Old Guard 1", "Guard 10", "Guard 1", "Guard 2", "Søren O\u2019Hara", "100% Bo"):
        table.add("individuals", name)

    def picked(text):
        return [
            row.name for row in search(CastMember.objects.filter(campaign=table.campaign), text)
        ]

    assert picked("guard 1") == ["Guard 1", "Guard 10", "Old Guard 1"]
    assert picked("guard 10") == ["Guard 10"]
    assert picked("soren o'h") == ["Søren O\u2019Hara"]
    assert picked("%") == ["100% Bo"]
    assert [row["name"] for row in table.gm.api.rows("individuals/", q="guard-10")] == ["Guard 10"]


def test_an_upgrade_and_an_old_snapshot_are_folded_again(table):
    key = table.add("individuals", "Søren 10")
    row = CastMember.objects.filter(id=table.campaign.id_of(key))
    row.update(searchable="søren 10")
    after_migrating()
    assert row.get().searchable == names.searchable("Søren 10")

    row.update(searchable="søren 10")
    entry = table.edit("individuals", key, name="Bo")
    assert Touch.objects.get(entry=entry, row=row.get().id).before["searchable"] == "søren 10"
    take_back(table, entry)
    assert row.get().searchable == names.searchable("Søren 10")
