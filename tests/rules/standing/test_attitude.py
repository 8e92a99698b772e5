from rules.standing.attitude import Attitude, attitude, shift
from rules.standing.tiers import TIERS


def test_an_affiliation_attacks_up_to_disliked_and_defends_from_liked():
    stances = [attitude(tier, affiliation=True) for tier in TIERS]
    assert stances == ["attacks"] * 2 + ["peaceful"] * 2 + ["defends"] * 5


def test_a_lone_individual_never_defends():
    stances = [attitude(tier, affiliation=False) for tier in TIERS]
    assert stances == ["attacks"] * 2 + ["peaceful"] * 7


def test_a_fall_from_liked_to_disliked_says_both_what_stops_and_what_starts():
    steps = shift(Attitude.DEFENDS, Attitude.ATTACKS, target="Ferrymen", character="Mara")
    assert [step.text for step in steps] == [
        "Ferrymen will stop defending Mara.",
        "Ferrymen will attack Mara on sight.",
    ]
