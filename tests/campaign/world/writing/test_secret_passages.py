import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaign.core.journal.models import Entry
from campaign.core.subjects.models import PAGE_LENGTH, Text
from campaign.core.subjects.passages import split
from campaign.world.links.models import WikiTarget
from campaign.world.merging.services import merge_entries
from campaign.world.writing.services import restore_text
from tests.campaign.world.knowledge.wiki import show, take_back, texts
from tests.table import refused

MIXED = "A ferry pilot. %%Voice: gravel.%%\n\n> [!secret]\n> She owes [[Pike]].\n\nShe hums."
OPEN = "A ferry pilot. \n\nShe hums."


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("50% off\r\n> [!note] Open", ("50% off\r\n> [!note] Open", [], [])),
        ("a\r\n\r\n>[!SECRET]- Title\r\n>b\r\n\r\nc", ("a\n\nc", ["Title\nb"], [])),
        ("> [!dm]\n> b\n>\n> c\nrun on\n\nd", ("d", ["b\n\nc\nrun on"], [])),
        ("> [!gm] b\n> [!secret] c\n# d", ("# d", ["b", "c"], [])),
        ("> a\n> > [!secret]\n> > b\n>\n> c", ("> a\n>\n> c", ["b"], [])),
        ("> [!secret]\n> > [!gm] b\n>\n> c", ("", ["> [!gm] b\n\nc"], [])),
        ("- a\n- > [!secret] b\n  > c", ("- a", ["b\nc"], [])),
        ("> [!secret]\n%%x%%\n>\n> b", ("", ["b"], ["x"])),
        ("a %%x\n\ny%% b `%%z%%`", ("a  b ``", [], ["x\n\ny", "z"])),
        ("a %% never closed\n\nx", ("a", [], ["never closed\n\nx"])),
        ("> [!sec%%x%%ret] b", ("", ["b"], ["x"])),
        ("> [!secretary] b", ("> [!secretary] b", [], [])),
    ],
)
def test_what_counts_as_a_secret_passage(text, parts):
    assert split(text) == parts


@given(st.lists(st.sampled_from(["%", "%%", ">", "> ", "[!gm]", "\n", "\r", " ", "- ", "a", "\f"])))
def test_what_is_left_holds_no_passage_and_no_word_is_lost(pieces):
    kept, secrets, notes = split("".join(pieces))
    assert split(kept) == (kept, [], [])
    assert "".join([kept, *secrets, *notes]).count("a") == pieces.count("a")


def held(table, subject):
    rows = Text.objects.filter(subject=table.campaign.id_of(subject))
    return sorted(rows.values_list("kind", "text"))


def stored_by_an_earlier_release(table, subject):
    entry = table.edit("individuals", subject, description="Old")
    Text.objects.filter(subject=table.campaign.id_of(subject)).update(text=MIXED)
    touch = entry.touches.get(model="campaign.text")
    touch.after["text"] = MIXED
    touch.save()
    return entry


def by_form(table):
    table.gm.web.post(table.url("text-edit", table.oda), {"text": MIXED})


def by_call(table):
    assert table.gm.api.patch(f"individuals/{table.oda}/", description=MIXED).status_code == 200


def by_import(table):
    sheet = f'Name,Description\nAsh,"{MIXED}"\n'
    table.gm.api.post("imports/", text=sheet, separator="comma", commit=True)
    return next(row["id"] for row in table.gm.api.rows("individuals/") if row["name"] == "Ash")


def by_restoring(table):
    entry = stored_by_an_earlier_release(table, table.oda)
    table.edit("individuals", table.oda, description="New")
    restore_text(table.gm.actor, subject=table.oda, entry=entry.key)


def by_revealing(table):
    stored_by_an_earlier_release(table, table.oda)
    show(table, table.oda)


@pytest.mark.parametrize("arrive", [by_form, by_call, by_import, by_restoring, by_revealing])
def test_passages_move_however_the_description_arrives(table, arrive):
    subject = arrive(table) or table.oda
    assert (
        "Moved 1 passage into a secret and 1 passage into" in Entry.objects.latest("serial").summary
    )
    assert held(table, subject) == [
        ("description", OPEN),
        ("gm_notes", "Voice: gravel."),
        ("secret", "She owes [[Pike]]."),
    ]
    [link], secret = WikiTarget.objects.all(), Text.objects.get(kind="secret")
    assert (link.source, link.target.name) == (secret.key, "Pike")
    show(table, subject)
    assert texts(table, table.mara) == [OPEN]


def test_a_merge_moves_them_too(table):
    twin = table.add("individuals", "Odda")
    stored_by_an_earlier_release(table, twin)
    merge_entries(table.gm.actor, duplicate=twin, into=table.oda, confirm_seen=True)
    parts = dict(held(table, table.oda))
    assert (parts["description"], parts["secret"]) == (OPEN, "She owes [[Pike]].")


def test_undo_takes_the_whole_move_back_and_a_repeat_adds_nothing(table):
    entry = table.edit("individuals", table.oda, description=MIXED)
    once = held(table, table.oda)
    again = table.edit("individuals", table.oda, description=MIXED)
    assert held(table, table.oda) == once
    take_back(table, again)
    take_back(table, entry)
    assert held(table, table.oda) == []


def test_an_undo_that_puts_an_old_description_back_shows_players_none_of_its_passages(table):
    stored_by_an_earlier_release(table, table.oda)
    edit = table.edit("individuals", table.oda, description="New")
    show(table, table.oda)
    take_back(table, edit)
    assert texts(table, table.mara) == [OPEN]


def test_a_secrets_comment_goes_to_the_gm_notes(table):
    table.edit("individuals", table.oda, gm_notes="Tall.")
    table.add("secrets", subject=table.oda, text="She lies. %%Roll for it.%%")
    assert held(table, table.oda) == [
        ("gm_notes", "Tall.\n\nRoll for it."),
        ("secret", "She lies."),
    ]
    assert refused(table.gm.api.post("secrets/", subject=table.oda, text="%%All%%")) == "text"


def test_a_comment_that_the_gm_notes_have_no_room_for_is_refused(table):
    full = {"subject": table.oda, "field": "gm_notes", "text": "a" * PAGE_LENGTH}
    assert table.gm.api.post("texts/", **full).status_code == 201
    answer = table.gm.api.patch(f"individuals/{table.oda}/", description=MIXED)
    assert (answer.status_code, "Shorten them first" in answer.text) == (400, True)
