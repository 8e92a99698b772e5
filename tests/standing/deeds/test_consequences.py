import pytest

from campaign.core.journal.models import Entry
from campaign.world.calendar.services import advance
from standing.deeds.evidence import revealed_deeds
from standing.deeds.models import Consequence


@pytest.fixture
def take(town):
    """Takes a step with a theft of Mara's that was seen."""
    town.seen = town.deed(roll=1).json()["id"]
    return lambda step, path="", **more: town.gm.api.post(
        f"deeds/{town.seen}/consequences/{path}", step=step, **more
    )


def own(person, section):
    return person.knows()["characters"][0][section]


def feed(person):
    return [line["text"] for line in own(person, "feed")]


def headlines(response):
    return [outcome["headline"] for outcome in response.json()["outcomes"]]


def test_by_default_no_step_tells_anybody_anything(town, take):
    before = town.player.knows()
    steps = [
        take("hold", note="Until the trial"),
        take("blackmail"),
        take("rumor"),
        take("title", title="Lightfingers"),
        take("inform", targets=[town.ferrymen], level="spiteful"),
    ]
    assert {headlines(step)[-1] for step in steps} == {"No player is told of the deed."}
    assert town.player.knows() == before
    assert [row["summary"] for row in town.gm.api.rows(f"deeds/{town.seen}/consequences/")] == [
        "Hold — Until the trial",
        "Blackmail",
        "Rumor",
        "The Shamed Title “Lightfingers”",
        "Ferrymen informed, −1,625",
    ]


def test_a_step_reaches_only_the_chosen_player_in_the_words_that_it_shows(town, take):
    news = "A rumor is going round about Mara’s Theft at Market."
    assert headlines(take("rumor", "preview/", tell=[town.dov])) == [
        f"Told to Raf (as Dov): “{news}”"
    ]
    assert feed(town.other_player) == []
    take("rumor", tell=[town.dov], note="Oda started it")
    take("blackmail", tell=[town.mara], message="Ten crowns, by dawn.")
    assert (feed(town.player), feed(town.other_player)) == (["Ten crowns, by dawn."], [news])


def test_informing_moves_each_record_once_and_is_dated_at_the_reveal(town, take):
    town.track(town.mara, town.ferrymen, "score")
    advance(town.gm.actor, days=400)
    informed = {"targets": [town.oda, town.ferrymen, town.pike], "points": -650}
    shown = take("inform", "preview/", **informed)
    assert headlines(shown)[0] == "Mara with Ferrymen: Neutral 0 → Tolerable 2,600"
    assert "Mara tracks this, and will see it." in shown.text
    assert town.standing(town.mara, town.ferrymen) == "Neutral 0"

    take("inform", **informed)
    for holder in (town.ferrymen, town.pike):
        assert town.standing(town.mara, holder) == "Tolerable 2,600"
    (line,) = own(town.player, "feed")
    done = town.gm.api.rows("deeds/")[0]["date"]
    assert line["text"] == "Ferrymen: Neutral 0 → Tolerable 2,600"
    assert done != line["date"] == Entry.objects.latest("serial").date


def test_informing_asks_before_hated(town, take):
    doom = {"targets": [town.pike], "tier": "hated"}
    assert take("inform", **doom).status_code == 409
    assert take("inform", **doom, confirm_hated=True).json()["changes"][0]["tier"] == "hated"


def test_a_shamed_title_shows_once_its_bearer_is_told(town, take):
    take("title", title="Lightfingers", tell=[town.dov])
    assert own(town.player, "titles") == own(town.other_player, "titles") == []
    take("title", title="lightfingers", tell=[town.mara])
    assert own(town.player, "titles") == [{"name": "Lightfingers", "shamed": True}]
    assert feed(town.player) == ["Mara now bears the Shamed Title “Lightfingers”."]


def test_a_step_that_makes_no_sense_is_refused_by_name(town, take):
    refusals = [
        ("tell", take("hold", tell=[town.mara])),
        ("tell", take("rumor", message="Psst")),
        ("message", take("rumor", tell=[town.mara], message="x" * 501)),
        ("targets", take("rumor", targets=[town.pike])),
        ("targets", take("inform", level="spiteful")),
        ("points", take("inform", targets=[town.pike])),
        ("title", take("title")),
        ("title", take("blackmail", title="Lightfingers")),
    ]
    for field, refused in refusals:
        assert (refused.status_code, field in refused.json()["detail"]) == (400, True), field
    assert not Consequence.objects.exists()


def test_a_closed_deed_takes_no_step_and_an_unseen_one_only_if_the_gm_insists(town, take):
    town.gm.api.post(f"deeds/{town.seen}/close/")
    assert take("rumor").status_code == 409
    town.seen = town.deed(roll=100).json()["id"]
    assert take("rumor").status_code == 409
    assert take("rumor", confirm_unseen=True).status_code == 201


def test_the_review_hears_of_a_deed_once_and_only_when_it_comes_to_light(town, take):
    def evidence(since=0):
        return [(e.name, e.direction, e.defining) for e in revealed_deeds(town.campaign, since)]

    take("hold")
    assert evidence() == []
    take("blackmail")
    assert evidence() == [("Market", 0, False)]
    take("rumor")
    assert evidence() == [("Market", -1, False)]
    take("title", title="Lightfingers")
    assert evidence() == [("Market", -1, True)]
    assert evidence(since=Consequence.objects.latest("serial").serial) == []


def test_the_form_sends_only_the_fields_of_the_chosen_step(town, take):
    left_over = {"targets": "Nobody", "points": "many", "title": "Lightfingers", "message": "Psst"}
    url = town.url("deed", town.seen)
    assert town.gm.web.post(url, {"step": "rumor", **left_over}).status_code == 302
    typed = {**left_over, "step": "inform", "targets": "Pike", "worth": "points", "points": "-25"}
    assert town.gm.web.post(url, typed).status_code == 302
    assert town.standing(town.mara, town.pike) == "Tolerable 3,225"


@pytest.mark.parametrize("named", [["oda"], ["oda", "ferrymen"], ["ferrymen", "oda"]])
def test_informing_a_faction_through_a_member_is_no_act_toward_that_member(town, take, named):
    town.edit("affiliations", town.ferrymen, member_acts="none")
    town.edit("individuals", town.oda, rivals=[town.pike])
    take("inform", targets=[getattr(town, name) for name in named], points=-650)
    assert town.standing(town.mara, town.ferrymen) == "Tolerable 2,600"
    assert town.gm.api.rows("states/") == []


@pytest.mark.parametrize(("said", "states"), [({}, ["blowback"]), ({"effect": "neither"}, [])])
def test_the_gm_can_say_that_those_informed_were_not_harmed(town, take, said, states):
    town.edit("affiliations", town.ferrymen, friends=[town.pike])
    assert take("inform", targets=[town.ferrymen], points=-650, **said).status_code == 201
    assert [row["kind"] for row in town.gm.api.rows("states/")] == states


def test_a_figure_that_repeats_have_multiplied_is_marked_wherever_it_shows(town):
    first, second = (town.deed(roll=1).json()["id"] for _ in range(2))
    pages = [town.url("deed", first), town.url("deed", second), town.url("heat")]
    assert [">House rule<" in town.gm.web.get(page).text for page in pages] == [False, True, True]


def test_a_deed_that_nobody_saw_is_no_longer_called_unseen_once_it_comes_out(town):
    deed = town.deed(roll=100).json()["id"]

    def badges():
        pages = [town.url("deed", deed), town.url("deed-log"), town.url("deeds")]
        texts = [town.gm.web.get(url).text for url in pages]
        return {word for text in texts for word in ("Unseen", "Came out") if f">{word}<" in text}

    town.gm.api.post(f"deeds/{deed}/consequences/", step="hold", confirm_unseen=True)
    assert "Came out" not in badges()
    town.gm.api.post(f"deeds/{deed}/consequences/", step="rumor", confirm_unseen=True)
    assert badges() == {"Came out"}
    assert "Theft, came out later." in town.deed("deeds/preview/").text
