"""Checks that can run only after all of an export's rows are loaded. Each raises on failure."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import batched
from typing import Any

import orjson
from django.db import connection
from django.db.models import Exists, OuterRef, Q

from campaign.core.campaigns.models import Campaign, Role, Seat
from campaign.core.characters.models import Character
from campaign.core.hooks import Hook
from campaign.core.jobs.models import Job
from campaign.core.jobs.queue import JOB_KINDS
from campaign.core.journal.models import UNDO, Entry, Touch, Use
from campaign.core.journal.unit_of_work import check_fields, validate, validate_each
from campaign.core.players.projection import project
from campaign.core.players.sections import CharacterSection, sections_of
from campaign.core.rebuilding import REBUILD
from campaign.core.refusals import Invalid
from campaign.core.rows.models import GameRow
from campaign.core.rows.storing import store
from campaign.core.subjects.models import NestedRow
from campaign.transfer.exports import wiki_rows
from campaign.transfer.exports.files import BadData
from campaign.transfer.exports.tables import tables
from rules.steps import Illegal

BATCH = 1_000
# A section's query may have a part for each character.
CHARACTERS_AT_ONCE = 50
REAL_TIME = datetime(1970, 1, 1, tzinfo=UTC), datetime(3000, 1, 1, tzinfo=UTC)

# A feature adds a check here if its rows must agree with each other. It raises `Invalid`.
CROSS_CHECKS = Hook[[Campaign]]()


def check_and_index(campaign: Campaign) -> None:
    """The indexes are built from checked rows, and the last check reads them."""
    connection.check_constraints()
    with _reading("campaign"):
        check_fields(campaign, exclude=set())
    _check_seats(campaign)
    _check_journal(campaign)
    with _table_of_kinds(campaign):
        _check_keys()
        wiki_rows.check(campaign)
    if Job.objects.filter(campaign=campaign).exclude(kind__in=JOB_KINDS).exists():
        raise BadData("background work", "there is no such kind of job.")
    for table in tables().values():
        if issubclass(table.model, GameRow):
            with _reading(table.model._meta.verbose_name):
                _check_rows(campaign, table.model)
                _check_kinds(campaign, table.model)
    with _reading("set of rows"):
        CROSS_CHECKS(campaign)
    with _reading("wiki"):
        REBUILD(campaign)
    with _reading("page for players"):
        _project_everybody(campaign)


@contextmanager
def _reading(what: object) -> Iterator[None]:
    """Refuse the file if this block fails. The rules trust stored data, so errors vary."""
    try:
        yield
    except (Invalid, Illegal) as fault:
        raise BadData(what, ": ".join(filter(None, [fault.field, fault.message]))) from fault
    except (
        ArithmeticError,
        AttributeError,
        LookupError,
        StopIteration,
        TypeError,
        ValueError,
    ) as fault:
        raise BadData(what, "the rules cannot read it.") from fault


def _check_seats(campaign: Campaign) -> None:
    seats = Seat.objects.filter(campaign=campaign)
    if list(seats.filter(is_owner=True).values_list("role", flat=True)) != [Role.GM]:
        raise BadData("list of members", "it must have exactly one main GM.")
    if seats.filter(name="").exists():
        raise BadData("list of members", "somebody has no name.")


def _check_journal(campaign: Campaign) -> None:
    idle_undo = Q(kind=UNDO, undone_by=None, undid=None)
    misdated = ~Q(at__range=REAL_TIME) | Q(act_number__gt=campaign.serial)
    entries = Entry.objects.filter(campaign=campaign)
    its_entry = entries.filter(id=OuterRef("entry"), serial=OuterRef("serial"))
    astray = Touch.objects.filter(~Exists(its_entry), entry__id__startswith=campaign.id)
    if entries.filter(misdated | idle_undo).exists() or astray.exists():
        raise BadData("journal", "its entries are out of order.")


@contextmanager
def _table_of_kinds(campaign: Campaign) -> Iterator[None]:
    """Make `kinds`: the `id` and `model` of each game row that the campaign has or ever had."""
    stored = " UNION ALL ".join(
        f"SELECT id, '{label}' FROM {table.model._meta.db_table} WHERE campaign_id = %(campaign)s"
        for label, table in tables().items()
        if issubclass(table.model, GameRow)
    )
    snapshots = f"""
        SELECT DISTINCT "row" AS id, model FROM {Touch._meta.db_table}
        WHERE entry_id LIKE %(ids)s AND use = {Use.WROTE.value}
    """
    with connection.cursor() as cursor:
        cursor.execute(
            f"CREATE TEMPORARY TABLE kinds AS {snapshots} UNION ALL {stored}",
            {"campaign": campaign.id, "ids": f"{campaign.id}%"},
        )
        cursor.execute("ANALYZE kinds")
        yield
        # After a refusal, the rollback drops it.
        cursor.execute("DROP TABLE kinds")


def _check_keys() -> None:
    """Check that no key names two kinds of row. It is done in SQL, as there may be millions."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM kinds GROUP BY id HAVING min(model) <> max(model) LIMIT 1")
        if cursor.fetchone():
            raise BadData("list of rows", "one key stands for two kinds of row.")


def _check_rows(campaign: Campaign, model: type[GameRow]) -> None:
    """Validate rows as a write would. That also fills in derived fields, such as `folded`."""
    # Moving a page takes its children deeper than a save allows, and that must still restore.
    check_batch = validate_each if issubclass(model, NestedRow) else validate
    for batch in batched(
        model.objects.filter(campaign=campaign).iterator(BATCH), BATCH, strict=False
    ):
        as_read = [dict(vars(row)) for row in batch]
        check_batch(model, batch)
        store(model, [row for row, was in zip(batch, as_read, strict=True) if vars(row) != was])


def _check_kinds(campaign: Campaign, model: type[GameRow]) -> None:
    """A reference may be limited to one kind of row, as a member's is to an Affiliation."""
    references: list[Any] = [field for field in model._meta.fields if field.is_relation]
    for field in references:
        limit = field.get_limit_choices_to()
        if isinstance(limit, dict) and "kind" in limit:
            named = model.objects.filter(campaign=campaign).exclude(**{field.name: None})
            if named.exclude(**{f"{field.name}__kind": limit["kind"]}).exists():
                raise Invalid("It names the wrong kind of row.", field.name)


def _project_everybody(campaign: Campaign) -> None:
    """Check that players' pages can be computed, or every write would fail once one joined."""
    project(campaign, Seat.objects.get(campaign=campaign, is_owner=True)).digests()
    characters = Character.objects.filter(campaign=campaign, archived=False)
    sections = [each for each in sections_of(campaign) if isinstance(each, CharacterSection)]
    for batch in batched(characters.values_list("id", flat=True), CHARACTERS_AT_ONCE, strict=False):
        for section in sections:
            orjson.dumps(section.project(campaign, batch))
