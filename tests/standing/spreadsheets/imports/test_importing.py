import pytest
from django.db import connection

from campaign.core.journal.models import Entry
from campaign.people.campaigns.services import create_campaign
from campaign.transfer.spreadsheets.progress import Meter, Stage
from campaign.world.merging.services import merge_entries
from campaign.world.places.models import Culture
from standing.awards.models import Gift, Quest
from tests.standing.spreadsheets.imports.sheets import (
    CAST,
    HEADER,
    ROWS,
    cast_of,
    commit,
    delimited,
    dry_run,
    member,
    places,
    upload,
)
from tests.table import Table, account, refused

PLAIN = delimited([HEADER, *ROWS])


def test_a_dry_run_reports_and_a_commit_is_one_undo(table):
    before, known, entries = cast_of(table), table.player.knows(), Entry.objects.count()
    report = dry_run(table, PLAIN)
    assert [(line["row"], line["name"]) for line in report["created"]][:3] == [
        (2, "Lamplighters"),
        (2, "Highgate"),
        (3, "Moth Court"),
    ]
    assert (cast_of(table), Entry.objects.count()) == (before, entries)

    done = commit(table, PLAIN)
    assert (done["created"], Entry.objects.count()) == (report["created"], entries + 1)
    assert cast_of(table) == before | CAST
    assert table.player.knows() == known
    assert table.gm.api.post(f"journal/{done['entry']}/undo/").status_code == 201
    assert (cast_of(table), table.gm.api.rows("locations/")) == (before, [])


def test_every_refusal_is_listed_and_then_nothing_is_imported(table):
    before = cast_of(table)
    content = (
        "Name,Kind,Affiliation,Friends,Rivals,Dead\n"
        "Ash,NPC,Wardens,,,\n"
        "Birch,Dragon,,,,\n"
        ",NPC,Wardens,,,\n"
        "Elm,,Pike,Elm,,perhaps\n"
        "Ferrymen,Individual,,,,\n"
        "Fir,,Wardens; Moths,Ash,Ash,\n"
        "ash,,Ferrymen,,,\n"
        f"{'x' * 121},NPC,,,,\n"
    )
    assert places(dry_run(table, content)["refused"]) == [
        *[(3, "Kind"), (4, "Name"), (5, "Dead"), (5, "Affiliation"), (5, "Friends"), (6, "Name")],
        *[(7, "Affiliation"), (7, "Rivals"), (8, "Affiliation"), (9, "Name")],
    ]
    response = upload(table, content, commit="true")
    assert (refused(response), response.json()["counts"]["refused"]) == ("file", 10)
    assert "row 3, Kind" in response.json()["detail"]
    assert cast_of(table) == before


def test_a_row_with_no_kind_is_an_individual_unless_it_is_somebodys_affiliation(table):
    commit(table, "Name,Faction,Allies\nWardens,,\nAsh,WARDENS,Stranger\nElm,Moths,none\n")
    cast = cast_of(table)
    assert [cast[name][:2] for name in ("Wardens", "Moths", "Ash", "Elm", "Stranger")] == [
        *[("affiliation", "")] * 2,
        *[("individual", "Wardens"), ("individual", "Moths"), ("individual", "")],
    ]
    assert "none" not in cast


def test_importing_again_updates_and_a_blank_cell_changes_nothing(table):
    commit(table, PLAIN)
    assert commit(table, PLAIN)["summary"] == "Imported cast.csv: nothing new"
    version = member(table, "Moth Court").version
    content = "Name,Friends,Rivals,Description\nmoth court,Lamplighters,Pike,\nLamplighters,,,New\n"
    report = commit(table, content)
    assert [(line["row"], line["column"], line["message"]) for line in report["changed"]] == [
        (2, "Friends", "Gains Lamplighters."),
        (2, "Rivals", "Gains Pike. Loses Lamplighters and Tam Reed, Sr.."),
        (3, "Description", "“Oil, wicks.” → “New”"),
    ]
    assert cast_of(table)["Moth Court"][2:] == (
        {"Lamplighters"},
        {"Pike"},
        "Undercroft",
        "",
        "=1+1",
    )
    assert member(table, "Moth Court").version == version + 1


def test_leftover_columns_are_kept_in_gm_notes_once(table):
    table.edit("individuals", table.pike, gm_notes="Typed by hand.")
    commit(table, 'Name,Age,Voice\nPike,40,"Low\nand slow"\n')
    commit(table, 'Name,Age,Voice\nPike,41,"Low\nand slow"\n')
    pike = member(table, "Pike")
    assert (pike.gm_notes, pike.description) == (
        "Typed by hand.\nAge: 41\nVoice: Low\n  and slow",
        "",
    )


def test_a_long_text_is_shown_where_it_changes(table):
    table.edit("individuals", table.pike, description="Long ago " * 20 + "she lied.")
    (line,) = dry_run(table, f"Name,Description\nPike,{'Long ago ' * 20}she died.")["changed"]
    assert line["message"] == "“…o Long ago she lied.” → “…o Long ago she died.”"


def test_the_archived_and_the_merged_are_not_duplicated(table):
    twin = table.add("individuals", "Pyke")
    merge_entries(table.gm.actor, duplicate=twin, into=table.pike)
    table.edit("affiliations", table.barges, archived=True)
    report = commit(table, "Name,Friends,Notes\nPyke,,Old\nNight Barges,,Sunk\nOda,Pyke,\n")
    assert (report["created"], len(report["warnings"])) == ([], 2)
    assert cast_of(table)["Oda"][2] == {"Pike"}
    assert "archived" in dry_run(table, "Name,Faction\nAsh,Night Barges")["refused"][0]["message"]


def test_joining_by_import_ends_personal_tracking_as_an_edit_does(table):
    table.track(table.mara, table.pike, "score")
    table.change(table.mara, table.ferrymen, points=650)
    commit(table, "Faction,Members\nFerrymen,Pike; Ash\n")
    assert member(table, "Pike").affiliation == member(table, "Ash").affiliation
    (known,) = table.player.knows()["characters"][0]["standing"]
    assert (known["name"], known["score"]) == ("Pike", 0)


def test_cultures_get_their_areas_and_their_people(table):
    content = "Name,Kind,Culture,Location\nFenfolk,Culture,,Fen; Quay\nMara,PC,Fenfolk,\n"
    commit(table, content + "Pike,,Fenfolk,Fen\n")
    areas = Culture.objects.get(campaign=table.campaign).areas.all()
    assert {area.location.name for area in areas} == {"Fen", "Quay"}
    assert table.standing(table.mara, table.pike) == "Liked 0"


def gifts(table):
    rows = Gift.objects.filter(campaign=table.campaign)
    return {(gift.target.name, gift.name): gift.points for gift in rows}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", 'NPC,Gift,Points\nOda,River pearls,"1,625"\nOda,Tea No 5,Token\n'),
        ("a.csv", "Name;Kind;For;Award\nRiver pearls;gift;Oda;1.625\nTea No 5;Gift;Oda;325\n"),
        ("Gifts.csv", "Name,Receiver,Value\nRiver pearls,Oda,1625\nTea No 5,Oda,+325\n"),
        ("a.csv", 'Name,Gifts\nOda,"River pearls: 1,625; Tea No 5 (325)"\n'),
        ("a.csv", 'Name,Gifts\nOda,"River pearls - 1625, Tea No 5 325"\n'),
    ],
)
def test_a_gift_list_is_read_in_any_layout(table, name, content):
    commit(table, content, name=name)
    assert gifts(table) == {("Oda", "River pearls"): 1_625, ("Oda", "Tea No 5"): 325}
    assert member(table, "Oda").gm_notes == ""
    assert commit(table, content, name=name)["summary"].endswith("nothing new")


def test_a_gift_that_cannot_be_one_is_refused_or_kept(table):
    content = "Name,Gift,Points\nOda,Tea,−325\nFerrymen,Rope,5\nOda,Ale,1.5\nOda,No 5,\n"
    assert places(dry_run(table, content)["refused"]) == [
        (2, "Points"),
        (3, "Gift"),
        (4, "Points"),
        (5, "Gift"),
    ]
    (unclear,) = dry_run(table, "Name,For,Points\nTea,Oda,5\n")["refused"]
    assert "a gift or a quest" in unclear["message"]
    commit(table, "Name,Gifts\nOda,flowers; wine\n")
    assert (gifts(table), member(table, "Oda").gm_notes) == ({}, "Gifts: flowers; wine")


def test_a_quests_row_is_about_the_quest(table):
    header = "Quest,Faction,Points,Season,Rewards,Description,Level\n"
    commit(table, header + "Herb run,Ferrymen,650,Fall,A knife,Pick them.,2\n")
    quest = Quest.objects.get(campaign=table.campaign)
    assert (quest.target.name, quest.points, quest.season) == ("Ferrymen", 650, "autumn")
    assert (quest.rewards, quest.description, quest.gm_notes) == (
        "A knife",
        "Pick them.",
        "Level: 2",
    )
    assert quest.target.description == ""


@pytest.mark.parametrize(
    "content",
    [
        'Name,Mara,Dov\nFerrymen,"Liked 1,625",−650\nPike,disliked (40),\n',
        ";Mara: tier;Mara score;Tier (Dov)\nOda;Liked;1.625;Tolerable 2 600\nPike;Disliked;40;-",
        "PC,Target,Tier,Score\nMara,Ferrymen,Liked,1625\nDov,Oda,,-650\nmara,Pike,Disliked,40",
    ],
)
def test_standing_is_read_in_any_layout(table, content):
    known = table.player.knows()
    done = commit(table, content)
    pairs = (table.mara, table.ferrymen), (table.dov, table.ferrymen), (table.mara, table.pike)
    assert [table.standing(*pair) for pair in pairs] == [
        "Liked 1,625",
        "Tolerable 2,600",
        "Disliked 40",
    ]
    assert (done["counts"]["changed"], done["created"], table.player.knows()) == (3, [], known)
    assert commit(table, content)["changed"] == []


def test_standing_that_the_rules_cannot_hold_is_refused(table):
    content = "Name,Mara,Dov\nFerrymen,Liked,Fond\nOda,Adored,9000\nPike,Neutral 6500,Hated 3\n"
    assert sorted(places(dry_run(table, content)["refused"])) == [
        *[(2, "Dov"), (3, "Dov"), (3, "Mara"), (4, "Dov"), (4, "Mara")]
    ]


def test_values_past_their_limits_are_refused(table):
    content = f"Name,Description,Mara\nPike,{'x' * 200_001},Exalted {'9' * 18}\n"
    assert places(dry_run(table, content)["refused"]) == [(2, "Description"), (2, "Mara")]


def test_hated_is_set_and_lifted_only_when_confirmed(table):
    for tier, shown in (("Hated", "Hated"), ("Liked", "Liked 0")):
        content = f"Name,Mara\nPike,{tier}\n"
        assert "Mara with Pike" in dry_run(table, content)["confirmations"]["confirm_hated"]
        assert refused(upload(table, content, commit="true"), 409) == "confirm_hated"
        commit(table, content, confirm_hated="true")
        assert table.standing(table.mara, table.pike) == shown


def test_without_the_codex_its_columns_are_kept_in_gm_notes(db):
    table = Table(create_campaign(account("gail"), name="Kestrel", games=["worgav"]))
    commit(table, "Name,Faction,Gifts,Mara: tier\nAsh,Wardens,Tea: 325,Liked\n")
    commit(table, "Gift,For,Points\nAle,Elm,5\n")
    assert member(table, "Ash").gm_notes == "Gifts: Tea: 325\nMara: tier: Liked"
    assert member(table, "Elm").gm_notes == "Gift: Ale\nPoints: 5"
    assert (gifts(table), table.gm.api.rows("characters/")) == ({}, [])
    assert "Import a spreadsheet" in table.gm.web.get(table.url("individuals")).text


def test_a_repeated_request_counts_once(table):
    again = {"Idempotency-Key": "once"}
    assert commit(table, PLAIN, headers=again) == commit(table, PLAIN, headers=again)
    assert upload(table, PLAIN + "Ash", commit="true", headers=again).status_code == 409


def test_more_rows_take_no_more_queries(table, count_queries):
    def queries(count):
        names = [f"{count} {n}" for n in range(count)]
        commit(table, "Name,Age\n" + "".join(f"{name},1\n" for name in names))
        rows = "".join(f"{name},Guild {name},Pike,Tea: 5,Liked\n" for name in names)
        return count_queries(lambda: commit(table, "Name,Faction,Rivals,Gifts,Mara\n" + rows))

    assert queries(20) == queries(60)


def test_progress_is_told_to_that_campaign_alone(table):
    def progress(of):
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_stat_clear_snapshot()")
        return of.gm.api.get("imports/progress/").json()

    meter = Meter(table.campaign)
    meter.begin(Stage.WRITING, 90)
    meter.advance(40)
    assert progress(table) == {"stage": "writing", "percent": 55}
    assert "Working through" in table.gm.web.get(table.url("import-progress")).text
    assert progress(Table()) == {"stage": None, "percent": None}
