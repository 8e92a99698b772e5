import pytest

from campaign.core.journal.models import Entry
from campaign.core.journal.services import redo
from campaign.core.refusals import Conflict
from campaign.world.merging.services import merge_entries
from campaign.world.pictures.models import Blob, Picture
from campaign.world.pictures.services import edit_picture, erase_picture
from tests.campaign.world.knowledge.wiki import show, take_back
from tests.campaign.world.pictures.files import PDF, add, encoded, named, post, sees
from tests.table import refused


def mains():
    return [picture.key for picture in Picture.objects.filter(main=True)]


def test_the_first_picture_is_the_main_one_until_another_is_chosen(table):
    first = post(table.gm, subject=table.oda).json()
    second = post(table.gm, subject=table.oda, caption="Younger").json()
    assert (first["main"], second["main"], second["caption"]) == (True, False, "Younger")
    changed = table.gm.api.patch(f"pictures/{second['id']}/", main=True).json()
    assert mains() == [second["id"]]
    table.gm.api.post(f"journal/{changed['entry']}/undo/")
    assert mains() == [first["id"]]
    listed = table.gm.api.rows("pictures/", subject=table.oda)
    assert [row["url"] for row in listed] == [first["url"], second["url"]]
    assert Blob.objects.count() == 1


def test_removing_the_main_picture_puts_no_hidden_one_in_its_place(table):
    main, hidden = add(table, table.oda), add(table, table.oda, "red")
    show(table, table.oda)
    entry = edit_picture(table.gm.actor, key=main, archived=True)
    assert mains() == []
    assert [row["id"] for row in table.gm.api.rows("pictures/")] == [hidden]
    assert [row["id"] for row in table.gm.api.rows("pictures/", archived=True)] == [main]
    take_back(table, entry)
    assert sees(table, table.player, main)


def test_an_undo_cannot_leave_two_main_pictures(table):
    removal = edit_picture(table.gm.actor, key=add(table, table.oda), archived=True)
    later = add(table, table.oda, "red")
    with pytest.raises(Conflict, match="has become the main one"):
        take_back(table, removal)
    assert mains() == [later]


def test_a_merge_keeps_both_pictures_and_one_main(table):
    double = table.add("individuals", "Old Pike")
    kept, moved = add(table, table.pike), add(table, double, "red")
    show(table, table.pike)
    merge_entries(table.gm.actor, duplicate=double, into=table.pike)
    assert mains() == [kept]
    assert len(table.gm.api.rows("pictures/", subject=table.pike)) == 2
    assert not sees(table, table.player, moved)


def test_an_upload_is_undone_and_redone_with_its_file(table):
    key = add(table, table.oda)
    undoing = take_back(table, Entry.objects.get(kind="picture.add"))
    assert not sees(table, table.gm, key)
    redo(table.gm.actor, entry=undoing.key)
    assert sees(table, table.gm, key)


def test_erasing_deletes_the_file_once_nothing_else_uses_it(table):
    first, second = add(table, table.oda), add(table, table.pike)
    answer = table.gm.api.post(f"pictures/{first}/erase/").json()
    assert answer["summary"].endswith("still used for Pike")
    assert (sees(table, table.gm, first), sees(table, table.gm, second)) == (False, True)
    assert table.gm.api.post(f"pictures/{second}/erase/preview/").status_code == 200
    assert Blob.objects.exists()
    with pytest.raises(Conflict, match="cannot be undone"):
        take_back(table, erase_picture(table.gm.actor, key=second))
    assert not Blob.objects.exists()
    assert table.gm.api.patch(f"pictures/{second}/", archived=False).status_code == 404


def test_an_undo_cannot_bring_back_a_picture_whose_file_was_erased(table):
    key = add(table, table.oda)
    removal = edit_picture(table.gm.actor, key=key, archived=True)
    erase_picture(table.gm.actor, key=key)
    with pytest.raises(Conflict, match="cannot be undone: Erased"):
        take_back(table, removal)


def test_a_repeat_counts_once(table):
    once = {"Idempotency-Key": "one"}
    answers = [post(table.gm, headers=once, subject=table.oda).json() for _ in range(2)]
    assert answers[0] == answers[1]
    assert Picture.objects.count() == 1


def test_a_refusal_names_its_field_and_stores_nothing(table):
    assert refused(post(table.gm)) == refused(post(table.gm, subject="a" * 12)) == "subject"
    assert refused(post(table.gm, b"words", subject=table.oda)) == "file"
    assert refused(post(table.gm, PDF, pasted=True)) == "file"
    assert refused(post(table.gm, PDF, subject=table.oda, main=True)) == "main"
    assert refused(post(table.gm, subject=table.oda, main=True, pasted=True)) == "main"
    assert post(table.player, subject=table.oda).status_code == 404
    assert not Blob.objects.exists()


def test_one_bad_file_among_several_is_named_and_the_caption_is_kept(table):
    form = {"file": [named(), named(encoded()[:50], "torn.png")], "caption": "At the well"}
    answer = table.gm.web.post(table.url("add-pictures", table.oda), form)
    assert answer.status_code == 400
    assert "Nothing was added, because of torn.png. This file is damaged" in answer.text
    assert 'value="At the well"' in answer.text
    assert not Blob.objects.exists()


def test_the_editor_is_told_why_a_paste_was_refused(table):
    answer = table.gm.web.post(table.url("paste-picture"), {"file": named(b"<svg/>")})
    assert answer.status_code == 400
    assert "SVG" in answer.json()["error"]


@pytest.mark.parametrize("field", ["subject", "caption", "main", "pasted", "unknown"])
def test_a_spoiled_field_beside_a_sound_file_is_refused_by_name(table, field):
    for value in ("a\0b", "x" * 30_000):
        assert refused(post(table.gm, **{"subject": table.oda, field: value})) == field


def test_a_spoiled_subject_is_refused_in_the_browser_too(table):
    answer = table.gm.web.post(table.url("paste-picture"), {"file": named(), "subject": "a\0b"})
    assert answer.status_code == 400


def test_a_removed_picture_is_listed_apart_and_comes_back_unrevealed(table):
    key = add(table, table.oda)
    show(table, table.oda)
    table.gm.web.post(table.url("remove-picture", key))
    assert key not in table.gm.web.get(table.url("pictures")).text
    put_back = table.url("put-back-picture", key)
    assert put_back in table.gm.web.get(table.url("pictures"), {"removed": "yes"}).text
    table.gm.web.post(put_back)
    assert key in table.gm.web.get(table.url("pictures")).text
    assert not sees(table, table.player, key)
