import pytest

from tests.prebuilt import built_once
from tests.table import refused
from tests.worgav.lives import Life, done
from worgav.tables.services import fill_table


@pytest.fixture
@built_once
def mara(table):
    return Life(table, money=1_000)


def enlist(mara, service):
    assert mara.table.gm.api.patch(mara.path("guardian"), service=service).status_code == 200


def test_gear_is_paid_for_in_the_ledger_and_never_on_credit(table, mara):
    rope = done(mara.does("gear", name="Rope", price=150, quantity=4))["id"]
    assert refused(mara.does("gear", name="Tent", price=401)) == "price"
    assert refused(mara.does("gear", name="Tent", price=-5)) == "price"
    assert refused(mara.does("gear", name="Tent", price=5, quantity=-1)) == "quantity"
    assert refused(mara.gm_does("credits", amount=-401, reason="A fine")) == "amount"
    assert mara.does("credits", amount=5, reason="Found it").status_code == 404
    first = table.player.api.get(mara.path("ledger"), limit=1).json()
    second = table.player.api.client.get(first["next"]).json()
    lines = [(each["reason"], each["balance"]) for each in first["results"] + second["results"]]
    assert lines == [("Rope × 4, at a price that the player typed", 400), ("Savings", 1_000)]
    assert second["next"] is None
    assert table.other_player.api.get(mara.path("ledger")).status_code == 404
    done(mara.does("gear/drop", item=rope))
    assert (mara["gear"], mara["credits"]["balance"]) == ([], 400)


def test_augmentations_are_none_before_enlisting_and_one_for_a_civilian(mara):
    assert "before enlistment" in mara.does("augmentations", number=1, price=0).json()["detail"]
    enlist(mara, "civilian")
    assert "licensed clinic" in mara.does("augmentations", number=7, price=0).json()["detail"]
    military = mara.does("augmentations", number=1, price=0, variant="military")
    assert "restricted" in military.json()["detail"]
    done(mara.does("augmentations", number=1, price=0))
    assert "only one" in mara.does("augmentations", number=2, price=0).json()["detail"]


def test_only_the_gm_grants_what_is_restricted_and_a_scanner_finds_it(mara):
    enlist(mara, "military")
    fill_table(mara.gm, table="augmentations", cells={"7": {"name": "Jack", "military": 300}})
    done(mara.does("augmentations", number=7, variant="military"))
    assert refused(mara.does("augmentations", number=12, price=1, granted=True)) == "number"
    assert refused(mara.gm_does("augmentations", number=12, price=1), 409) == "granted"
    done(mara.gm_does("augmentations", number=12, price=1, granted=True))
    assert mara["credits"]["balance"] == 699
    scan = done(mara.gm_does("scan", allows="licensed", military=True))
    assert scan["flagged"] == ["Augmentation 12 (Aesthetic)"]
    assert done(mara.gm_does("scan", allows="government"))["flagged"] == ["Jack (Military)"]


def test_a_price_that_a_player_typed_is_marked_for_the_gm_who_can_forbid_it(table, mara):
    enlist(mara, "military")
    fill_table(mara.gm, table="augmentations", cells={"1": {"aesthetic": 300}})
    done(mara.does("augmentations", number=2, price=0))
    assert "for 0 Cr, at a price that the player typed" in mara.loose_ends()

    table.gm.api.patch("house-rules/worgav-trust/", own_prices=0)
    assert refused(mara.does("gear", name="Tank", price=0), 403) == "price"
    assert refused(mara.does("augmentations", number=3, price=0), 403) == "price"
    done(mara.does("augmentations", number=1))
    done(mara.gm_does("host/leave", way="death"))
    assert refused(mara.does("host/take", body="ordinary", price=0), 403) == "price"
    done(mara.gm_does("gear", name="Tank", price=5))
    assert [line["reason"] for line in mara["credits"]["latest"][:2]] == [
        "Tank",
        "Augmentation 1 (Aesthetic)",
    ]


def test_a_page_that_spends_credits_says_how_many_there_are(table, mara):
    for route in ("own-gear-buy", "own-gear-augment", "own-clones-store", "own-host-take"):
        assert "Mara has 1,000 Cr." in table.player.web.get(table.url(route, table.mara)).text


def test_a_guardian_with_no_host_has_nowhere_to_fit_an_augmentation(table):
    mara = Life(table, money=500)
    table.gm.api.patch(mara.path("guardian"), service="military")
    done(mara.gm_does("host/leave", way="death"))
    assert mara.does("augmentations", number=1, price=100).status_code == 409
    done(mara.does("host/take", body="scab", tape="2"))
    done(mara.does("augmentations", number=1, price=100))


def test_the_gm_corrects_an_items_name_and_number_and_no_credits_move(table):
    mara = Life(table, money=500)
    path = mara.path(f"gear/{done(mara.does('gear', name='Rpoe', price=5))['id']}")
    assert table.player.api.patch(path, quantity=9).status_code in (403, 404)
    assert table.gm.api.patch(path, name="Rope", quantity=2).status_code == 200
    assert [(item["name"], item["quantity"]) for item in mara["gear"]] == [("Rope", 2)]
    assert len(table.gm.api.rows(mara.path("ledger"))) == 2
