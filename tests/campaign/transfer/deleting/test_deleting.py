from datetime import timedelta

import pytest
import time_machine
from django.db import connection

from campaign.core.campaigns.models import Campaign, Role
from campaign.core.jobs.tasks import sweep
from campaign.core.journal.models import Touch
from campaign.core.refusals import NotFound
from campaign.people.invites.models import Invite
from campaign.people.invites.services import create_invite
from campaign.transfer.deleting.services import delete_campaign, take_back
from campaign.transfer.deleting.tasks import purge_deleted
from campaign.transfer.exports.exporting import export
from campaign.world.pictures.models import Blob
from campaign.world.story.services import end_act
from tests.campaign.world.pictures.files import add
from tests.exports import content, restored
from tests.table import refused


def delete(table):
    delete_campaign(table.gm.seat, name=table.campaign.name)


def take_back_path(table):
    return f"/campaigns/deleted/{table.campaign.id}/take-back/"


def test_only_its_own_gm_deletes_a_campaign_and_only_by_its_name(table):
    cole = table.sit("Cole", role=Role.GM)
    assert refused(table.gm.api.post("delete/", name="The Salt")) == "name"
    assert cole.api.post("delete/", name="The Salt Road").status_code == 403
    assert cole.web.post(table.url("delete"), {"name": "The Salt Road"}).status_code == 400
    assert table.player.api.get("me/").status_code == 200
    assert table.gm.api.post("delete/", name=" the salt road").status_code == 204


def test_a_deleted_campaign_is_hidden_from_everybody_until_it_is_taken_back(table):
    create_invite(table.gm.actor)
    code, limited = Invite.objects.get().code, table.gm.token(campaign=table.campaign)
    before = content(export(table.campaign))
    delete(table)

    for person in (table.gm, table.player):
        assert person.api.get("me/").status_code == 404
        assert person.web.get(table.url("play")).status_code == 404
        assert person.api.rows("/campaigns/") == []
        assert table.campaign.id not in person.web.get("/").text
    assert limited.get("characters/").status_code == 404
    assert limited.rows("/campaigns/deleted/") == table.player.api.rows("/campaigns/deleted/") == []
    assert table.stranger.api.post(f"/invites/{code}/accept/").status_code == 404
    assert (
        refused(table.gm.api.post("/tokens/", name="N", campaign=table.campaign.id)) == "campaign"
    )
    with pytest.raises(NotFound):
        table.add("characters", "Wren")
    for person in (table.player, table.stranger):
        assert person.api.post(take_back_path(table)).status_code == 404
    assert limited.post(take_back_path(table)).status_code == 403

    assert [row["name"] for row in table.gm.api.rows("/campaigns/deleted/")] == ["The Salt Road"]
    assert table.gm.api.post(take_back_path(table)).status_code == 200
    assert content(export(table.campaign)) == before
    assert table.player.api.get("me/").status_code == limited.get("characters/").status_code == 200


def test_its_jobs_wait(table):
    review = end_act(table.gm.actor).result["review"]
    delete(table)
    sweep()
    take_back(table.gm.user, table.campaign.id)
    assert table.gm.api.get(f"reviews/{review}/").json()["status"] == "preparing"
    sweep()
    assert table.gm.api.get(f"reviews/{review}/").json()["status"] == "draft"


def test_it_is_erased_after_thirty_days_and_nothing_else_is(table):
    create_invite(table.gm.actor)
    add(table, table.pike)
    copy = restored(export(table.campaign))
    kept = content(export(copy.campaign))
    delete(table)
    with time_machine.travel(timedelta(days=29, hours=23)):
        purge_deleted()
        assert len(table.gm.api.rows("/campaigns/deleted/")) == 1
    with time_machine.travel(timedelta(days=30, minutes=1)):
        assert table.gm.api.rows("/campaigns/deleted/") == []
        assert table.gm.api.post(take_back_path(table)).status_code == 404
        purge_deleted()
    connection.check_constraints()
    assert Campaign.objects.get() == Blob.objects.get().campaign == copy.campaign
    assert Touch.objects.count() == len(kept["campaign.touch"])
    assert content(export(copy.campaign)) == kept
