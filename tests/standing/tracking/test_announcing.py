from rules.standing.tiers import Tier
from standing.awards.services import change_standing
from tests.campaign.world.announcements.feed import feed


def change(table, **worth):
    who = [table.mara, table.dov]
    return change_standing(table.gm.actor, characters=who, target=table.ferrymen, **worth)


def test_a_tier_that_all_were_told_of_alike_is_announced_with_no_score(table):
    table.track(table.mara, table.ferrymen, "score")
    change(table, tier=Tier.LIKED)
    table.track(table.dov, table.ferrymen, "tier")
    change(table, points=1, reason="A small thing")
    assert feed(table.gm) == []
    change(table, tier=Tier.NEUTRAL, score=77, reason="You sank [[Pike|a boat]]", note="A trap")
    assert feed(table.other_player) == ["Ferrymen: Liked → Neutral — You sank a boat"]
    table.track(table.dov, table.ferrymen, "none", forget=True)
    assert feed(table.gm) == []


def test_tiers_that_differ_are_each_characters_own_business(table):
    for character in (table.mara, table.dov):
        table.track(character, table.ferrymen, "tier")
    table.change(table.mara, table.ferrymen, tier=Tier.DISLIKED)
    change(table, tier=Tier.LIKED)
    assert feed(table.gm) == []
