"""A file that is unfit is refused whole, and none can reach past its own campaign."""

import gzip
import json
from copy import deepcopy
from io import BytesIO
from itertools import product
from zipfile import ZIP_BZIP2

import pytest

from campaign.core.journal.services import undo
from campaign.core.refusals import Refusal
from campaign.core.rows.keys import new_key
from campaign.transfer.exports import archive, files
from campaign.transfer.exports.archive import CHECKSUM, HEADER, Archive
from campaign.transfer.exports.exporting import export
from tests.exports import content, earlier_export, members, packed, restored, sealed, zipped

FORMAT_1 = earlier_export("salt-road", 1).read_bytes()
FORMAT_1_HEADER = gzip.compress(gzip.decompress(FORMAT_1).splitlines(keepends=True)[0])


def repacked(file, old, new):
    held = members(file)
    assert any(old in each for each in held.values())
    return zipped({name: each.replace(old, new, 1) for name, each in held.items()})


def with_rows(file, blocks, **options):
    held = members(file)
    rows = {f"rows/{number:06}.jsonl": block for number, block in enumerate(blocks, 1)}
    return zipped({HEADER: held[HEADER], **rows, CHECKSUM: held[CHECKSUM]}, **options)


def image_of_record(tables):
    return next(t for t in tables["campaign.touch"] if t["before"] and "score" in t["before"])


def game_row(**values):
    return {"id": new_key(), "serial": 1, **values}


def test_a_file_that_is_cut_short_anywhere_is_refused(played, refusal):
    for length in (*range(44, len(played.file), 197), len(played.file) - 1):
        assert "cut short" in refusal(played.file[:length])
    held = members(played.file)
    for lost in list(held)[1:]:
        assert "cut short" in refusal(zipped({k: v for k, v in held.items() if k != lost}))


def test_an_edited_file_is_refused(played, refusal):
    assert "changed" in refusal(repacked(played.file, b'"score":1300', b'"score":6300'))
    assert "changed" in refusal(played.file + played.file)
    assert "changed" in refusal(zipped(members(played.file), rows_as=ZIP_BZIP2))


def test_a_change_to_any_byte_is_refused_or_makes_no_difference(played):
    def read(file):
        opened = Archive(BytesIO(file))
        pictures = (each for sizes in opened.pictures().values() for each in sizes.values())
        return opened.checksum, list(map(opened.read, pictures))

    file = sealed([{"a": "row"}], dict(list(played.pictures.items())[:1]))
    sound, refused = read(file), 0
    for at, bits in product(range(len(file)), (1, 64, 255)):
        try:
            assert read(file[:at] + bytes([file[at] ^ bits]) + file[at + 1 :]) == sound
        except files.BadFile:
            refused += 1
    assert refused > 2 * len(file)


@pytest.mark.parametrize("text", [b"", b"Name\nOda\n", b"\xff\xfe", b"[]", b'{"format": 1}'])
def test_any_other_file_is_refused(refusal, text):
    for file in (gzip.compress(text), b"PK" + text, zipped({"a.md": text}), zipped({HEADER: text})):
        assert "not a campaign's export" in refusal(file)


@pytest.mark.parametrize(
    "name", ["../rows/000002.jsonl", "/etc/passwd", "rows/", "rows\\000002.jsonl", "pictures/a.svg"]
)
def test_a_file_with_any_other_path_in_it_is_refused(played, refusal, name):
    assert "no part of an export" in refusal(packed(content(played.file), {name: b""}))


def test_a_path_that_is_there_twice_is_refused(played, refusal):
    with pytest.warns(UserWarning, match="Duplicate name"):
        assert "changed" in refusal(packed(content(played.file), {"rows/000001.jsonl": b""}))


def test_a_newer_format_table_or_field_is_refused(played, refusal):
    assert "newer release" in refusal(repacked(played.file, b'"format":2', b'"format":3'))
    tables = content(played.file)
    assert "newer release" in refusal(packed(tables | {"campaign.weather": []}))
    tables["campaign.character"][0]["mood"] = "grim"
    assert "newer release" in refusal(packed(tables))


def test_a_row_past_the_limit_is_refused(played, refusal, monkeypatch):
    monkeypatch.setattr(files, "LONGEST_LINE", 200)
    assert "over the limit" in refusal(with_rows(played.file, [b" " * 2 * files.MB]))
    assert "over the limit" in refusal(FORMAT_1)


@pytest.mark.parametrize("line", [b"\n", b" " * 9_999 + b"\n"], ids=["lines", "bytes"])
def test_a_file_that_unpacks_out_of_all_proportion_is_refused(played, refusal, monkeypatch, line):
    monkeypatch.setattr(files, "ALWAYS_UNPACKED", 10 * files.MB)
    monkeypatch.setattr(files, "ALWAYS_LINES", 100_000)
    block = line * (files.MB // len(line))
    blocks = [block] * (1 if line == b"\n" else 12)
    assert "unpacks to far more" in refusal(with_rows(played.file, blocks))
    assert "unpacks to far more" in refusal(FORMAT_1_HEADER + gzip.compress(block) * 1_000)


def test_a_bomb_that_understates_its_size_is_refused(played, refusal):
    size = (3 * files.MB).to_bytes(4, "little")
    file = with_rows(played.file, [b" " * 3 * files.MB])
    assert file.count(size) == 2
    assert "changed" in refusal(file.replace(size, (100).to_bytes(4, "little")))


def test_a_list_of_files_that_would_fill_the_memory_is_refused(played, refusal, monkeypatch):
    monkeypatch.setattr(archive, "LONGEST_LIST", files.MB)
    assert "far more files" in refusal(
        zipped({HEADER: b"", **{f"{n:9999}": b"" for n in range(101)}})
    )


def test_a_format_1_file_that_is_cut_short_or_edited_is_refused(refusal):
    text = gzip.decompress(FORMAT_1)
    lines = text.splitlines(keepends=True)
    for length in (2, 99, len(FORMAT_1) // 2, len(FORMAT_1) - 1):
        assert "cut short" in refusal(FORMAT_1[:length])
    for kept in (1, len(lines) // 2, len(lines) - 1):
        assert "cut short" in refusal(gzip.compress(b"".join(lines[:kept]), 1))
    assert "changed" in refusal(gzip.compress(text.replace(b"Mara", b"Lara", 1), 1))
    assert "changed" in refusal(FORMAT_1 + FORMAT_1)


def test_one_key_cannot_stand_for_two_kinds_of_row(played, refusal):
    tables = content(played.file)
    image_of_record(tables)["row"] = played.mara
    assert "two kinds of row" in refusal(packed(tables))


def test_a_format_1_bomb_is_refused_without_being_unpacked(refusal):
    ten_gigabytes = gzip.compress(b" " * 10 * files.MB) * 1_000
    assert "over the limit" in refusal(FORMAT_1_HEADER + ten_gigabytes)


@pytest.mark.parametrize(
    "lines",
    [[], [{}], [7], ["campaign.seat"], ["campaign.campaign", []], ["campaign.campaign", {}]],
    ids=json.dumps,
)
def test_lines_that_make_no_campaign_are_refused(refusal, lines):
    assert refusal(sealed(lines))


@pytest.mark.parametrize(
    ("label", "values"),
    [
        ("campaign.campaign", {"games": ["chess"]}),
        ("campaign.campaign", {"name": "a\0b"}),
        ("campaign.campaign", {"serial": 2}),
        ("campaign.campaign", {"serial": 2**63 - 1}),
        ("campaign.seat", {"is_owner": False}),
        ("campaign.seat", {"role": "player"}),
        ("campaign.seat", {"user": 1}),
        ("campaign.character", {"name": " "}),
        ("campaign.character", {"name": "DOV"}),
        ("campaign.character", {"id": "../../../etc"}),
        ("campaign.character", {"version": 2**31 - 1}),
        ("campaign.castmember", {"kind": "individual"}),
        ("campaign.text", {"text": "a\0b"}),
        ("campaign.entry", {"outcomes": [7]}),
        ("campaign.entry", {"at": "0001-01-01T00:00:00+09:00"}),
        ("campaign.entry", {"kind": "undo"}),
        ("campaign.entry", {"act_number": 2**31 - 1}),
        ("campaign.entry", {"inputs": {"deep": json.loads("[" * 300 + "]" * 300)}}),
        ("campaign.touch", {"serial": 1}),
        ("campaign.touch", {"entry": "z" * 12}),
        ("campaign.touch", {"use": 2}),
        ("campaign.touch", {"model": "standing.pin"}),
        ("standing.record", {"tier": "worshipped"}),
        ("standing.record", {"score": -1}),
        ("standing.record", {"score": "many"}),
        ("standing.record", {"score": 2**63}),
        ("standing.record", {"target": None}),
        ("standing.record", {"target": "z" * 12}),
    ],
    ids=lambda given: str(given)[:40],
)
def test_a_nonsense_value_is_refused(played, refusal, label, values):
    tables = content(played.file)
    tables[label][0] |= values
    assert refusal(packed(tables))


ERA = {"since": 1, "year": 1, "month": 1, "day": 1, "month_number": 1, "season_names": [*"abcd"]}
JOB = {"subject": "z" * 12, "occasion": "once", "due_at": "2027-01-01T00:00:00Z"}


@pytest.mark.parametrize(
    ("label", "row"),
    [
        ("campaign.era", game_row(months=[{"name": "Nil", "days": 0, "season": "winter"}], **ERA)),
        ("campaign.houserules", game_row(slug="chess")),
        ("campaign.houserules", game_row(slug="caps", values={"neutral": "0"})),
        ("campaign.houserules", game_row(slug="caps", values={"neutral": "1e999999999"})),
        ("campaign.job", {"kind": "mischief", **JOB}),
        ("worgav.filledtable", game_row(slug="skills", cells={"no": {"such": "cell"}})),
    ],
    ids=lambda given: str(given)[-30:],
)
def test_a_nonsense_row_is_refused(played, refusal, label, row):
    assert "is not valid" in refusal(packed(content(played.file) | {label: [row]}))


def test_a_row_or_a_campaign_that_is_there_twice_is_refused(played, refusal):
    tables = content(played.file)
    lines = [line for label, rows in tables.items() for line in [label, *rows]]
    assert "clash" in refusal(packed(tables | {"campaign.seat": tables["campaign.seat"] * 2}))
    assert "twice" in refusal(sealed(lines + lines[:2]))
    assert "twice" in refusal(sealed(lines[:2] + lines))


@pytest.mark.parametrize("label", ["campaign.user", "campaign.invite", "sessions.session"])
def test_no_row_can_go_into_the_servers_own_tables(played, refusal, label):
    assert refusal(packed(content(played.file) | {label: [{"id": 1}]}))


@pytest.mark.parametrize("label", ["campaign.user", "campaign.seat", "campaign.entry", "", "x.y"])
def test_no_snapshot_can_be_of_anything_but_a_game_row(played, refusal, label):
    tables = content(played.file)
    image_of_record(tables).update(model=label, row=new_key(), before={"is_owner": True})
    assert "not a game row" in refusal(packed(tables))


def test_no_row_or_image_can_name_a_row_of_another_campaign(played, refusal):
    theirs, sound = played.campaign.id_of(played.barges), content(played.file)
    for edit in (
        lambda tables: tables["standing.record"][0].update(target=theirs),
        lambda tables: tables["standing.record"][0].update(campaign=played.campaign.id),
        lambda tables: image_of_record(tables).update(row=theirs),
        lambda tables: image_of_record(tables)["before"].update(target=theirs),
        lambda tables: image_of_record(tables)["before"].update(tier="worshipped"),
    ):
        tables = deepcopy(sound)
        edit(tables)
        assert refusal(packed(tables))


def test_undoing_a_forged_image_stays_within_the_copy(played, db):
    tables = content(played.file)
    forged = {"id": played.campaign.id_of(played.mara), "campaign": played.campaign.id}
    image_of_record(tables)["before"] |= {"score": 1, **forged}
    copy = restored(packed(tables))
    undo(copy.gm.actor, entry=played.award.key)
    assert copy.standing(played.mara, played.ferrymen) == "Neutral 1"
    assert content(export(played.campaign)) == content(played.file)


def test_undoing_to_an_image_that_names_no_row_is_refused(played, db):
    tables = content(played.file)
    image_of_record(tables)["before"]["target"] = "z" * 12
    copy = restored(packed(tables))
    with pytest.raises(Refusal):
        undo(copy.gm.actor, entry=played.award.key)


@pytest.mark.parametrize(
    ("sample", "label", "values"),
    [
        ("salt-road", "campaign.poison", {"damage": "plenty"}),
        ("salt-road", "campaign.poison", {"effect": "stamina_damage", "damage": ""}),
        ("salt-road", "standing.event", {"steps": 0}),
        ("worgav", "worgav.champion", {"luck": 999}),
        ("worgav", "worgav.learnedskill", {"abilities": "z"}),
        ("worgav", "worgav.walk", {"stage": "lost"}),
    ],
    ids=str,
)
def test_a_value_that_fits_its_column_but_not_the_rules_is_refused(refusal, sample, label, values):
    tables = content(earlier_export(sample, files.FORMAT).read_bytes())
    tables[label] = [row | values for row in tables[label]]
    assert "is not valid" in refusal(packed(tables))
