"""The preview tells the truth: it names each Standing that the action then changes."""

from random import Random

import pytest

from campaign.core.campaigns.models import Game
from campaign.core.characters.queries import party
from campaign.core.journal.actions import ACTIONS, AFTER_ACTION
from campaign.core.journal.models import REDO, UNDO
from campaign.world.cast.models import CastMember
from rules.standing.tiers import Standing
from standing.records.models import Record
from standing.records.queries import Standings
from tests.promises.moves import moves
from tests.promises.world import rolled_back

EXCEPTIONS = {
    UNDO: "It has no preview. It takes back what an entry's own preview named.",
    REDO: "It has no preview. It repeats what an entry's own preview named.",
}
TRIES = 25
# Whether a move shifts a Standing often depends on what it picks, so one is made again and again
# if it writes a row that Standing is read from.
REPEATS = 4
READ_FROM = ("record", "character", "castmember", "tie", "culture", "area", "location")

# Worgav's sample has no Standing to change.
pytestmark = pytest.mark.parametrize("built", ["salt-road"], indirect=True)


class Regard:
    """Every effective Standing: stored or by default, and their own or their Affiliation's."""

    def __init__(self, world):
        self.party = {each.id: each for each in party(world.campaign)}
        self.cast = {each.id: each for each in CastMember.objects.filter(campaign=world.campaign)}
        self.records = Standings(self.party, self.cast)

    def of(self, character, target, *, own=False):
        if target not in self.cast:
            return Standing()
        return self.records[character, target if own else self.cast[target].holder_id]

    def changes_since(self, before):
        """The character's name, the target's, and what the Standing has become."""
        for target in (each for each in self.cast.values() if not each.archived):
            was = before.cast.get(target.id)
            ways = []
            # One who stays a member, or is added as one, is named by naming the Affiliation.
            if not target.affiliation_id or (was and was.holder_id != target.holder_id):
                ways.append(False)
            # Players who track a secret member see that member's own record.
            if target.secret_membership and not (was and was.open_affiliation_id):
                ways.append(True)
            for character in self.party.values():
                for own in ways:
                    now = self.of(character.id, target.id, own=own)
                    if now != before.of(character.id, target.id, own=own):
                        yield character.name, target.name, str(now)


def lines_of(preview):
    for outcome in preview.outcomes:
        yield outcome["headline"]
        for step in outcome["steps"]:
            yield step["text"]
            yield from (f"{step['text']} {detail}" for detail in step["details"])


def unnamed(world, chosen):
    """Make the move, and give each change that its preview left out."""
    random, made = Random(0), 0
    before = Regard(world)
    for _ in range(TRIES * REPEATS):
        arguments = chosen.arguments(world, random)
        with rolled_back():
            preview = chosen.make(world, arguments, preview=True)
            if not (preview and (entry := chosen.make(world, arguments))):
                continue
            made += 1
            # A preview stops at the first die, and says so.
            if not any(not face["typed"] for face in entry.faces):
                lines = list(lines_of(preview))
                for change in Regard(world).changes_since(before):
                    if not any(all(words in line for words in change) for line in lines):
                        yield change
            written = {m.partition(".")[2] for m in entry.touches.values_list("model", flat=True)}
        if made == REPEATS or written.isdisjoint(READ_FROM):
            return
    assert made, f"{chosen.name} never went through"


def test_every_action_is_tried_or_excused(world):
    assert {each.action.kind for each in moves()} == ACTIONS.keys() - EXCEPTIONS.keys()
    assert all(world.campaign.plays(game) for game in Game if game != Game.WORGAV)


@pytest.mark.full
def test_each_standing_that_changes_was_named_in_the_preview(world, own_moves):
    left_out = {}
    for chosen in own_moves:
        with rolled_back():
            chosen.given(world)
            if changes := list(unnamed(world, chosen)):
                left_out[chosen.name] = changes
    assert left_out == {}


def test_a_planted_change_that_no_preview_names_is_found(world, monkeypatch):
    def exalt(work):
        if not work.preview:
            Record.objects.filter(campaign=world.campaign).update(tier="exalted", score=7)

    monkeypatch.setattr(AFTER_ACTION, "_added", [*AFTER_ACTION, exalt])
    pin = next(each for each in moves() if each.action.kind == "standing.pin")
    assert {now for *_, now in unnamed(world, pin)} == {"Exalted 7"}
