"""Nothing reaches a player but what a feature's `player` module means to."""

import re
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from django.db import transaction
from django.db.models import CharField, F, TextField, Value
from django.db.models.functions import Concat

from campaign.api.endpoints import CampaignEndpoint
from campaign.core.characters.models import Character
from campaign.core.journal.actions import BEFORE_ACTION
from campaign.core.journal.for_players import notice
from campaign.core.journal.models import REDO, UNDO, Entry
from campaign.core.journal.services import undo
from campaign.core.players.projection import View
from campaign.core.players.sections import SECTIONS, TableSection
from campaign.core.refusals import Refusal
from campaign.world.knowledge.models import KnownSubject
from campaign.world.party.screen import SCREEN_PARTS, ScreenPart
from standing.deeds.models import Deed
from standing.deeds.services import record_deed
from standing.epithets.services import apply_points
from tests.promises.moves import moves, some_entries
from tests.promises.watch import SCREEN, Watch
from tests.promises.world import GAME_MODELS, rolled_back

# Every text field that a player may read. Anything else that shows is a leak.
PLAYERS_MAY_READ = {
    "Ability.name",
    "Account.story",
    "Announcement.text",
    "Belonging.name",
    "Calling.damage_type",
    "Calling.name",
    "Body.name",
    "Character.name",
    "Clone.city",
    "Combatant.name",
    "CodexProfession.name",
    "CodexProfession.talent_tree",
    "DiceRoll.dice",
    "DiceRoll.label",
    "DiceRoll.row",
    "DiceRoll.working",
    "Directive.name",
    "Directive.text",
    "Domain.name",
    "Domain.orders_by",
    "Domain.side",
    "Encounter.known_as",
    "Epithet.name",
    "Finding.holding_name",
    "Finding.note",
    "Finding.rival_name",
    "Guardian.alias",
    "Guardian.mascot_name",
    "Guardian.mascot_sex",
    "Guardian.mascot_species",
    "Guardian.origin",
    "Hazard.name",
    "Holding.name",
    "Host.condition",
    "Host.name",
    "Hub.name",
    "Introduction.name",
    "LearnedSkill.name",
    "LifeEvent.headline",
    "Mission.assigned_by",
    "Mission.briefing",
    "Mission.kind",
    "Mission.name",
    "Mission.opened_orders",
    "Notice.text",
    "Objective.text",
    "Payment.reason",
    "Peculiarity.cause",
    "PlayerRequest.called",
    "PlayerRequest.item",
    "PlayerRequest.reply",
    "PlayerRequest.text",
    "Poison.name",
    "Profession.core",
    "Profession.name",
    "Profession.optional",
    "Profession.supporting",
    "ProfessionSkill.name",
    "Quest.rewards",
    "ProgressClock.name",
    "Reputation.known_as",
    "Reputation.target_name",
    "Roll.action",
    "Roll.effect",
    "Roll.node",
    "Roll.object",
    "Roll.skill",
    "Roll.target",
    "SentimentalItem.name",
    "SpecialOrder.given_by",
    "SpecialOrder.text",
    "StoryAct.title",
    "Telling.effect",
    "Telling.name",
    "Title.name",
    "Told.name",
    "Told.reason",
    "Tracking.last_name",
    "Weapon.name",
    "Unit.known_as",
    "Unit.last_roll",
    "Unit.skill",
    "Unit.weapon",
    "WriteUp.recap",
    "WriteUp.title",
    "XpAward.earmark",
}


# Asking every route after each move alone would cost moves times routes.
MOVES_AT_ONCE = 16


def went_through(world, chosen):
    with suppress(Refusal), transaction.atomic():
        chosen.given(world)
    return bool(list(some_entries(world, chosen, Random(0), 2)))


def leaks(watch, secret):
    """The responses that moved, and after which moves: polls after each, the rest after a few."""
    waiting, found = Random(0).sample(secret, len(secret)), {}
    while waiting:
        with rolled_back():
            made = []
            for chosen in waiting[:MOVES_AT_ONCE]:
                # One that an earlier move is in the way of waits for a later round.
                if went_through(watch.world, chosen):
                    made.append(chosen)
                    for what in watch.moved(polls_only=True):
                        found.setdefault(what, [chosen.name])
                assert made, f"{chosen.name} never went through"
            for what in watch.moved():
                found.setdefault(what, [chosen.name for chosen in made])
        waiting = [chosen for chosen in waiting if chosen not in made]
    return found


def unwatched(world, declared):
    """The actions that journal a secret, in the sample or in a move, yet have no secret move."""
    secrets = Entry.objects.filter(campaign=world.campaign, secret=True)
    kinds = set(secrets.values_list("kind", flat=True))
    watched = {chosen.action.kind for chosen in declared if chosen.secret}
    for chosen in moves(world):
        if chosen.action.kind not in watched:
            with rolled_back():
                entries = some_entries(world, chosen, Random(0), 3)
                kinds |= {entry.kind for entry in entries if entry.secret}
    return kinds - watched - {UNDO, REDO}


def fields_shown(world):
    """Mark every text field of every row, and see which marks reach a player."""
    for model in [*GAME_MODELS, Entry]:
        for field in model._meta.fields:
            wordy = isinstance(field, TextField) or (
                isinstance(field, CharField) and field.max_length > 100
            )
            if wordy and field.name != "request_key":
                marker = Value(f"§{model.__name__}.{field.name}§")
                marked = Concat(F(field.name), marker, output_field=TextField())
                model.objects.filter(campaign=world.campaign).update(**{field.name: marked})
    everything = b"".join(body for _, _, body in Watch(world).seen.values())
    return set(re.findall(r"§(\w+\.\w+)§", everything.decode(errors="replace")))


@pytest.mark.full
def test_a_secret_action_changes_no_byte_that_a_player_gets(world):
    watch, secret = Watch(world), [chosen for chosen in moves(world) if chosen.secret]
    assert secret
    assert {("Pia", "get play"), ("Raf", "get home")} <= watch.seen.keys()
    assert (watch.seen["Pia", "poll"][0], watch.seen["Pia", "api poll"][0]) == (204, 304)
    assert watch.seen[SCREEN, "screen poll"][0] == 204
    assert leaks(watch, [chosen for chosen in secret if not chosen.on_screen]) == {}
    moved = leaks(watch, [chosen for chosen in secret if chosen.on_screen])
    assert moved.keys() <= {"get screen", "screen poll"}


@pytest.mark.full
def test_every_action_that_journals_a_secret_has_a_secret_move(world):
    assert unwatched(world, moves()) == set()


@pytest.mark.full
def test_an_undone_action_leaves_no_trace_for_a_player(world):
    watch, random = Watch(world), Random(1)
    for chosen in moves(world):
        if chosen.action.undoable:
            for entry in some_entries(world, chosen, random, 1):
                undo(world.gm.actor, entry=entry.key)
    assert watch.moved() == set()


def test_no_secret_text_appears_in_anything_that_a_player_gets(world):
    shown = fields_shown(world)
    assert "Character.name" in shown
    assert shown <= PLAYERS_MAY_READ, "If players may read these, add them to PLAYERS_MAY_READ."


@pytest.mark.full
def test_a_player_gets_nothing_of_the_other_players_character(world):
    hers = Character.objects.get(player=world.player.seat)
    seen = Watch(world).seen
    assert hers.key.encode() in seen["Pia", "get api:me"][2]
    # A comrade's name is in his wiki, where her key is the address of that page and nothing more.
    known = KnownSubject.objects.filter(character__player=world.other_player.seat, subject=hers.id)
    key = hers.key
    page = rf'(wiki/|wiki-page-){key}|"id":"{key}","name":"[^"]*","kind":"character"'.encode()
    for (name, route), (_, _, body) in seen.items():
        if name == "Raf":
            assert key.encode() not in (re.sub(page, b"", body) if known else body), route


@pytest.mark.full
@pytest.mark.parametrize("built", ["salt-road"], indirect=True, scope="package")
class TestAPlantedLeakIsCaught:
    """Each of these breaks the promise in a way of its own, to show that the checks can fail."""

    def of_a_deed(self, world):
        deed = next(m for m in moves(world) if m.action is record_deed)
        return leaks(Watch(world), [deed]).keys()

    def plant(self, monkeypatch, hook, added):
        monkeypatch.setattr(hook, "_added", [*hook, added])

    def test_in_the_feed(self, world, monkeypatch):
        hers = Character.objects.get(player=world.player.seat)
        self.plant(monkeypatch, BEFORE_ACTION, lambda work: work.save(notice(work, hers.id, "Hm.")))
        assert self.of_a_deed(world) >= {"get play", "get api:me", "poll", "api poll"}

    def test_in_nothing_but_the_timing_of_a_refresh(self, world, monkeypatch):
        monkeypatch.setattr(View, "frame_digest", lambda view: str(view.campaign.serial))
        assert self.of_a_deed(world) >= {"poll", "api poll"}

    def test_in_a_header(self, world, monkeypatch):
        counted = property(lambda call: {"X-Total": Deed.objects.count()})
        monkeypatch.setattr(CampaignEndpoint, "default_response_headers", counted)
        assert self.of_a_deed(world) >= {"get api:me", "api poll"}

    def test_in_the_answer_to_a_players_own_action(self, world, monkeypatch):
        honest = apply_points.service

        def numbered(work, **arguments):
            return {**honest(work, **arguments), "number": work.entry.serial}

        monkeypatch.setitem(vars(apply_points), "service", numbered)
        assert "post api:apply-renown-points" in self.of_a_deed(world)

    def test_in_a_section_that_reads_secret_text(self, world, monkeypatch):
        section = TableSection(
            name="gossip",
            shape=list[str],
            template="shared/pager.html",
            watches=(Deed,),
            project=lambda campaign: sorted(Deed.objects.values_list("note", flat=True)),
        )
        self.plant(monkeypatch, SECTIONS, section)
        assert fields_shown(world) - PLAYERS_MAY_READ == {"Deed.note"}

    def test_on_the_table_screen(self, world, monkeypatch):
        part = ScreenPart(
            name="gossip", template="shared/pager.html", project=lambda _: Deed.objects.count()
        )
        self.plant(monkeypatch, SCREEN_PARTS, part)
        assert self.of_a_deed(world) == {"get screen", "screen poll"}

    def test_by_a_secret_action_that_nobody_declared(self, world):
        declared = [replace(m, secret=m.action is not record_deed) for m in moves()]
        assert unwatched(world, declared) == {record_deed.kind}
