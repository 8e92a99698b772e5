from rules.standing.tiers import Tier
from standing.awards.services import complete_quest


def ask(table, target, **more):
    query = {"character": table.mara, "target": target, **more}
    return table.gm.api.get("standing/prospects/", **query).json()


def brink(table):
    return {row["name"]: row["characters"] for row in table.gm.api.rows("standing/brink/")}


def at_the_table(table):
    return table.gm.web.get(table.url("table")).text


def test_the_plan_uses_only_what_is_open_now_and_really_gets_there(table):
    spy = table.add("individuals", "Spy", affiliation=table.ferrymen, secret_membership=True)
    table.add("gifts", "Gold", target=spy, points=9_000)
    table.add("gifts", "Pearls", target=table.oda, points=650)
    table.add("gifts", "Honey", target=table.pike, points=9_000)
    table.add("quests", "Ice", target=table.ferrymen, points=9_000, season="winter")
    table.add("quests", "Bell", target=table.ferrymen, points=4_000)
    done = table.add("quests", "Rope", target=table.oda, points=1_000)
    complete_quest(table.gm.actor, characters=[table.mara], quest=done)

    answer = ask(table, table.oda, goal="respected")
    assert (answer["to_next"], answer["to_goal"]) == (5_500, 63_000)
    plan = [[(act["name"], act["times"]) for act in leg["acts"]] for leg in answer["plan"]]
    assert plan == [[("Bell", 1), ("Pearls", 3)], [("Pearls", 89)]]
    assert answer["hostile"] == {"points": 4_250, "level": "treasonous"}
    assert answer["hated"] == {"points": 33_000, "level": None}

    page = table.gm.web.get(table.url("record", table.mara, table.ferrymen)).text
    assert "5,500 points to Liked" in page
    assert "Give Oda “Pearls” 3 times" in page
    assert "The excess of 450 is discarded" in page

    bell, _ = answer["plan"][0]["acts"]
    complete_quest(table.gm.actor, characters=[table.mara], quest=bell["id"])
    for _ in range(3):
        table.gm.api.post(
            "standing/gifts/", characters=[table.mara], target=table.oda, gift="Pearls"
        )
    assert table.standing(table.mara, table.ferrymen) == "Liked 0"


def test_with_nothing_prepared_the_plan_says_how_much_is_missing(table):
    assert ask(table, table.pike)["plan"] == [
        {"to": "liked", "needs": 6_500, "acts": [], "short": 6_500, "discarded": 0}
    ]
    assert ask(table, table.pike, goal="tolerable")["to_goal"] == 0


def test_there_is_no_way_up_from_hated_or_exalted(table):
    table.change(table.mara, table.pike, tier=Tier.EXALTED)
    assert ask(table, table.pike)["to_next"] is None
    assert "highest tier" in table.gm.web.get(table.url("record", table.mara, table.pike)).text
    table.change(table.mara, table.pike, tier=Tier.HATED, confirm_hated=True)
    answer = ask(table, table.pike, goal="liked")
    assert [answer[k] for k in ("to_goal", "plan", "hostile", "hated")] == [None, [], None, None]


def test_loose_ends_warns_of_a_record_that_one_negligent_act_would_end(table):
    table.change(table.mara, table.barges, points=-31_674)
    assert table.standing(table.mara, table.barges) == "Disliked 326"
    assert "from Hated" not in at_the_table(table).split("Just now")[0]
    table.change(table.mara, table.barges, points=-1)
    assert "Mara is one Negligent act from Hated by Night Barges" in at_the_table(table)


def test_culture_rivals_count_until_they_are_won_over_and_many_are_summed_up(table):
    delta = table.add("locations", "Delta")
    culture = table.add("cultures", "River folk", areas=[delta])
    rivals = [table.barges, table.pike, table.add("individuals", "Quill")]
    table.edit("affiliations", table.ferrymen, culture=culture, location=delta, rivals=rivals)
    table.edit("characters", table.mara, culture=culture)
    assert "3 records are one Negligent act from Hated" in at_the_table(table)
    assert "Disliked 0" in table.gm.web.get(table.url("brink")).text

    table.change(table.mara, table.barges, points=650)
    table.edit("individuals", table.pike, dead=True)
    assert brink(table) == {"Quill": [table.mara]}


def test_tiny_caps_put_even_strangers_on_the_brink(table):
    table.gm.api.patch("house-rules/caps/", disliked=100, tolerable=100)
    table.change(table.mara, table.pike, points=226)
    both = [table.mara, table.dov]
    assert brink(table) == {"Ferrymen": both, "Night Barges": both, "Pike": [table.dov]}
