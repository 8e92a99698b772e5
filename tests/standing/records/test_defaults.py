from itertools import permutations
from random import Random

import pytest

from campaign.core.journal.services import Blocked, undo
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.world.cast.models import CastMember, Kind, Tie
from standing.records.defaults import all_defaults, defaults
from standing.records.models import Record
from standing.records.queries import not_neutral
from tests.prebuilt import built_once


@pytest.fixture
@built_once
def delta(table):
    """Mara shares the Ferrymen's Culture, at home. The Night Barges are their Rivals."""
    table.landing, table.fen = table.add("locations", "Landing"), table.add("locations", "Fen")
    table.folk = table.add("cultures", "Delta Folk", areas=[table.landing])
    table.edit("characters", table.mara, culture=table.folk)
    home = {"culture": table.folk, "location": table.landing}
    table.settled = table.edit("affiliations", table.ferrymen, rivals=[table.barges], **home)
    return table


def tiers(table, character):
    """As the API lists them, which must be what the other readers say too."""
    rows = table.gm.api.rows("standing/", character=character)
    stirred = not_neutral(table.campaign, [table.campaign.id_of(character)])
    assert {holder[12:]: standing.tier for (_, holder), standing in stirred.items()} == {
        row["target"]: row["tier"] for row in rows if row["tier"] != "neutral"
    }
    return {row["name"]: row["tier"] for row in rows if row["tier"] != "neutral"}


def test_a_match_starts_liked_and_its_rival_disliked_with_no_row_stored(delta):
    assert tiers(delta, delta.mara) == {"Ferrymen": "liked", "Night Barges": "disliked"}
    assert tiers(delta, delta.dov) == {}
    assert not Record.objects.filter(campaign=delta.campaign).exists()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda t: t.edit("affiliations", t.ferrymen, location=t.fen),
        lambda t: t.edit("affiliations", t.ferrymen, culture=t.add("cultures", "Uplanders")),
        lambda t: t.edit("characters", t.mara, culture=None),
        lambda t: t.edit("cultures", t.folk, areas=[t.fen]),
        lambda t: t.edit("cultures", t.folk, archived=True),
        lambda t: t.edit("locations", t.landing, archived=True),
    ],
)
def test_a_default_needs_both_the_area_and_the_match_and_trackers_see_it_go(delta, spoil):
    delta.track(delta.mara, delta.barges, "tier")
    edition = delta.player.api.get("me/").headers["ETag"]
    spoil(delta)
    assert tiers(delta, delta.mara) == {}
    seen = delta.player.api.get("me/", headers={"If-None-Match": edition})
    assert seen.json()["characters"][0]["standing"][0]["tier"] == "neutral"


def test_one_who_is_both_match_and_rival_is_liked(delta):
    delta.edit("affiliations", delta.barges, culture=delta.folk, location=delta.landing)
    assert tiers(delta, delta.mara) == {"Ferrymen": "liked", "Night Barges": "liked"}


def test_a_member_is_read_as_their_affiliation_on_both_sides_of_a_rivalry(delta):
    office = delta.add("affiliations", "Salt Office")
    brandt = delta.add("individuals", "Brandt", affiliation=office, culture=delta.folk)
    delta.edit("individuals", brandt, location=delta.landing, rivals=[delta.pike])
    assert tiers(delta, delta.mara).keys() == {"Ferrymen", "Night Barges"}
    delta.edit("individuals", delta.oda, rivals=[brandt])
    assert tiers(delta, delta.mara)["Salt Office"] == "disliked"


def test_a_secret_member_passes_no_default_to_or_from_their_affiliation(delta):
    office = delta.add("affiliations", "Salt Office")
    spy = delta.add("individuals", "Spy", affiliation=office, secret_membership=True)
    delta.edit("affiliations", delta.ferrymen, rivals=[spy])
    delta.edit("individuals", delta.oda, secret_membership=True, rivals=[delta.pike])
    assert tiers(delta, delta.mara) == {"Ferrymen": "liked"}


def test_the_first_change_starts_from_the_default_and_fixes_it(delta):
    delta.change(delta.mara, delta.oda, points=-650)
    delta.edit("affiliations", delta.ferrymen, location=delta.fen)
    assert delta.standing(delta.mara, delta.ferrymen) == "Neutral 2,600"
    assert Record.objects.get(campaign=delta.campaign).floor == "liked"
    page = delta.gm.web.get(delta.url("record", delta.mara, delta.ferrymen)).text
    assert "Liked 0: before" in page
    assert "they share the Delta Folk Culture, in its area of Landing" in page


def test_a_first_slight_to_a_culture_rival_asks_before_hated(delta):
    body = {"characters": [delta.mara], "target": delta.barges, "level": "negligent"}
    assert delta.gm.api.post("standing/changes/", **body).status_code == 409
    made = delta.gm.api.post("standing/changes/", **body, confirm_hated=True).json()
    undo(delta.gm.actor, entry=made["entry"])
    assert delta.standing(delta.mara, delta.barges) == "Disliked 0"


def test_what_a_default_came_from_cannot_be_undone_from_under_its_first_change(delta):
    delta.change(delta.mara, delta.barges, points=325)
    with pytest.raises(Blocked):
        undo(delta.gm.actor, entry=delta.settled.key)


def test_an_untouched_records_page_says_why_it_starts_there(delta):
    page = delta.gm.web.get(delta.url("record", delta.mara, delta.barges)).text
    assert "Starts at Disliked: a Rival of Ferrymen" in page


def test_the_dead_keep_their_record_but_attack_nobody(delta):
    delta.edit("affiliations", delta.ferrymen, rivals=[delta.pike])

    def attackers():
        page = delta.gm.web.get(delta.url("characters-show", delta.mara)).text
        return page.partition("Attacked on sight by")[2].split("</section>")[0]

    assert "Pike" in attackers()
    delta.edit("individuals", delta.pike, dead=True)
    assert "Pike" not in attackers()
    (row,) = delta.gm.api.rows("standing/", character=delta.mara, target=delta.pike)
    assert (row["tier"], row["attitude"]) == ("disliked", "peaceful")


def test_race_is_kept_apart_from_culture_and_gives_no_default(table):
    landing = table.add("locations", "Landing")
    fenborn = table.add("cultures", "Fenborn", areas=[landing])
    table.edit("affiliations", table.ferrymen, culture=fenborn, location=landing)
    table.edit("characters", table.mara, race="Fenborn")
    table.edit("characters", table.dov, race="Human", culture=fenborn)
    assert table.gm.api.get(f"characters/{table.mara}/").json()["race"] == "Fenborn"
    assert table.standing(table.mara, table.ferrymen) == "Neutral 0"
    assert table.standing(table.dov, table.ferrymen) == "Liked 0"


@pytest.mark.parametrize("seed", range(3))
def test_a_holder_gets_the_same_default_alone_as_among_many(delta, seed):
    random, home = Random(seed), CastMember.objects.get(id=delta.campaign.id_of(delta.ferrymen))
    new = UnitOfWork(delta.campaign, None, preview=True).new
    cast = [new(CastMember, name=f"{n}", folded=f"{n}", kind=Kind.AFFILIATION) for n in range(50)]
    for one in cast:
        one.archived = random.random() < 0.15
        if random.random() < 0.3:
            one.culture_id, one.location_id = home.culture_id, home.location_id
    for member in cast[10:40]:
        member.kind, member.affiliation = Kind.INDIVIDUAL, random.choice(cast[:10])
        member.secret_membership = random.random() < 0.3
    CastMember.objects.bulk_create(cast)
    pairs = random.sample(list(permutations(cast, 2)), 80)
    Tie.objects.bulk_create(new(Tie, owner=a, other=b, bond="rival") for a, b in pairs)
    mara, ids = [delta.campaign.id_of(delta.mara)], [one.id for one in cast]

    among_many = defaults(mara, ids)
    assert among_many == {pair: d for pk in ids for pair, d in defaults(mara, [pk]).items()}
    in_play = {one.id for one in cast if not (one.archived or one.affiliation_id)}
    every = {pair: d for pair, d in all_defaults(mara).items() if pair[1] in ids}
    assert every == {pair: d for pair, d in among_many.items() if pair[1] in in_play}
    assert {bool(d.rival_of) for d in every.values()} == {True, False}
