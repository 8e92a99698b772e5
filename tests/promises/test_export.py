"""An export holds all of a campaign, and a campaign restored from it exports the same again."""

import json
from contextlib import suppress
from itertools import takewhile
from random import Random

import pytest
from django.apps import apps
from django.db import transaction
from django.db.models import JSONField

from campaign.core.campaigns.models import Seat
from campaign.core.characters.models import Character
from campaign.core.journal.models import Entry
from campaign.core.journal.services import resting_on, undo
from campaign.core.players.projection import project
from campaign.core.refusals import Refusal
from campaign.transfer.exports.exporting import export
from campaign.transfer.exports.tables import tables
from tests.exports import as_before_its_restore, content, pictures_in, restored
from tests.promises.moves import NothingToPick, moves, some_entries
from tests.promises.routes import reachable
from tests.promises.world import World

# Leaving something out is a decision, so each is named here.
MODELS_LEFT_OUT = {
    "campaign.blob",  # files of their own, beside the rows
    "campaign.delivery",
    "campaign.draft",
    "campaign.fact",
    "campaign.heartbeat",
    "campaign.invite",
    "campaign.knowledgedigest",
    "campaign.knownsubject",
    "campaign.looked",
    "campaign.membership",
    "campaign.milestone",
    "campaign.opening",
    "campaign.screenlink",
    "campaign.searchentry",
    "campaign.seen",
    "campaign.subject",
    "campaign.token",
    "campaign.unread",
    "campaign.user",
    "campaign.webhook",
    "worgav.command",
    "worgav.presence",
}
FIELDS_LEFT_OUT = {
    "campaign.campaign": {"id", "created_at", "deleted_at"},
    "campaign.entry": {"request_key"},
    "campaign.job": {"id", "attempts", "failed"},
    "campaign.playernote": {"kept_for"},
    "campaign.seat": {"user", "digests"},
    "campaign.touch": {"id"},
    "worgav.vigil": {"since", "changed_at", "failed_at", "request_key", "entry"},
}
OURS = [m for m in apps.get_models() if m._meta.app_label in ("campaign", "standing", "worgav")]


def play(world):
    """Every move, so that the file has every kind of row and image. Gives them, latest first."""
    random, start = Random(3), Entry.objects.filter(campaign=world.campaign).latest("serial")
    for chosen in moves(world):
        if chosen.action.undoable:
            # An earlier move may have left no room for what this one needs.
            with suppress(Refusal, NothingToPick), transaction.atomic():
                chosen.given(world)
                list(some_entries(world, chosen, random, 1, tries=3))
    later = Entry.objects.filter(campaign=world.campaign, serial__gt=start.serial)
    return list(later.order_by("-serial"))


def game_rows(table):
    return {
        key[12:]: row.replace(table.campaign.id, "") for key, row in World.snapshot(table).items()
    }


def test_every_model_and_field_is_exported_or_listed_as_left_out():
    assert {model._meta.label_lower for model in OURS} - tables().keys() == MODELS_LEFT_OUT
    for label, table in tables().items():
        meta = table.model._meta
        absent = {f.name for f in [*meta.fields, *meta.many_to_many] if f not in table.fields}
        assert absent - {"campaign"} == FIELDS_LEFT_OUT.get(label, set()), label


def test_what_is_exported_refers_only_to_what_is_exported_and_says_what_its_json_holds():
    for table in tables().values():
        for field in table.fields:
            if field.is_relation:
                # A subject has the id of the row behind it, and is made again from that.
                label = field.related_model._meta.label_lower
                assert label in tables() or label == "campaign.subject", field
            if isinstance(field, JSONField):
                assert field.name in table.model.shapes, f"{field} needs a line in `shapes`"


@pytest.mark.full
def test_a_played_campaign_is_restored_whole_and_undo_works_as_it_would_have(world):
    played = play(world)
    file = export(world.campaign)
    copy = restored(file)

    exported = content(file)
    again = export(copy.campaign)
    assert as_before_its_restore(again) == exported
    assert pictures_in(again) == pictures_in(file)
    assert game_rows(copy) == game_rows(world)
    for entry in exported["campaign.entry"]:
        del entry["inputs"]
    assert world.campaign.id not in json.dumps(exported), "an id is stored as text: store a key"

    assert played[0].can_undo
    for table in (world, copy):
        for made in takewhile(lambda entry: entry.can_undo, played[:15]):
            entry = Entry.objects.get(id=table.campaign.id_of(made.key))
            assert resting_on(entry) == []
            undo(table.gm.actor, entry=entry.key)
    assert game_rows(copy) == game_rows(world)


@pytest.mark.full
def test_every_page_of_a_restored_campaign_opens_and_each_character_knows_the_same(world):
    copy = restored(export(world.campaign))
    for route, path in reachable(world):
        if not route.for_players:
            response = route.call(copy.gm, "get", path.replace(world.campaign.id, copy.campaign.id))
            assert response.status_code < 500, route.name

    assert Seat.objects.get(campaign=copy.campaign, user__isnull=False) == copy.gm.seat
    for character in Character.objects.filter(player__in=[each.seat for each in world.players]):
        twin = Character.objects.get(id=copy.campaign.id_of(character.key))
        assert project(copy.campaign, twin).values == project(world.campaign, character).values
