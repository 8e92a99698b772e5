"""What a released Tablekeep stored opens whole, and answers as it did then."""

import json
import re

import pytest
from django.test import Client

from campaign.core.campaigns.models import Campaign, Seat
from campaign.core.journal.actions import Actor
from campaign.core.journal.models import UNDO, Entry
from campaign.core.journal.services import resting_on, undo
from campaign.core.players.projection import project
from campaign.core.refusals import Conflict
from campaign.core.rows.names import searchable
from campaign.world.knowledge.models import Fact, KnownSubject
from tests.people import sign_in, signed_in_as
from tests.promises.world import SAMPLES
from tests.released.comparing import (
    SUBJECTS,
    differences,
    with_snapshots_put_back,
    with_texts_put_back,
)
from tests.released.conftest import RELEASES, every_row, recorded
from tests.table import Api

# Worked out from the other rows, and free to change with the code that works them out.
DERIVED = {("campaign_seat", "digests")}
PLAYERS = ("player", "other_player")

samples = pytest.mark.parametrize("sample", SAMPLES)


def changed_answers(person, *, more_allowed):
    client = Api(person["token"]).client
    return [
        difference
        for path, answer in person["answers"].items()
        for difference in differences(
            answer, client.get(path).json(), more_allowed=more_allowed, at=path
        )
        # It strings the seat's digests together, so it moves when a section gains a field.
        if not difference.startswith(f"{path}.since ")
        # A digest of what the wiki shows them, which the next test reads.
        if not re.search(r"\.known is new: '[0-9a-f]{16}'$", difference)
        # The key by which a line links to its story. A test below checks where each leads.
        if not re.search(r"\.(standing|reputation)\.\d+\.id is new: '\w{12}'$", difference)
        # A setting, which says nothing of the story.
        if not difference.endswith(".may_tell is new: True")
    ]


def test_it_holds_what_an_upgrade_could_lose(upgraded):
    rows = upgraded.rows_as_released
    assert any(entry["undone_by_id"] for entry in rows["campaign_entry"].values())
    assert any(review["status"] == "draft" for review in rows["standing_review"].values())
    assert any(vigil["state"] == "hibernating" for vigil in rows["worgav_vigil"].values())


def test_every_value_is_intact(upgraded):
    now = every_row()
    texts = [(row["subject_id"], row["kind"], row["text"]) for row in now["campaign_text"].values()]
    for table in (table for table in now if table.partition("_")[2] in SUBJECTS):
        now[table] = {row["id"]: row for row in with_texts_put_back(now[table].values(), texts)}
    touches = with_snapshots_put_back(list(now["campaign_touch"].values()))
    now["campaign_touch"] = {touch["id"]: touch for touch in touches}
    for table, rows in upgraded.rows_as_released.items():
        for key, row in rows.items():
            kept = {name: value for name, value in row.items() if (table, name) not in DERIVED}
            if "searchable" in kept:
                # How a name is sorted and found, which the upgrade works out again.
                kept["searchable"] = searchable(row["name"])
            assert list(differences(kept, now[table].get(key), more_allowed=True)) == [], table


@samples
def test_each_password_signs_in(upgraded, sample):
    for person in upgraded.answers[sample]["people"].values():
        client = Client()
        sign_in(client, person["account"], upgraded.answers["password"])
        assert signed_in_as(client) == person["account"]


@samples
def test_the_gm_s_token_reads_what_it_read(upgraded, sample):
    gm = upgraded.answers[sample]["people"]["gm"]
    assert len(gm["answers"]) > 20
    assert changed_answers(gm, more_allowed=True) == []


@samples
@pytest.mark.parametrize("role", PLAYERS)
def test_a_player_sees_what_they_saw_and_no_more(upgraded, sample, role):
    player = upgraded.answers[sample]["people"][role]
    assert any(path.endswith("/me/") for path in player["answers"])
    assert changed_answers(player, more_allowed=False) == []
    client = Api(player["token"]).client
    assert {client.get(path).status_code for path in player["refused"]} == {404}


@pytest.mark.parametrize("role", PLAYERS)
def test_each_line_leads_to_a_story_under_the_name_that_they_had(upgraded, role):
    answers = upgraded.answers["salt-road"]
    api = Api(answers["people"][role]["token"], answers["campaign"])
    stories = [
        (line["name"], api.get(f"me/stories/{path}/{line['id']}/").json())
        for who in api.get("me/").json()["characters"]
        for section, path in [("standing", f"standing/{who['id']}"), ("reputation", "reputation")]
        for line in who[section]
    ]
    assert [name for name, story in stories if story["name"] != name] == []
    assert any(story["lines"] for _, story in stories)


def test_the_upgrade_reveals_nothing_but_the_names_that_players_had(upgraded):
    assert not Fact.objects.exists()
    assert not KnownSubject.objects.filter(revealed=True).exists()
    for role in PLAYERS:
        player = upgraded.answers["salt-road"]["people"][role]
        known = KnownSubject.objects.filter(character__player__user__username=player["account"])
        seen = json.dumps(player["answers"], ensure_ascii=False)
        assert known
        assert [row.name for row in known if row.name not in seen] == []


@samples
def test_old_entries_undo(upgraded, sample):
    campaign = Campaign.objects.get(id=upgraded.answers[sample]["campaign"])
    gm = Actor.of(Seat.objects.get(campaign=campaign, is_owner=True))
    standing = Entry.objects.filter(campaign=campaign, undoable=True, undone_by=None)
    entries, undone = list(standing.exclude(kind=UNDO).order_by("-serial")), 0
    for entry in entries:
        try:
            assert resting_on(entry) == []
        except Conflict:
            continue  # something that was never undoable rests on it
        undo(gm, entry=entry.key)
        undone += 1
    assert undone > len(entries) * 0.9
    campaign.refresh_from_db()
    for seat in Seat.objects.filter(campaign=campaign, user__isnull=False):
        assert seat.digests == project(campaign, seat).digests()


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_its_backup_is_restored_and_served(installation, release):
    restored = installation.run("restore", release / "backup.dump")
    assert restored.returncode == 0, restored.stderr
    installation.start()
    sample = recorded(release, "answers")["salt-road"]
    token = sample["people"]["player"]["token"]
    me = f"/api/v1/campaigns/{sample['campaign']}/me/"
    assert b"The Salt Road" in installation.get(me, Authorization=f"Bearer {token}").read()
