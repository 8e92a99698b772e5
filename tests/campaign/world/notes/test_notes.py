import pytest

from campaign.core.campaigns.models import Campaign
from campaign.core.journal.models import Entry
from campaign.core.journal.services import redo, undo
from campaign.transfer.exports import keepsake
from campaign.world.merging.services import merge_entries
from campaign.world.notes import services
from campaign.world.notes.models import NOTE_LENGTH
from tests.campaign.world.notes.writers import show, stranger, texts, write
from tests.promises.watch import OpenPage
from tests.table import refused


def subjects(person):
    return [(row["subject"], row["subject_name"]) for row in person.api.rows("me/notes/")]


def refreshed(page):
    return {poll.status_code == 200 for poll in page.polls().values()}


def test_a_private_note_reaches_nobody_else_by_any_way(table):
    show(table, table.oda, table.mara, table.dov)
    key = write(table.player, "Xyzzy", subject=table.oda)
    seat = table.player.seat.key
    assert texts(table.player) == ["Xyzzy"]
    assert "Xyzzy" in keepsake.download(table.player.seat).text
    assert "Xyzzy" not in keepsake.download(table.other_player.seat).text
    for person in (table.gm, table.other_player):
        assert texts(person) == person.api.rows("search/", q="xyzzy") == []
        assert person.api.get(f"me/notes/{key}/").status_code == 404
        assert person.api.patch(f"me/notes/{key}/", shared=True).status_code == 404
        assert person.api.delete(f"me/notes/{key}/").status_code == 404
        assert person.web.get(table.url("note-edit", key)).status_code == 404
    assert table.gm.api.post(f"player-notes/{key}/unshare/").status_code == 404
    for url in (
        table.url("view-as-notes", seat),
        table.url("view-as-play-story", seat),
        table.url("view-as-wiki-page", seat, table.oda),
        table.url("view-as-wiki-search", seat) + "?q=xyz",
        table.url("individuals-show", table.oda),
        table.url("player-notes"),
    ):
        page = table.gm.web.get(url)
        assert (page.status_code, "Xyzzy" in page.text) == (200, False)


@pytest.mark.parametrize("shared", [False, True])
def test_a_note_leaves_the_journal_and_redo_alone(table, shared):
    undone = undo(table.gm.actor, entry=show(table, table.oda, table.mara).key)
    before = Campaign.objects.get(id=table.campaign.id).serial, Entry.objects.count()
    key = write(table.player, "One", shared=shared)
    table.player.api.patch(f"me/notes/{key}/", text="Two")
    assert table.player.api.delete(f"me/notes/{key}/").status_code == 204
    assert (Campaign.objects.get(id=table.campaign.id).serial, Entry.objects.count()) == before
    redo(table.gm.actor, entry=undone.key)


def test_a_shared_note_reaches_those_who_know_its_subject_and_refreshes_only_them(table):
    show(table, table.oda, table.mara)
    his = OpenPage(table, table.other_player)
    key = write(table.player, "Lies", subject=table.oda, shared=True)
    assert (texts(table.other_player), texts(table.gm), refreshed(his)) == ([], ["Lies"], {False})

    show(table, table.oda, table.dov)
    assert texts(table.other_player) == ["Lies"]
    for change in ({"text": "All lies"}, {"shared": False}):
        his = OpenPage(table, table.other_player)
        assert refreshed(his) == {False}
        table.player.api.patch(f"me/notes/{key}/", **change)
        assert refreshed(his) == {True}
    assert texts(table.other_player) == []


def test_each_reader_has_their_own_name_for_the_subject_and_its_links(table):
    prince = stranger(table)
    typed = "[[Prince Aldric|Our friend]] and [[The Stranger]]"
    write(table.player, typed, subject=prince, shared=True)
    assert (subjects(table.player), texts(table.player)) == ([(prince, "Prince Aldric")], [typed])
    assert subjects(table.other_player) == [(prince, "The Stranger")]
    assert texts(table.other_player) == ["Our friend and [[The Stranger]]"]
    assert table.other_player.api.rows("search/", q="aldric") == []
    for person, links in ((table.player, 2), (table.other_player, 1)):
        assert person.web.get(table.url("notes")).text.count('class="wikilink"') == links
    assert "Aldric" not in table.other_player.web.get(table.url("wiki-page", prince)).text
    assert "Aldric" not in keepsake.download(table.other_player.seat).text


def test_links_complete_only_what_the_author_knows(table):
    stranger(table)

    def offered(typed):
        return table.other_player.web.get(table.url("known-names"), {"q": typed}).text.strip()

    assert 'data-link="The Stranger"' in offered("str")
    assert offered("ald") == offered("oda") == ""


def test_a_hidden_subject_is_refused_as_an_absent_one_is(table):
    hidden, absent = (
        table.player.api.post("me/notes/", text="Hm", subject=key) for key in (table.oda, "a" * 12)
    )
    assert (refused(hidden), hidden.content) == ("subject", absent.content)


def test_search_finds_notes_after_pages_and_each_subject_once(table):
    show(table, table.oda, table.mara)
    show(table, table.pike, table.mara)
    write(table.player, "Pike cheats", subject=table.pike)
    write(table.player, "She hates Pike", subject=table.oda)
    free = write(table.player, "Ask about pikes")
    found = [hit["id"] for hit in table.player.api.rows("search/", q="pike")]
    assert found == [table.pike, free, table.oda]
    paged = (table.player.api.rows("search/", q="pike", limit=1, cursor=n) for n in range(3))
    assert [hit["id"] for [hit] in paged] == found
    assert "She hates" in table.player.web.get(table.url("wiki-search"), {"q": "hate"}).text


def test_a_note_outlives_the_undoing_of_its_subject_and_comes_back_with_it(table):
    ghost = table.add("individuals", "Ghost")
    made = Entry.objects.latest("serial")
    shown = show(table, ghost, table.mara)
    write(table.player, "Boo", subject=ghost, shared=True)
    undone = undo(table.gm.actor, entry=made.key, later=[shown.key])
    assert subjects(table.player) == subjects(table.gm) == [(None, None)]
    assert texts(table.player, subject=ghost) == texts(table.other_player) == []
    redo(table.gm.actor, entry=undone.key)
    assert subjects(table.player) == [(ghost, "Ghost")]

    show(table, ghost, table.mara, known=False)
    assert (subjects(table.player), texts(table.player)) == ([(None, None)], ["Boo"])


def test_a_note_follows_a_merge_only_for_those_who_knew_the_duplicate(table):
    show(table, table.pike, table.mara)
    show(table, table.oda, table.dov)
    write(table.player, "Shifty", subject=table.pike, shared=True)
    merged = merge_entries(table.gm.actor, duplicate=table.pike, into=table.oda, confirm_seen=True)
    assert subjects(table.player) == [(table.oda, "Pike")]
    assert texts(table.player, subject=table.oda) == texts(table.gm, subject=table.oda) != []
    assert texts(table.other_player) == []
    undo(table.gm.actor, entry=merged.key)
    assert subjects(table.player) == [(table.pike, "Pike")]


def test_a_double_tap_saves_once(table):
    for _ in range(2):
        write(table.player, "Once", headers={"Idempotency-Key": "k"})
    assert texts(table.player) == ["Once"]
    other = table.player.api.post("me/notes/", {"Idempotency-Key": "k"}, text="Else")
    assert other.status_code == 409


def test_a_stale_edit_is_refused_and_keeps_what_was_typed(table):
    key = write(table.player, "First")
    table.player.api.patch(f"me/notes/{key}/", text="Second", version=1)
    stale = table.player.api.patch(f"me/notes/{key}/", text="Third", version=1)
    assert refused(stale, 409) == "version"
    page = table.player.web.post(table.url("note-edit", key), {"text": "Third", "version": 1})
    assert (page.status_code, "Third" in page.text, texts(table.player)) == (409, True, ["Second"])


def test_a_note_on_a_page_that_was_taken_back_meanwhile_keeps_its_text(table):
    typed = {"text": "Long thought", "subject": table.oda, "shared": "on"}
    page = table.player.web.post(table.url("note-add"), typed)
    assert (page.status_code, page.context["form"].data) == (400, {"text": "Long thought"})


def test_the_limits(table, monkeypatch):
    assert refused(table.player.api.post("me/notes/", text="x" * (NOTE_LENGTH + 1))) == "text"
    monkeypatch.setattr(services, "MOST_NOTES", 1)
    write(table.player, "One")
    assert table.player.api.post("me/notes/", text="Two").status_code == 409
    write(table.other_player, "His")


def test_the_gm_can_make_a_shared_note_private_and_their_open_list_notices(table):
    key = write(table.player, "Spoiler", shared=True)
    url = table.url("player-notes")
    seen = {"X-Seen": table.gm.web.get(url).wsgi_request.edition}
    assert table.gm.web.get(url, headers=seen).status_code == 204
    assert table.gm.api.post(f"player-notes/{key}/unshare/").status_code == 204
    assert table.gm.web.get(url, headers=seen).status_code == 200
    assert (texts(table.other_player), texts(table.player)) == ([], ["Spoiler"])
