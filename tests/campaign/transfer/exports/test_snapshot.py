"""An export is of one moment, and holds up no write."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from campaign.transfer.exports import exporting
from campaign.world.pictures.services import erase_picture
from tests.campaign.world.pictures.files import add
from tests.exports import content, pictures_in
from tests.table import furnished


@pytest.mark.django_db(transaction=True)
def test_what_is_written_during_an_export_is_saved_and_is_not_in_it(monkeypatch):
    table = furnished()
    face = add(table, table.pike)
    before, query = exporting.export(table.campaign), exporting._query

    def play():
        try:
            erase_picture(table.gm.actor, key=face)
            table.change(table.mara, table.ferrymen, points=650)
        finally:
            connection.close()

    def after_playing(of):
        if of.label == "campaign.entry":
            other = ThreadPoolExecutor(1)
            other.submit(play).result(timeout=60)
        return query(of)

    monkeypatch.setattr(exporting, "_query", after_playing)
    during = exporting.export(table.campaign)
    assert (content(during), pictures_in(during)) == (content(before), pictures_in(before))
    assert table.standing(table.mara, table.ferrymen) == "Neutral 650"
