import pytest

from campaign.core.journal.services import Blocked
from campaign.world.knowledge import refreshing
from campaign.world.knowledge.models import Fact, KnowledgeDigest, KnownSubject
from tests.campaign.world.knowledge.wiki import digest, names, show, take_back, texts


@pytest.fixture
def aldric(table):
    return table.add("individuals", "Prince Aldric", known_as="The Stranger", description="Tall.")


def test_a_subject_gives_its_known_name_and_description_to_those_chosen(table, aldric):
    table.add("secrets", subject=aldric, text="He lied.")
    before = digest(table.player), digest(table.other_player)
    entry = show(table, aldric)
    assert (names(table, table.mara), texts(table, table.mara)) == (["The Stranger"], ["Tall."])
    assert names(table, table.dov) == []
    assert digest(table.player) != before[0]
    take_back(table, entry)
    assert (digest(table.player), digest(table.other_player)) == before


def test_a_secret_gives_its_text_under_the_known_name_until_it_is_taken_back(table, aldric):
    secret = table.add("secrets", subject=aldric, text="He lied.")
    show(table, secret)
    assert (names(table, table.mara), texts(table, table.mara)) == (["The Stranger"], ["He lied."])
    show(table, secret, known=False)
    assert (names(table, table.mara), texts(table, table.mara)) == ([], [])


def test_a_link_works_only_by_a_name_that_the_reader_knows(table, aldric):
    text = "[[Prince Aldric|a hooded man]], [[People/The Stranger]] and [[Nobody]]"
    show(table, table.add("pages", "Rumour", description=text))
    assert texts(table, table.mara) == ["a hooded man, The Stranger and Nobody"]
    show(table, aldric)
    assert texts(table, table.mara)[1] == rf"a hooded man, [[{aldric}\|The Stranger]] and Nobody"
    show(table, aldric, true_name=True)
    both = rf"[[{aldric}\|a hooded man]], [[{aldric}\|The Stranger]] and Nobody"
    assert texts(table, table.mara)[1] == both
    show(table, aldric, true_name=True, known=False)
    assert names(table, table.mara) == ["Rumour", "The Stranger"]


def test_a_link_keeps_its_target_and_one_to_nothing_takes_the_first_with_its_name(table):
    page = table.add("pages", "Rumour", description="[[Pike]] [[Harrow]]")
    harrow = table.add("locations", "Harrow")
    for each in (page, table.pike, harrow):
        show(table, each)
    table.edit("individuals", table.pike, name="Perch")
    show(table, table.add("individuals", "Pike"))
    table.edit("pages", page, description="[[Pike]], [[Harrow]]")
    assert texts(table, table.mara) == [rf"[[{table.pike}\|Pike]], [[{harrow}\|Harrow]]"]


def test_a_rename_reaches_players_only_when_they_are_told(table):
    table.track(table.mara, table.pike, "tier")
    before = digest(table.player)
    table.edit("individuals", table.pike, name="Perch")
    assert (names(table, table.mara), digest(table.player)) == (["Pike"], before)
    assert table.gm.api.patch(f"individuals/{table.pike}/", name="Carp", tell=True).json()["name"]
    assert names(table, table.mara) == ["Carp"]


def test_a_disguise_cannot_be_undone_from_under_somebody_who_heard_of_it(table):
    disguising = table.edit("individuals", table.pike, known_as="The Stranger")
    table.track(table.mara, table.pike, "tier")
    with pytest.raises(Blocked):
        take_back(table, disguising)


def test_a_description_is_undone_without_the_awards_that_came_after(table):
    edit = table.edit("individuals", table.pike, description="Wet.")
    table.change(table.mara, table.pike, points=650)
    take_back(table, edit)
    assert table.gm.api.get(f"individuals/{table.pike}/").json()["description"] == ""
    assert table.standing(table.mara, table.pike) == "Neutral 650"


def test_rebuilding_gives_the_same_rows(table, aldric):
    show(table, table.add("secrets", subject=aldric, text="Ask [[Oda]]."), table.mara, table.dov)
    show(table, table.oda)

    def rows():
        return [sorted(m.objects.values_list("id", "digest")) for m in models]

    models = KnownSubject, Fact, KnowledgeDigest
    before = rows()
    refreshing.rebuild(table.campaign)
    assert rows() == before
    assert all(before)


def test_a_rename_while_archived_tells_nobody(table):
    show(table, table.pike)
    table.edit("individuals", table.pike, archived=True)
    table.edit("individuals", table.pike, name="Perch")
    table.edit("individuals", table.pike, archived=False)
    assert names(table, table.mara) == ["Pike"]


def test_a_true_name_that_went_with_its_subject_does_not_come_back_with_a_secret(table, aldric):
    show(table, aldric, true_name=True)
    show(table, aldric, known=False)
    show(table, table.add("secrets", subject=aldric, text="He lied."))
    assert names(table, table.mara) == ["The Stranger"]
