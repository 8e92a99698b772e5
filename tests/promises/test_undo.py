"""Do, then undo, restores every game row. A preview or a refusal changes none."""

from random import Random

import pytest
from django.db import connection, transaction
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from campaign.core.campaigns.models import Campaign, Seat
from campaign.core.journal.actions import ACTIONS
from campaign.core.journal.models import REDO, UNDO, Entry
from campaign.core.journal.services import redo, resting_on, undo
from campaign.core.players.projection import project
from campaign.core.refusals import Refusal
from tests.promises.moves import moves, some_entries
from tests.promises.world import rolled_back


def assert_polls_are_true(world):
    campaign = Campaign.objects.get(id=world.campaign.id)
    for seat in Seat.objects.filter(campaign=campaign, user__isnull=False):
        assert seat.digests == project(campaign, seat).digests(), "a section misses a `watches`"


def test_every_action_has_a_move():
    assert {each.action.kind for each in moves()} == ACTIONS.keys() - {UNDO, REDO}


@pytest.mark.full
def test_every_move_can_be_made_undone_and_redone(world, own_moves):
    for chosen in own_moves:
        with rolled_back():
            chosen.given(world)
            before = world.snapshot()
            entry = next(some_entries(world, chosen, Random(0), 1), None)
            assert entry, f"{chosen.name} never went through"
            assert entry.summary, chosen.name
            assert_polls_are_true(world)
            if entry.undoable:
                after = world.snapshot()
                undone = undo(world.gm.actor, entry=entry.key)
                assert world.snapshot() == before, chosen.name
                redo(world.gm.actor, entry=undone.key)
                assert world.snapshot() == after, chosen.name


@pytest.mark.full
def test_any_evening_can_be_undone_in_any_order(world):
    undoable = [chosen for chosen in moves(world) if chosen.action.undoable]
    start = world.snapshot()

    class Evening(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.savepoint = transaction.savepoint_create()
            self.made = []

        def standing(self):
            return list(Entry.objects.filter(id__in=self.made, undone_by=None).order_by("serial"))

        @rule(chosen=st.sampled_from(undoable), seed=st.integers(0, 999))
        def act(self, chosen, seed):
            before, arguments = world.snapshot(), chosen.arguments(world, Random(seed))
            chosen.make(world, arguments, preview=True)
            assert world.snapshot() == before
            if entry := chosen.make(world, arguments):
                self.made.append(entry.id)
            else:
                assert world.snapshot() == before

        @precondition(lambda self: len(self.made) > 2)
        @rule(place=st.integers(0, 99))
        def undo_an_older_entry(self, place):
            if entries := self.standing():
                entry = entries[place % len(entries)]
                before, later = world.snapshot(), [other.key for other in resting_on(entry)]
                try:
                    undo(world.gm.actor, entry=entry.key, later=later)
                except Refusal:
                    # Its name or place has been taken since.
                    assert world.snapshot() == before

        @invariant()
        def polls_are_true(self):
            assert_polls_are_true(world)

        def teardown(self):
            try:
                for entry in reversed(self.standing()):
                    undo(world.gm.actor, entry=entry.key)
                connection.check_constraints()
                assert world.snapshot() == start
            finally:
                transaction.savepoint_rollback(self.savepoint)

    quick = settings(
        max_examples=5,
        stateful_step_count=20,
        derandomize=True,
        deadline=None,
        database=None,
        phases=["generate"],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Evening, settings=quick)
