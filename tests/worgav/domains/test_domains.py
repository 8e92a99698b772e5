from functools import partial

import pytest

from campaign.core.journal.models import Entry
from campaign.core.refusals import Conflict
from campaign.transfer.exports.exporting import export
from tests.exports import restored
from tests.promises.test_undo import assert_polls_are_true
from tests.table import refused
from tests.worgav.realm import at_once, champion, comrade, find, hold, known
from worgav.domains.holdings import claim
from worgav.domains.models import Holding


def test_a_domain_takes_seven_champions_and_refuses_an_eighth(realm):
    six = [champion(realm, f"Champion {n}") for n in range(6)]
    path = f"domains/{realm.fort}/"
    assert realm.gm.api.patch(path, champions=[realm.mara, *six]).status_code == 200
    eight = [realm.mara, *six, champion(realm, "Last")]
    assert refused(realm.gm.api.patch(path, champions=eight)) == "champions"


def test_an_archived_domain_is_absent_to_its_own_commander(realm):
    realm.edit("domains", realm.fort, archived=True)
    assert realm.player.api.get(f"domains/{realm.fort}/overview/").status_code == 404


def test_a_champion_has_a_sheet_and_one_domain_and_a_commander_is_one_of_them(realm):
    new = partial(realm.gm.api.post, "domains/", name="Third")
    assert refused(new(champions=[realm.mara])) == "champions"
    assert refused(new(champions=[realm.add("characters", "Sheetless")])) == "champions"
    assert refused(new(commander=realm.mara)) == "commander"
    listed = [(row["name"], row["commander"]) for row in realm.gm.api.rows("domains/")]
    assert listed == [("Fort", realm.mara), ("Den", realm.dov)]


def test_a_player_plants_the_flag_and_what_is_omitted_stays(realm):
    cellar, path = hold(realm, realm.fort, "Cellar"), f"domains/{realm.fort}/quarters/"
    realm.player.api.post(path, base=realm.keep, depot=realm.keep, hideouts=[cellar])
    realm.player.api.post(path, depot=cellar, headquarters="fort")
    (fort,) = known(realm.player)
    uses = [(p["name"], p["base"], p["depot"], p["hideout"]) for p in fort["places"]]
    assert uses == [("Cellar", False, True, True), ("Keep", True, False, False)]
    assert fort["headquarters"] == "Fort"


def test_a_rivals_place_is_refused_just_as_one_that_does_not_exist(realm):
    post = partial(realm.player.api.post, f"domains/{realm.fort}/quarters/")
    assert post(base=realm.cave).json() == post(base="z" * 12).json()
    assert refused(post(hideouts=[realm.cave])) == "hideouts"
    moved = realm.player.api.post(f"domains/{realm.fort}/holdings/{realm.cave}/move/", name="Mine")
    assert moved.status_code == 404
    assert realm.player.api.get(f"domains/{realm.den}/overview/").status_code == 404


def test_recruits_fill_a_platoon_and_stragglers_do_not_count(realm):
    hold(realm, realm.fort, "Porters", "person", duty="straggler", count=20)
    recruit = partial(realm.player.api.post, f"domains/{realm.fort}/recruits/")
    assert recruit(name="Locals", count=15).status_code == 201
    assert refused(recruit(name="Twins", count=2)) == "count"
    assert refused(recruit(name="Ghosts", count=-1)) == "count"
    assert recruit(name="Bo").status_code == 201
    (fort,) = known(realm.player)
    assert (fort["recruits"], fort["scale"]["heads"], fort["scale"]["size"]) == (16, 37, 64)


def test_undoing_a_death_cannot_overfill_the_platoon(realm):
    locals_ = hold(realm, realm.fort, "Locals", "person", count=16)
    death = realm.gm.api.patch(f"holdings/{locals_}/", archived=True).json()["entry"]
    realm.player.api.post(f"domains/{realm.fort}/recruits/", name="Bo")
    assert realm.gm.api.post(f"journal/{death}/undo/").status_code == 409


def test_a_lost_base_takes_the_flag_with_it_and_leaves_its_things_in_the_field(realm):
    realm.gm.api.post(f"domains/{realm.fort}/quarters/", base=realm.keep, hideouts=[realm.keep])
    hold(realm, realm.fort, "Rover", "thing", place=realm.keep)
    assert realm.gm.api.patch(f"holdings/{realm.keep}/", domain=realm.den).status_code == 200
    (fort,), (den,) = known(realm.player), known(realm.other_player)
    assert (fort["base"], fort["places"], fort["things"][0]["place"]) == (None, [], None)
    assert [(p["name"], p["hideout"]) for p in den["places"]] == [("Cave", False), ("Keep", False)]


def test_only_what_is_portable_can_be_moved(realm):
    def move(portable):
        thing = hold(realm, realm.fort, "Still", "thing", portable=portable)
        path = f"domains/{realm.fort}/holdings/{thing}/move/"
        return realm.player.api.post(path, place=realm.keep).status_code

    assert (move(True), move(False)) == (201, 403)


def test_an_old_page_of_quarters_undoes_nobodys_work(realm):
    realm.gm.api.post(f"domains/{realm.fort}/quarters/", base=realm.keep)
    old = {"base": "", "initial-base": "", "headquarters": "forward", "depot": realm.keep}
    old["initial-headquarters"] = "forward"
    assert (
        realm.player.web.post(realm.url("own-domain-quarters", realm.fort), old).status_code == 302
    )
    (keep,) = known(realm.player)[0]["places"]
    assert (keep["base"], keep["depot"]) == (True, True)


@pytest.mark.django_db(transaction=True)
def test_of_two_claims_at_once_exactly_one_wins(realm):
    for round_ in range(3):
        pump = hold(realm, None, f"Pump {round_}")
        claims = [
            partial(claim, who.actor, domain=domain, finding=find(realm, domain, holding=pump))
            for who, domain in ((realm.player, realm.fort), (realm.other_player, realm.den))
        ]
        results = at_once(*claims)
        assert {type(result) for result in results} == {Entry, Conflict}
        winner = realm.fort if isinstance(results[0], Entry) else realm.den
        assert Holding.objects.get(id=realm.campaign.id_of(pump)).domain.key == winner


def test_a_lost_claim_does_not_say_who_has_it_or_whether_anybody_does(realm):
    def refusal(**fate):
        pump = hold(realm, None, "Pump")
        finding = find(realm, realm.fort, holding=pump)
        realm.gm.api.patch(f"holdings/{pump}/", name="Renamed", **fate)
        answer = realm.player.api.post(f"domains/{realm.fort}/claims/", finding=finding)
        assert answer.status_code == 409
        return answer.json()

    assert refusal(domain=realm.den) == refusal(archived=True)


def test_a_rival_is_known_only_as_it_was_found(realm):
    find(realm, realm.fort, rival=realm.den, holding=realm.cave, note="Smoke.")
    before = realm.player.knows()
    realm.edit("domains", realm.den, name="Lair")
    realm.other_player.api.post(f"domains/{realm.den}/quarters/", hideouts=[realm.cave])
    assert realm.player.knows() == before
    (found,) = known(realm.player)[0]["found"]
    assert (found["rival"], found["holding"], found["note"]) == ("Den", "Cave", "Smoke.")
    shown = realm.gm.api.post(f"domains/{realm.fort}/findings/", holding=realm.cave)
    assert refused(shown, 409) == "holding"


def test_the_form_for_a_find_offers_others_holdings_by_domain_and_keeps_the_choice(realm):
    namesake, url = hold(realm, realm.den, "Cave"), realm.url("domain-find", realm.fort)
    marked = hold(realm, realm.den, "<b>Pit")
    page = realm.gm.web.post(url, {"holding": namesake, "rival": "nobody"}).content.decode()
    assert f'<optgroup label="Den"><option value="{realm.cave}">Cave</option>' in page
    assert f'<option value="{namesake}" selected>Cave</option>' in page
    assert f'<option value="{marked}">&lt;b&gt;Pit</option>' in page
    assert realm.keep not in page
    assert realm.gm.web.post(url, {"holding": realm.keep}).status_code == 400
    assert realm.gm.web.post(url, {"holding": namesake}).status_code == 302


def test_domains_know_of_each_other_only_on_a_named_side(realm):
    assert known(realm.player)[0]["same_side"] == []
    realm.edit("domains", realm.fort, side="Rebellion")
    realm.edit("domains", realm.den, side="rebellion")
    assert known(realm.player)[0]["same_side"] == [{"name": "Den", "commander": "Dov"}]


def test_orders_bear_the_name_of_whoever_gave_them(realm):
    sam, path = comrade(realm), f"domains/{realm.fort}/"
    sam.api.post(f"{path}general-orders/", orders=["raid", "lie_low", "raid"])
    mara = known(sam)[0]["champions"][0]["id"]
    order = sam.api.post(f"{path}special-orders/", text="Sleep.", member=mara).json()["id"]
    (fort,) = known(realm.player)
    given = [(each["kind"], each["expands"]) for each in fort["general_orders"]]
    assert (given, fort["orders_by"]) == ([("lie_low", False), ("raid", True)], "Ilse")
    assert fort["special_orders"] == [
        {"id": order, "to": "Mara", "text": "Sleep.", "given_by": "Ilse"}
    ]
    realm.player.api.post(f"{path}special-orders/{order}/end/")
    assert known(sam)[0]["special_orders"] == []


class TestAnAlly:
    @pytest.fixture(autouse=True)
    def listed(self, realm):
        self.path, self.raf = f"domains/{realm.fort}/", realm.other_player
        assert (
            realm.player.api.post(f"{self.path}allies/", members=[self.raf.seat.key]).json() == {}
        )

    def test_may_expand_under_their_own_name(self, realm):
        assert self.raf.api.post(f"{self.path}recruits/", name="Bo").status_code == 201
        assert known(realm.player, "feed")[0]["text"] == "Fort: Raf recruited Bo"
        assert [(d["name"], d["capacity"]) for d in known(self.raf)] == [
            ("Den", "commander"),
            ("Fort", "ally"),
        ]

    def test_is_still_listed_when_invited_back_after_a_restore(self, realm):
        copy = restored(export(realm.campaign))
        code = copy.gm.api.post("invites/", character=realm.dov).json()["code"]
        raf = copy.stranger.api
        raf.post(f"/invites/{code}/accept/")
        assert raf.post(f"{self.path}recruits/", name="Bo").status_code == 201

    def test_is_trusted_one_way(self, realm):
        assert realm.player.api.post(f"domains/{realm.den}/recruits/", name="Bo").status_code == 404

    def test_cannot_edit_the_list_and_nor_can_a_mere_champion(self, realm):
        for person in (self.raf, comrade(realm)):
            assert person.api.post(f"{self.path}allies/", members=[]).status_code == 403

    def test_gets_nothing_of_the_owners_character(self, realm):
        realm.track(realm.mara, realm.ferrymen, "score")
        page = self.raf.web.get(realm.url("own-domain", realm.fort))
        for text in (page.text, self.raf.api.get("me/").text):
            assert "Keep" in text
            assert realm.mara not in text
            assert "Ferrymen" not in text
        assert self.raf.api.post(f"champions/{realm.mara}/tablet/", spawn=7).status_code == 404

    def test_is_shut_out_once_they_have_no_character_in_play(self, realm):
        realm.edit("characters", realm.dov, archived=True)
        assert self.raf.api.get(f"{self.path}overview/").status_code == 404

    def test_is_shut_out_once_struck_off(self, realm):
        realm.player.api.post(f"{self.path}allies/", members=[])
        assert self.raf.api.get(f"{self.path}overview/").status_code == 404
        assert [domain["name"] for domain in known(self.raf)] == ["Den"]

    def test_is_struck_off_when_the_command_changes_hands(self, realm):
        comrade(realm)
        realm.edit("domains", realm.fort, commander=realm.ilse)
        assert self.raf.api.get(f"{self.path}overview/").status_code == 404

    def test_is_listed_by_their_name_as_it_now_is(self, realm):
        realm.gm.api.patch(f"members/{self.raf.seat.key}/", name="Rafael")
        assert known(realm.player)[0]["allies"][0]["name"] == "Rafael"
        assert_polls_are_true(realm)


def test_each_extra_player_in_the_domain_is_a_line_of_hype(realm):
    def sniping():
        terms = {"character": realm.mara, "skill": "Sniper Shot", "factor": 2}
        return realm.player.api.post("rolls/preview/", **terms).json()

    assert sniping()["bm"] == 21
    comrade(realm)
    together = sniping()
    assert together["bm"] == 22
    assert {"text": "HYPE for more players in the domain: +1.", "house": True} in together["steps"]


def test_each_form_of_a_domain_names_it(realm):
    for route in ("quarters", "recruit", "claim", "orders", "special-order", "allies"):
        page = realm.gm.web.get(realm.url(f"domain-{route}", realm.fort)).context
        assert "Fort" in page["title"] + page.get("lead", "")


def test_the_list_gives_each_commander_and_how_many_follow(realm):
    comrade(realm)
    realm.add("domains", "Ruin")
    lines = realm.gm.web.get(realm.url("domains")).context["lines"]
    assert [line.cells[0] for line in lines] == ["Dov", "Mara and 1 more", "None"]
