import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.ops.webhooks.discord import escaped, pieces
from campaign.world.pictures.models import Blob, Picture
from campaign.world.pictures.services import erase_picture
from tests.campaign.ops.webhooks.standin import status
from tests.campaign.ops.webhooks.telling import add, tell
from tests.campaign.world.pictures import files


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("Silver-haired (they say): 1. place, 3.5 miles.",) * 2,
        ("**a** _b_ ~~c~~ ||d|| `e` \\", r"\*\*a\*\* \_b\_ \~\~c\~\~ \|\|d\|\| \`e\` \\"),
        ("@everyone <@12> <t:1>", r"\@everyone \<\@12\> \<t:1\>"),
        ("[free](https://x.example)", r"\[free\](https\://x.example)"),
        ("# a\n> b\n - c\n-# d\n12. e", "\\# a\n\\> b\n \\- c\n\\-\\# d\n12\\. e"),
    ],
)
def test_text_stays_text(typed, sent):
    assert escaped(typed) == sent


@settings(max_examples=40)
@given(st.text("a*\\🐉 \n-1.", min_size=1, max_size=12), st.integers(1, 1_500))
def test_any_text_is_split_within_the_limit_and_loses_nothing(run, times):
    split = list(pieces(run * times))
    assert all(0 < len(piece.encode("utf-16-le")) <= 4_000 for piece in split)
    as_shown = "".join(re.sub(r"\\(.)", r"\1", piece) for piece in split)
    assert "".join(as_shown.split()) == "".join((run * times).split())


def test_a_long_message_is_cut_between_paragraphs_and_no_part_is_sent_twice(table, receiver, after):
    add(table, receiver.discord)
    paragraphs = [" ".join([word] * 300) for word in ("ebb", "flow", "tide")]
    tell(table, "\n\n".join(paragraphs))
    receiver.replies = [status(200, {"id": "1"}), status(502)]
    after(10)
    after(5)
    first, second, third = paragraphs
    assert [got.json["content"] for got in receiver.received] == [first, second, second, third]
    for got in receiver.received:
        assert got.json["allowed_mentions"] == {"parse": []}
        assert got.headers["User-Agent"] == "Tablekeep"


def test_a_picture_is_attached_without_its_file_name(table, receiver, after):
    add(table, receiver.discord)
    picture = files.add(table, table.oda)
    Picture.objects.update(file_name="traitor.png", caption="The traitor")
    tell(table, "Oda", picture=picture)
    after(10)
    [got] = receiver.received
    assert got.parts["files[0]"].get_payload(decode=True) == bytes(Blob.objects.get().page)
    assert got.json["allowed_mentions"] == {"parse": []}
    assert b"traitor" not in got.body

    tell(table, "Oda again", picture=picture)
    erase_picture(table.gm.actor, key=picture)
    after(10)
    assert receiver.messages == ["Oda", "Oda again"]
    assert receiver.received[-1].parts == {}
