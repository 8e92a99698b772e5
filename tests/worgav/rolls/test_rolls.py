import re

import pytest

from campaign.core.journal.dice import FairDice
from tests.promises.world import rolled_back
from worgav.rolls.models import Roll


@pytest.fixture
def loaded(monkeypatch):
    """The faces that the product's own dice will show, in order."""
    faces = []
    monkeypatch.setattr(FairDice, "roll", lambda self, sides: faces.pop(0))
    return faces


def shoot(squad, by=None, path="rolls/", **terms):
    terms = {"character": squad.mara, "skill": "Sniper Shot", "factor": 2, **terms}
    return (by or squad.player).api.post(path, **terms)


def will(squad, **terms):
    return shoot(squad, squad.other_player, character=squad.dov, skill="Power", **terms).json()


def fumble(squad, face, **terms):
    key = shoot(squad, tape="P4", **terms).json()["id"]
    return squad.player.api.post(f"rolls/{key}/chain/", faces=[face]).json()


def call(squad, **terms):
    terms = {"characters": [squad.mara], "skill": "Sniper Shot", "factor": 2, **terms}
    return squad.gm.api.post("rolls/calls/", **terms).json()["ids"][0]


def known(person):
    return person.knows()["characters"][0]


def test_the_sheet_the_preview_and_the_roll_agree(squad):
    squad.gm.api.post("skills/", character=squad.mara, name="Sniper", level=3)
    squad.gm.api.patch(f"champions/{squad.mara}/", nodes=4)
    foreseen, rolled = shoot(squad, path="rolls/preview/").json(), shoot(squad).json()
    assert known(squad.player)["sheet"]["tiers"][0]["skills"][0]["bm"] == foreseen["bm"] == 19
    assert [rolled[name] for name in ("bm", "faith", "odds")] == [19, 9.5, foreseen["odds"]]


def test_a_preview_neither_rolls_nor_judges_a_tape(squad, loaded):
    bare = shoot(squad, path="rolls/preview/").json()
    assert shoot(squad, path="rolls/preview/", tape="P4").json() == bare
    assert "outcome" not in bare
    assert not Roll.objects.exists()


def test_the_log_keeps_each_roll_and_marks_a_typed_one(squad, loaded):
    loaded += [1, 5]
    shoot(squad, action="Fires", node="8-Guard", target="A drone", object="Long rifle")
    shoot(squad, tape="7")
    typed, rolled = squad.player.api.rows(f"champions/{squad.mara}/log/")
    assert (typed["tape"], typed["typed"], typed["outcome"]) == ("7", True, "h")
    fields = ("tape", "typed", "outcome", "action", "node", "target", "object")
    wanted = ["N5", False, "M", "Fires", "8-Guard", "A drone", "Long rifle"]
    assert [rolled[name] for name in fields] == wanted
    assert "Mara rolls Sniper Shot: 7|h Hit (typed)" in squad.gm.web.get(squad.url("table")).text


@pytest.mark.parametrize(
    ("terms", "status", "told"),
    [
        ({"factor": 0}, 400, "factor: A factor must be above 0"),
        ({"nodes": 8}, 400, "nodes: A Champion controls 1 to 7 nodes"),
        ({"hype": 10**9}, 400, "hype: HYPE is from"),
        ({"tape": "NP4"}, 400, "tape: The first different face ends a chain"),
        ({"conditions": ["a"]}, 400, "conditions: "),
        ({"skill": "Prime Terran Polymath"}, 400, "skill: Mara has no such skill"),
        ({"foolish": True}, 409, "warned: This action is foolish"),
        ({"secret": True}, 403, "secret: Only the GM"),
        ({"die": 3}, 403, "die: Only the GM"),
        ({"abilities": "CDEILP"}, 403, "abilities: Only the GM"),
    ],
)
def test_a_refused_roll_names_its_rule_and_throws_no_die(squad, loaded, terms, status, told):
    refused = shoot(squad, **terms)
    assert refused.status_code == status
    assert refused.json()["detail"].startswith(told)


def test_a_player_cannot_undo_redo_or_touch_anothers_roll(squad):
    key = call(squad)
    assert squad.other_player.api.post(f"rolls/{key}/answer/").status_code == 404
    assert shoot(squad, squad.other_player).json() == shoot(squad, character="z" * 12).json()
    assert "entry" not in squad.player.api.post(f"rolls/{key}/answer/", tape="9").json()
    for again in ("answer", "reroll", "chain"):
        assert squad.player.api.post(f"rolls/{key}/{again}/").status_code == 409
    entry = squad.gm.api.rows("journal/")[0]["id"]
    assert squad.player.api.post(f"journal/{entry}/undo/").status_code == 404


def test_a_double_tap_rolls_once(squad):
    once = {"headers": {"Idempotency-Key": "tap"}}
    assert shoot(squad, **once).json() == shoot(squad, **once).json()
    assert Roll.objects.count() == 1


def test_a_supernatural_ability_rerolls_once_and_the_second_tape_stands(squad):
    first = will(squad, tape="2")
    again = squad.other_player.api.post(f"rolls/{first['id']}/reroll/", tape="9").json()
    assert (first["outcome"], again["outcome"], again["first_tape"]) == ("H", "miss", "2")
    assert known(squad.other_player)["log"]["tally"] == 9
    assert squad.other_player.api.post(f"rolls/{first['id']}/reroll/").status_code == 409


def test_the_next_roll_ends_the_offer_of_a_reroll(squad):
    first = will(squad, tape="9")
    will(squad, tape="9")
    assert squad.other_player.api.post(f"rolls/{first['id']}/reroll/").status_code == 409


def test_a_fumble_that_may_be_rerolled_waits_for_the_choice(squad, loaded):
    loaded += [10, 4, 3]
    first = will(squad)
    assert first["fumble"]["owed"]
    assert squad.other_player.api.post(f"rolls/{first['id']}/reroll/").json()["fumble"] is None
    assert known(squad.other_player)["rolls_waiting"] == []


def test_our_own_dice_roll_the_chain_at_once(squad, loaded):
    loaded += [10, 4, 7]
    told = shoot(squad).json()["fumble"]
    assert (told["chain"], told["category"], told["from_book"]) == ("standard", 7, True)


def test_a_fumble_cannot_be_walked_away_from(squad):
    shoot(squad, tape="P4")
    assert "First roll the Fumble Chain" in shoot(squad).json()["detail"]


def test_a_streak_is_one_champions_rolls_in_a_row(squad):
    categories = [fumble(squad, 4)["fumble"]["category"]]
    will(squad, tape="2")
    categories += [fumble(squad, 4)["fumble"]["category"] for _ in range(2)]
    shoot(squad, tape="2")
    assert [*categories, fumble(squad, 4)["fumble"]["category"]] == [4, 5, 10, 4]


def test_an_empty_row_shows_its_number_and_waits_for_the_gms_call(squad):
    rolled = fumble(squad, 2, skill="Luck")
    assert [rolled["fumble"][name] for name in ("chain", "category", "effect")] == ["occult", 3, ""]
    assert "1 fumble to rule on" in squad.gm.web.get(squad.url("table")).text
    assert shoot(squad, tape="2").status_code == 201
    squad.gm.api.post(f"rolls/{rolled['id']}/ruling/", effect="Voices", keep=True)
    assert known(squad.player)["log"]["rolls"][1]["fumble"]["effect"] == "Voices"
    told = fumble(squad, 2, skill="Luck")["fumble"]
    assert (told["effect"], told["from_book"]) == ("Voices", False)


def test_a_repair_is_rolled_on_an_npd8_until_it_succeeds(squad):
    squad.gm.api.patch("lost-tables/fumbles/", cells={"4": {"effect": "Jam", "repair": 2}})
    broken = fumble(squad, 4)["id"]

    def repair(tape):
        mending = {"character": squad.mara, "skill": "Dexterity", "repairs": broken}
        return squad.player.api.post("rolls/", tape=tape, **mending)

    assert repair("9").status_code == 400
    eased = shoot(squad, repairs=broken, factor=1)
    assert eased.status_code == 403
    assert "This repair is at factor 2." in eased.json()["detail"]
    assert repair("4").json()["verdict"] == "Miss, not repaired"
    assert len(known(squad.player)["rolls_waiting"]) == 1
    assert [repair("3").json()["verdict"], repair("3").status_code] == ["Hit, repaired", 409]
    assert known(squad.player)["rolls_waiting"] == []


def test_the_campaigns_tables_and_house_rules_reach_the_roll(squad):
    squad.gm.api.patch("lost-tables/tiers/", cells={"3": {"die": 20}})
    squad.gm.api.patch("lost-tables/wedge/", cells={"5": {"safe": 8}})
    squad.gm.api.patch("house-rules/worgav-actions/", class_b=25)
    terms = {"factor": 1, "conditions": ["x", "b", "a"], "foolish": True}
    foreseen = shoot(squad, path="rolls/preview/", **terms).json()
    assert (foreseen["die"], foreseen["faith"], foreseen["odds"]["miss"]) == (20, 5.25, 0.15)


def test_xp_is_tallied_until_the_encounter_ends_and_then_banked(squad):
    shoot(squad, tape="N5")
    fumble(squad, 9)
    assert (known(squad.player)["log"]["tally"], known(squad.player)["sheet"]["xp"]) == (20, 0)
    assert squad.gm.api.post("rolls/bank/").json()["banked"] == {squad.mara: 20}
    assert (known(squad.player)["log"]["tally"], known(squad.player)["sheet"]["xp"]) == (0, 20)
    assert squad.gm.api.post("rolls/bank/").status_code == 409


def test_a_secret_roll_gives_no_xp_streak_or_line_until_it_is_revealed(squad, loaded):
    before = squad.player.knows()
    loaded += [10, 4, 5]
    key = shoot(squad, squad.gm, secret=True).json()["id"]
    assert squad.gm.api.post("rolls/bank/").status_code == 409
    assert squad.player.knows() == before
    assert squad.player.api.post(f"rolls/{key}/chain/").status_code == 404
    assert squad.player.web.get(squad.url("own-roll", key)).status_code == 404
    with rolled_back():
        assert fumble(squad, 4)["fumble"]["category"] == 4
    squad.gm.api.post(f"rolls/{key}/reveal/")
    assert known(squad.player)["log"]["tally"] == 14
    assert fumble(squad, 4)["fumble"]["category"] == 5


def test_the_logs_cursor_shows_no_gap_where_a_secret_roll_was(squad):
    for secret in (False, True, False, True, False):
        shoot(squad, squad.gm, tape="5", secret=secret)
    page = squad.player.api.get(f"champions/{squad.mara}/log/", limit=2).json()
    assert "cursor=2" in page["next"]


def test_nothing_that_a_player_gets_tells_two_hidden_difficulties_apart(squad):
    api, web = squad.player.api, squad.player.web
    # Made now, or the first rollback would take it away.
    assert squad.gm.api

    def all_seen(**difficulty):
        with rolled_back():
            key = call(squad, hide_difficulty=True, foolish=True, **difficulty)
            answer = squad.url("own-roll-answer", key)
            seen = [api.get("me/"), web.get(answer), web.post(answer, {"tape": "P"})]
            seen += [web.post(answer, {"tape": "9"}, headers={"X-Preview": "1"})]
            seen += [api.post(f"rolls/{key}/answer/preview/", tape="9")]
            seen += [api.post(f"rolls/{key}/answer/", tape="NN2", warned=True)]
            seen += [api.get(f"champions/{squad.mara}/log/"), web.get(squad.url("own-roll", key))]
            seen += [web.get(squad.url(page, squad.mara)) for page in OWN_PAGES]
            seen += map(web.get, squad.tabs)
        assert [each.status_code for each in seen] == [200, 200, 400, 200, 200, 201, *[200] * 8]
        return [FRESH.sub("", each.text.replace(key, "")) for each in seen]

    assert all_seen(factor=7) == all_seen(factor=0.5, conditions=["a", "x"])


OWN_PAGES = ("own-champion-log", "own-champion-roll")
# Form keys, times, and the editions that cover the roll's own key and time.
FRESH = re.compile(
    r'value="\w{12,}"|\d{4}-\d\d-\d\dT[\d:.]+|(?:"X-Seen": |data-shown=)"\w+"|\d\d:\d\d UTC'
)


def test_a_hidden_difficulty_can_be_revealed(squad):
    key = shoot(squad, squad.gm, hide_difficulty=True, tape="5").json()["id"]
    squad.gm.api.post(f"rolls/{key}/reveal/", difficulty=True)
    assert squad.player.api.rows(f"champions/{squad.mara}/log/")[0]["faith"] == 10.5


def test_whoever_lacks_the_called_skill_rolls_it_untrained_or_with_an_apex_skill(squad):
    squad.gm.api.post("skills/", character=squad.dov, name="Prime Terran Polymath")
    key = call(squad, characters=[squad.dov])
    api = squad.other_player.api
    foreseen = [api.post(f"rolls/{key}/answer/preview/", apex=apex) for apex in (False, True)]
    assert [each.json()["bm"] for each in foreseen] == [16, 35]
    squad.gm.api.post(f"rolls/{key}/withdraw/")
    assert known(squad.other_player)["rolls_waiting"] == []


def test_a_picklist_gives_its_last_entry_to_p(squad):
    picked = squad.gm.api.post("rolls/picklist/", entries=list("abcde"), faces=[5, 6])
    assert picked.json()["picked"] == "e"


def test_the_gm_calls_for_a_check_on_any_abilities_in_the_browser(squad):
    typed = {"who": [squad.mara, squad.dov], "skill": "Luck", "abilities": list("CLP"), "factor": 3}
    assert squad.gm.web.post(squad.url("roll-call"), typed).status_code == 302
    for person, bm in ((squad.player, 16), (squad.other_player, 21)):
        (due,) = known(person)["rolls_waiting"]
        rolled = person.api.post(f"rolls/{due['id']}/answer/").json()
        assert (rolled["skill"], rolled["bm"]) == ("Charisma + Luck + Power", bm)


def test_the_gm_sees_the_terms_that_a_player_chose(squad):
    shoot(squad, nodes=1, hype=3)
    assert "Factor 2, node load 1, HYPE +3" in squad.gm.web.get(squad.url("table")).text
    shoot(squad, factor=1, conditions=["a", "b"], tape="2")
    assert "Factor 1, conditions A B" in squad.gm.web.get(squad.url("table")).text


def test_a_gm_can_keep_the_terms_of_every_roll(squad):
    squad.gm.api.patch("house-rules/worgav-trust/", own_terms=0)
    assert shoot(squad).status_code == 403
    assert squad.player.api.post(f"rolls/{call(squad)}/answer/", tape="2").status_code == 201
    assert shoot(squad, squad.gm).status_code == 201
