"""Plays on both samples, then keeps the database and what it answered, for later releases to match.

Run it once for each released database format, in a checkout of that release:

    TABLEKEEP_DATA=/tmp/empty .venv/bin/python -m tests.released.record tests/released/database-N
"""

import gzip
import json
import subprocess
import sys
from pathlib import Path

from campaign.ops.launcher import cli

PASSWORD = "salt and lanterns"


def play():
    from campaign.core.campaigns.models import Campaign
    from campaign.core.jobs.queue import run_due, waiting
    from campaign.core.journal.models import Entry
    from campaign.core.journal.services import undo
    from campaign.world.story.services import end_act
    from tests.promises.world import SAMPLES, World
    from worgav.hibernation.vigils import settle

    worlds = {name: World(build) for name, build in SAMPLES.items()}
    for world in worlds.values():
        slip = world.add("locations", "A slip of the pen")
        world.edit("locations", slip, gm_notes="Undone, so no trace of this is left.")
        for entry in Entry.objects.filter(campaign=world.campaign).order_by("-serial")[:2]:
            undo(world.gm.actor, entry=entry.key)
    end_act(worlds["salt-road"].gm.actor)
    run_due(waiting(worlds["salt-road"].campaign))
    settle(worlds["worgav"].campaign.id)
    for world in worlds.values():
        world.campaign = Campaign.objects.get(id=world.campaign.id)
    return worlds


def answers(world):
    """Each person's token, and what each call that reads answered them."""
    from tests.promises.routes import CAMPAIGN_ROUTES, reachable

    calls = [route for route in CAMPAIGN_ROUTES if route.is_api]
    paths = [path for route, path in reachable(world, calls) if hasattr(route.view.cls, "get")]
    people = {}
    for role in ("gm", "co_gm", "player", "other_player"):
        person = getattr(world, role)
        person.user.set_password(PASSWORD)
        person.user.save()
        client = person.api.client
        heard = {path: client.get(path) for path in paths if role != "co_gm"}
        people[role] = {
            "account": person.user.username,
            "token": client.defaults["HTTP_AUTHORIZATION"].removeprefix("Bearer "),
            "refused": [path for path, answer in heard.items() if answer.status_code == 404],
            "answers": {
                path: answer.json()
                for path, answer in heard.items()
                if answer.status_code == 200 and answer["Content-Type"] == "application/json"
            },
        }
    return {"campaign": world.campaign.id, "people": people}


def record(folder):
    servers = cli.set_up()
    from django.test import Client
    from django.test.utils import setup_test_environment
    from django.utils import timezone

    from campaign.ops.launcher import schema

    def keep(name, value):
        text = json.dumps(value, indent=1, ensure_ascii=False)
        (folder / f"{name}.json.gz").write_bytes(gzip.compress(text.encode(), mtime=0))

    setup_test_environment()
    with servers.running():
        schema.migrate(servers)
        samples = {name: answers(world) for name, world in play().items()}
        keep("answers", {"at": timezone.now().isoformat(), "password": PASSWORD, **samples})
        keep("openapi", Client().get("/api/v1/schema/").json())
    program = Path(sys.executable).with_name("tablekeep")
    environment = {"TABLEKEEP_DATA": str(servers.folder.path)}
    subprocess.check_call([program, "backup", folder / "backup.dump"], env=environment)


if __name__ == "__main__":
    record(Path(sys.argv[1]).resolve())
