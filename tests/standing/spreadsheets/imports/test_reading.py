"""However a table was saved, it gives the same cast, or a message that names the cause."""

import csv
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from campaign.core.refusals import Invalid
from campaign.transfer.spreadsheets import limits
from standing.spreadsheets.imports import values
from standing.spreadsheets.imports.source import Source, read
from tests.standing.spreadsheets.imports.sheets import (
    CAST,
    HEADER,
    ROWS,
    cast_of,
    commit,
    delimited,
    dry_run,
    member,
    ods,
    places,
    upload,
    xlsx,
)
from tests.table import Table, refused

PLAIN, BLANK = [HEADER, *ROWS], [""] * len(HEADER)
OWN_WORDS = [
    "NPC name",
    "type",
    "FACTION",
    "Allies",
    "Enemies",
    "where",
    "player_summary",
    "Secret",
]


def alone(text):
    return [text, *BLANK[1:]]


SAVED = {
    "plain": delimited(PLAIN),
    "byte-order mark": delimited(PLAIN).encode("utf-8-sig"),
    "European Excel": delimited([alone("Cast"), BLANK, *PLAIN], delimiter=";").encode("cp1252"),
    "Excel's Unicode text": delimited(PLAIN, delimiter="\t").encode("utf-16"),
    "bars, all quoted": delimited(PLAIN, delimiter="|", quoting=csv.QUOTE_ALL),
    "old Mac line ends": delimited(PLAIN).replace("\r\n", "\r"),
    "a line for Excel": "sep=;\n" + delimited(PLAIN, delimiter=";"),
    "ragged title": "My cast, act 2\n\n" + delimited(PLAIN),
    "own words": delimited([OWN_WORDS, *ROWS]),
    "reversed": delimited([row[::-1] for row in [HEADER, *ROWS[::-1]]]),
    "stray spaces": delimited([[f" {cell}\u00a0" for cell in row] for row in PLAIN]),
    "no kinds but one": delimited(
        [HEADER, ROWS[1], *([row[0], "", *row[2:]] for row in (ROWS[0], *ROWS[2:]))]
    ),
    "sections": delimited(
        [
            *(HEADER, alone("Factions"), ROWS[0], alone("--- Below ---"), ROWS[1], BLANK),
            *(alone("The north side"), ROWS[2], HEADER, alone("OTHERS"), ROWS[3], alone("Total")),
        ]
    ),
    "two rows of headings": delimited([["Who", "", "", "Ties", "", "", "Details"], *PLAIN]),
    "Markdown": f"```csv\n{delimited([HEADER, ['---'] * 8, *ROWS])}```\n",
    "xlsx": xlsx(Sheet1=[["A title"], [], *(["", *row] for row in PLAIN)]),
    "ods": ods(PLAIN),
}


@pytest.fixture
def empty(db):
    return Table()


@pytest.mark.parametrize("way", SAVED)
def test_every_way_of_saving_gives_the_same_cast(empty, way):
    commit(empty, SAVED[way])
    assert cast_of(empty) == CAST


def test_a_pasted_table_or_a_bare_list_of_names_will_do(empty):
    pasted = delimited(PLAIN, delimiter="\t")
    assert empty.gm.api.post("imports/", text=pasted, commit=True).status_code == 201
    assert cast_of(empty) == CAST
    report = empty.gm.api.post("imports/", text="Ash\nBirch\nOld Elm").json()
    assert [line["name"] for line in report["created"]] == ["Ash", "Birch", "Old Elm"]


@pytest.mark.parametrize("name", ["Åke −", "×÷§", "Ñ", "名前", "Ash 🗡", "“Œuf”"])
def test_unicode_is_never_taken_for_a_western_code_page(name):
    (tab,) = read(Source("a.csv", f"Name,Age\n{name},1\n".encode())).tabs
    assert tab["rows"][1] == [name, "1"]
    assert read(Source("a.csv", name.encode(), separator="none")).tabs[0]["rows"][0] == [name]


@pytest.mark.parametrize("name", ["×÷§", "“Œuf”", "Ægir’s ½ ‰", "Ka'Thûl ÞÖÐ"])
def test_an_outlandish_name_far_down_a_western_file_is_read(name):
    (tab,) = read(Source("a.csv", ("Name,Age\n" * 999 + f"{name},1").encode("cp1252"))).tabs
    assert tab["rows"][999] == [name, "1"]


def test_apostrophes_do_not_hide_the_separator():
    text = 'Name;Notes;Kind\n"Bo ""Red"" Finn";Tall;NPC\nAsh;It\'s late, isn\'t it?;NPC\nElm;;NPC\n'
    assert read(Source("a.csv", text)).separator == "semicolon"


def test_another_encoding_can_be_named(empty):
    content = "Name,Notes\nИлья,Пьёт\n".encode("cp1251")
    report = dry_run(empty, content, encoding="cp1251")
    assert (report["created"][0]["name"], report["encoding"]) == ("Илья", "cp1251")
    assert refused(upload(empty, content, encoding="utf-8")) == "encoding"


def test_columns_can_be_remapped_and_left_out(empty):
    content = "Nom,Chef,Âge,Brouillon\nAsh,Wardens,40,x\n"
    assert "No column is called Name" in dry_run(empty, content)["refused"][0]["message"]
    commit(empty, content, columns='{"nom": "name", "Chef": "affiliation", "Brouillon": "skip"}')
    ash = member(empty, "Ash")
    assert (ash.affiliation.name, ash.gm_notes) == ("Wardens", "Âge: 40")
    assert refused(upload(empty, content, columns='{"Nmo": "name"}')) == "columns"
    assert refused(upload(empty, content, columns='{"Nom": "nmae"}')) == "columns.Nom"
    assert refused(upload(empty, content, columns='{"Nom": "name", "Chef": "name"}')) == "columns"


def test_a_name_alone_is_an_entry_unless_it_stands_out_and_the_gm_can_say(empty):
    content = "Name,Notes\nAsh,Tall\nBirch,\nElm,Old\n\nThe docks,\nFir,Thin\n"

    def names(**fields):
        return [line["name"] for line in dry_run(empty, content, **fields)["created"]]

    assert names() == ["Ash", "Birch", "Elm", "Fir"]
    assert places(dry_run(empty, content)["warnings"]) == [(3, "Name"), (6, "Name")]
    assert names(lone_cells="names") == ["Ash", "Birch", "Elm", "The docks", "Fir"]
    assert names(lone_cells="headings") == ["Ash", "Elm", "Fir"]


def test_a_workbooks_sheets_say_what_they_hold(empty):
    def touch_up(page):
        if page.name == "People":
            page.merge_range("B2:B3", "Wardens")
        if page.name == "Old":
            page.hide()

    book = xlsx(
        touch_up,
        People=[["Name", "Guild", "Age"], ["Ash", "", 40], ["Elm", "", 7.5]],
        Factions=[["Name", "Notes"], ["Moths", "Many"]],
        Places=[["Name", "Description"], ["Highgate", "Steep"]],
        About=[["Made for the winter game"]],
        Old=[["Name"], ["Gone"]],
        Shopping=[["Crisps", "Dice"], [1, 2]],
    )
    report = commit(empty, book, name="world.xlsx")
    assert {line["name"]: line["kind"] for line in report["created"]} == {
        **{"Ash": "Individual", "Elm": "Individual", "Highgate": "location"},
        **{"Wardens": "Affiliation", "Moths": "Affiliation"},
    }
    elm = member(empty, "Elm")
    assert (elm.affiliation.name, elm.gm_notes) == ("Wardens", "Age: 7.5")
    assert {line["sheet"] for line in report["warnings"]} == {"About", "Old", "Shopping"}


def test_one_table_can_follow_another(empty):
    content = "Name,Faction,Notes\nAsh,Wardens,\n,,\nGift,For,Points\nTea,Ash,325\n"
    assert commit(empty, content)["summary"].endswith("1 new Affiliation and 1 new gift")


def bomb():
    content = BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED, compresslevel=1) as package:
        package.writestr("xl/workbook.xml", bytes(limits.MOST_UNPACKED + 1))
    return content.getvalue()


def far_corner():
    return xlsx(lambda page: page.write("XFD1048576", "x"), Cast=PLAIN)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: "", "empty"),
        (lambda: "Name,Notes\n", "no rows"),
        (lambda: 'Name,Notes\nAsh,Fine\nElm,"Open\nFir,Thin\n', "Row 3 opens a quote"),
        (lambda: "Name,Notes\nAsh,Tall, thin\nElm,Old\nFir,Thin\n", "row 2: This row has more"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81", "not a spreadsheet"),
        (lambda: xlsx(Cast=PLAIN)[:900], "damaged"),
        (lambda: b"x" * (limits.MOST_BYTES + 1), "at most 10 MB"),
        (lambda: "Name,Age\n" + "a,1\n" * limits.MOST_ROWS, "at most 50,000 rows"),
        (lambda: "Name" + ",Age" * 200 + "\nAsh" + ",1" * 200, "over 200 columns"),
        (bomb, "unpacks to over 100 MB"),
        (far_corner, "stray cells"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(empty, make, cause):
    response = upload(empty, make(), commit="true")
    assert response.status_code == 400
    assert cause in response.json()["detail"]
    assert cast_of(empty) == {}


@pytest.mark.parametrize(
    "text", ["1625", "1,625", "1.625", "1 625", "1\u202f625", "1'625", "+1,625 pts", "1.625,00"]
)
def test_points_are_read_as_they_are_printed(text):
    assert values.points(text) == 1_625
    assert values.points(f"−{text.lstrip('+')}") == -1_625


@pytest.mark.parametrize("text", ["1.5", "1,62", "16,25", "0.625", "1,625.5", "1,625.000", "lots"])
def test_a_number_that_is_not_whole_is_never_guessed_at(text):
    with pytest.raises(Invalid, match="not a whole number"):
        values.points(text)


def test_a_number_may_have_an_exponent():
    assert values.number("1.625E+03") == values.number("1,625e3") == 1_625


def test_a_usual_heading_over_other_things_is_kept_in_gm_notes(empty):
    commit(empty, "Order,Name,Type,Members,Tier\n1,Ash,Elf,200,3\n")
    assert list(cast_of(empty)) == ["Ash"]
    assert member(empty, "Ash").gm_notes == "Order: 1\nType: Elf\nMembers: 200\nTier: 3"


def test_a_list_is_split_everywhere_but_within_a_known_name():
    known = {"Reed, Sr.", "Salt; Pepper"}.__contains__
    assert values.name_list("A, B|C;D\nE", known) == list("ABCDE")
    assert values.name_list("Reed, Sr.", known) == ["Reed, Sr."]
    assert values.name_list("A,Reed, Sr.;Salt; Pepper;-", known) == [
        "A",
        "Reed, Sr.",
        "Salt; Pepper",
    ]


@pytest.mark.parametrize("order", [1, -1])
def test_an_affiliation_with_no_row_may_be_named_as_a_rival_first(empty, order):
    rows = ["Ash,,Wardens", "Elm,Wardens,"][::order]
    commit(empty, "\n".join(["Name,Faction,Rivals", *rows]))
    assert member(empty, "Elm").affiliation == member(empty, "Wardens")


def test_a_sum_under_a_list_of_gifts_is_left_out(empty):
    report = dry_run(empty, "Gift,For,Points\nTea,Ash,325\nEel,Ash,650\nTotal,,975\n")
    assert [line["name"] for line in report["created"]] == ["Ash", "Tea", "Eel"]
    assert (report["refused"], places(report["warnings"])) == ([], [(4, "Gift")])


@pytest.mark.parametrize("text", ["(1,300)", "1300-", "1.300 −"])
def test_a_loss_is_read_as_an_accountant_writes_it(text):
    assert values.number(text) == -1_300
