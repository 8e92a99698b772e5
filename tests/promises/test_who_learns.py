"""A preview names exactly those characters whose players then see a difference."""

from random import Random

import pytest

from campaign.core.campaigns.models import Campaign
from campaign.core.characters.queries import party
from campaign.core.journal.actions import AFTER_ACTION
from campaign.core.journal.for_players import notice
from campaign.core.players.projection import project
from tests.promises.moves import moves
from tests.promises.world import rolled_back

TRIES = 25


def views(world):
    campaign = Campaign.objects.get(id=world.campaign.id)
    return {each.key: project(campaign, each).values for each in party(campaign)}


def wrongly_told(world, chosen):
    """Make the move, and give the characters whom its preview left out or named in vain."""
    random, before = Random(0), views(world)
    for _ in range(TRIES):
        arguments = chosen.arguments(world, random)
        with rolled_back():
            preview = chosen.make(world, arguments, preview=True)
            if not (preview and (entry := chosen.make(world, arguments))):
                continue
            named = {key for each in preview.who_learns["learners"] for key in each["characters"]}
            after = views(world)
            stayed = before.keys() & after.keys()
            # Switching a game on or off adds or removes whole sections.
            changed = {
                key
                for key in stayed
                if any(after[key].get(name, old) != old for name, old in before[key].items())
            }
            if "depends on the dice" in preview.who_learns["summary"]:
                assert entry.faces, f"{chosen.name} rolled no dice"
                return set()
            assert all(face["typed"] for face in entry.faces), f"{chosen.name} rolled unannounced"
            # A player also sees their own character's name, and which characters they play.
            recast = entry.touches.filter(model="campaign.character").exists()
            return changed - named if recast else changed ^ (named & stayed)
    return set()


@pytest.mark.full
def test_a_preview_names_each_character_whose_view_then_changes(world, own_moves):
    wrong = {}
    for chosen in own_moves:
        with rolled_back():
            chosen.given(world)
            if characters := wrongly_told(world, chosen):
                wrong[chosen.name] = characters
    assert wrong == {}


@pytest.mark.parametrize("built", ["salt-road"], indirect=True)
def test_a_planted_notice_that_the_preview_does_not_name_is_found(world, monkeypatch):
    told = party(world.campaign).first()

    def whisper(work):
        if not work.preview:
            work.save(notice(work, told.id, "Psst."))

    monkeypatch.setattr(AFTER_ACTION, "_added", [*AFTER_ACTION, whisper])
    pin = next(each for each in moves() if each.action.kind == "standing.pin")
    assert wrongly_told(world, pin) == {told.key}
