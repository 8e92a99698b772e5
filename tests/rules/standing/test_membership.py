import pytest

from rules.standing.membership import MemberActs, counted
from rules.standing.tiers import HATED, Change, Effect, Standing, Tier, effect_of


@pytest.mark.parametrize(
    ("standing", "change", "effect"),
    [
        (Standing(), Change(325), "helped"),
        (Standing(), Change(-1), "harmed"),
        (Standing(), Change(0), "neither"),
        (Standing(), Change(0, effect=Effect.HARMED), "harmed"),
        (Standing(), Change(650, effect=Effect.NEITHER), "neither"),
        (Standing(), Change(tier=Tier.LIKED), "helped"),
        (Standing(Tier.ADORED), Change(tier=Tier.LIKED), "harmed"),
        (Standing(Tier.LIKED, 900), Change(tier=Tier.LIKED), "neither"),
        (HATED, Change(325), "helped"),
        (HATED, Change(-325), "harmed"),
    ],
)
def test_an_act_is_help_or_harm_by_its_direction_unless_the_gm_says(standing, change, effect):
    assert effect_of(standing, change) == effect


@pytest.mark.parametrize(
    ("way", "left"),
    [
        ("full", ["+325", "−325", "straight to Hated"]),
        ("half", ["+162", "−162", "straight to Hated"]),
        ("favors", ["+325", "+0", "+0"]),
        ("wrongdoings", ["+0", "−325", "straight to Hated"]),
        ("none", ["+0", "+0", "+0"]),
    ],
)
def test_a_judged_act_toward_a_member_counts_as_the_entry_says(way, left):
    acts = [Change(325, judged=True), Change(-325, judged=True), Change(0, Tier.HATED, judged=True)]
    rulings = [counted(Standing(), act, MemberActs(way), affiliation="Ferrymen") for act in acts]
    assert [str(ruling.result) for ruling in rulings] == left


@pytest.mark.parametrize("way", MemberActs)
def test_a_listed_value_counts_as_written(way):
    assert counted(Standing(), Change(650), way, affiliation="Ferrymen").result == Change(650)


@pytest.mark.parametrize(("points", "house"), [(650, False), (325, True), (-325, True)])
def test_rounding_a_half_is_a_house_rule(points, house):
    change = Change(points, judged=True)
    (step,) = counted(Standing(), change, MemberActs.HALF, affiliation="Ferrymen").steps
    assert step.house is house
