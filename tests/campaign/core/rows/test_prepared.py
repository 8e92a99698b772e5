from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from campaign.core.rows.prepared import prepared
from campaign.world.cast.models import CastMember, Kind


def among(campaign, ids, kind, *, columns=()):
    rows = CastMember.objects.filter(campaign=campaign, id__in=ids, kind=kind, name__contains="")
    rows = rows.select_related("affiliation").order_by("serial")
    return rows.values_list(*columns) if columns else rows


quickly = prepared(among)


@pytest.mark.parametrize("columns", [(), ("name", "affiliation__name", "campaign__games")])
def test_it_gives_what_the_queryset_would_whatever_the_values(table, columns):
    cast = list(CastMember.objects.values_list("id", flat=True))
    for ids in ([], cast, set(cast[1:]), ["'}, \\ %s"]):
        for kind in Kind:
            asked = table.campaign, ids, kind
            assert quickly(*asked, columns=columns) == list(among(*asked, columns=columns))


def test_it_reads_the_database_each_time_and_joins_what_was_asked(table, count_queries):
    asked = table.campaign, [table.campaign.id_of(table.oda)], Kind.INDIVIDUAL
    (before,) = quickly(*asked)
    table.edit("affiliations", table.ferrymen, name="Boatmen")
    (after,) = quickly(*asked)

    names = []
    assert count_queries(lambda: names.extend(r.affiliation.name for r in (before, after))) == 0
    assert names == ["Ferrymen", "Boatmen"]


def test_each_thread_reads_through_its_own_connection(table):
    asked = table.campaign, [table.campaign.id_of(table.oda)], Kind.INDIVIDUAL

    def elsewhere():
        try:
            return quickly(*asked)
        finally:
            connection.close()

    assert len(quickly(*asked)) == 1
    # The test's rows are not committed, so no other connection can see them.
    assert ThreadPoolExecutor().submit(elsewhere).result() == []
