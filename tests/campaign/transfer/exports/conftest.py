import pytest
from django.db import connection, transaction

from campaign.core.campaigns.models import Campaign
from campaign.transfer.exports.exporting import export
from tests.campaign.transfer.exports.mystery import tell_mystery
from tests.exports import pictures_in, upload
from tests.table import furnished


@pytest.fixture(scope="module")
def played(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), transaction.atomic():
        table = furnished()
        table.change(table.mara, table.ferrymen, points=650)
        table.award = table.change(table.mara, table.ferrymen, points=650)
        tell_mystery(table)
        table.file = export(table.campaign)
        table.pictures = pictures_in(table.file)
        assert table.gm.api
        connection.check_constraints()
        yield table
        transaction.set_rollback(True)


@pytest.fixture
def refusal(played, db):
    """What the API says of a file, having made sure that it left nothing behind."""

    def send(file):
        response = upload(played.gm.api, file)
        assert response.status_code == 400
        assert Campaign.objects.count() == 1
        (problem,) = response.json()["errors"]
        assert problem["field"] == "file"
        return problem["message"]

    return send
