"""A player never reads a true name that their character has not been told."""

import json
import re
from contextlib import suppress
from itertools import batched
from random import Random

import pytest
from django.db import transaction
from django.db.models import F, TextField, Value
from django.db.models.functions import Concat

from campaign.core.characters.models import Character
from campaign.core.journal.actions import BEFORE_ACTION
from campaign.core.journal.for_players import notice
from campaign.core.lists.listing import listing_of
from campaign.core.refusals import Refusal
from campaign.core.rows.markdown import is_markdown
from campaign.core.subject_index.rows import subject_models
from campaign.world.cast.models import CastMember
from tests.promises.moves import moves
from tests.promises.watch import SCREEN, Watch
from tests.promises.world import GAME_MODELS, rolled_back

TRUE_NAME = re.compile(r"truename(\w{12})", re.IGNORECASE)
MOVES_AT_ONCE = 30


def subjects(world):
    rows = (model.objects.filter(campaign=world.campaign) for model in subject_models())
    return [row for some in rows for row in some.order_by("serial")]


def rename(world, rows, disguised=True):
    """Each true name holds its subject's key, so a failure says whose it is."""
    for row in rows:
        disguise = {"known_as": f"Stranger {row.serial}"} if disguised else {}
        world.edit(listing_of(row).slug, row.key, name=f"Truename{row.key}", **disguise)


def link_every_text(world):
    link = Value(" [[Truenameinsidealinks|a hooded man]]")
    for model in GAME_MODELS:
        for field in filter(is_markdown, model._meta.fields):
            written = model.objects.filter(campaign=world.campaign).exclude(**{field.name: ""})
            written.update(**{field.name: Concat(F(field.name), link, output_field=TextField())})


def true_names_in(text, person):
    """Each with the words around it. A player has the true names of their own characters."""
    own = {row.key for row in Character.objects.filter(player=person.seat)} if person else ()
    found = (match for match in TRUE_NAME.finditer(text) if match[1] not in own)
    return [text[max(match.start() - 60, 0) : match.end() + 20] for match in found]


def true_names_shown(watch):
    people = {person.seat.name: person for person in watch.world.players} | {SCREEN: None}
    return {
        (name, route): found[0]
        for (name, route), (_, headers, body) in watch.look().items()
        if (found := true_names_in(f"{headers} {body.decode(errors='replace')}", people[name]))
    }


def drawn(world, chosen, random, tries):
    """The move's arguments, less any that would tell a true name on purpose."""
    for _ in range(tries):
        arguments = chosen.arguments(world, random)
        if arguments is not None and "known_as" not in arguments.get("values", {}):
            yield arguments | ({"true_name": False} if "true_name" in arguments else {})


def answers_to(person, world, chosen, random):
    """What a player is told when they try a move themselves, be it a result or a refusal."""
    for arguments in drawn(world, chosen, random, 4):
        try:
            entry = chosen.action(person.actor, **arguments)
        except Refusal as refusal:
            yield refusal.message
        else:
            yield json.dumps([entry.for_player, entry.result], default=str)


def leaks(world, tried):
    watch, random, found, made = Watch(world), Random(0), {}, 0
    for some in batched(tried, MOVES_AT_ONCE, strict=False):
        with rolled_back():
            # These find the sample's rows by their names.
            for chosen in some:
                with suppress(Refusal), transaction.atomic():
                    chosen.given(world)
            rename(world, subjects(world))
            link_every_text(world)
            for chosen in some:
                for person in world.players if chosen.action.for_players else ():
                    with rolled_back():
                        told = " ".join(answers_to(person, world, chosen, random))
                    if names := true_names_in(told, person):
                        found[person.seat.name, chosen.name] = names[0]
                made += any(chosen.make(world, each) for each in drawn(world, chosen, random, 12))
            found |= true_names_shown(watch)
    # An earlier move may be in a later one's way.
    assert made > 0.75 * len(tried)
    return found


@pytest.mark.full
def test_no_move_shows_a_player_a_true_name(world):
    assert leaks(world, moves(world)) == {}


@pytest.mark.full
@pytest.mark.parametrize("disguised", [False, True], ids=["renamed", "disguised"])
def test_renaming_everything_changes_no_byte_that_a_player_gets(world, disguised):
    watch = Watch(world)
    hers = Character.objects.get(player=world.player.seat)
    rename(world, [row for row in subjects(world) if row != hers], disguised)
    now = watch.look()
    moved = {call for call, answer in now.items() if answer != watch.seen[call]}
    assert {route for name, route in moved if name in ("Pia", SCREEN)} == set()
    assert b"Truename" in now["Raf", "get play"][2]


@pytest.mark.full
@pytest.mark.parametrize("built", ["salt-road"], indirect=True, scope="package")
def test_a_planted_true_name_is_caught(world, monkeypatch):
    def gossip(work):
        hers = Character.objects.get(player=world.player.seat)
        about = CastMember.objects.filter(campaign=world.campaign).earliest("serial")
        if work.entry.kind == "purse.pay":
            work.save(notice(work, hers.id, f"{about} saw that."))

    monkeypatch.setattr(BEFORE_ACTION, "_added", [*BEFORE_ACTION, gossip])
    paying = [chosen for chosen in moves() if chosen.action.kind == "purse.pay"]
    assert leaks(world, paying).keys() >= {("Pia", "get play"), ("Pia", "get api:me")}
