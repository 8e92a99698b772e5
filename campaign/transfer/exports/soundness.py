"""What only shows once all of a file's rows are in. Each check refuses, or passes in silence."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import islice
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
from campaign.core.journal.unit_of_work import check_fields, validate
from campaign.core.players.projection import project
from campaign.core.players.sections import CharacterSection, sections_of
from campaign.core.refusals import Invalid
from campaign.core.rows.models import GameRow
from campaign.core.rows.storing import store
from campaign.transfer.exports.loading import Nonsense
from campaign.transfer.exports.tables import tables
from rules.steps import Illegal

BATCH = 1_000
# A section's query may have a part for each character.
TABLEFUL = 50
REAL_TIME = datetime(1970, 1, 1, tzinfo=UTC), datetime(3000, 1, 1, tzinfo=UTC)

# For what a feature's rows must agree on among themselves. Each refuses with `Invalid`.
CROSS_CHECKS = Hook[[Campaign]]()


def check(campaign: Campaign) -> None:
    connection.check_constraints()
    with _reading("campaign"):
        check_fields(campaign, exclude=set())
    _check_seats(campaign)
    _check_journal(campaign)
    _check_keys(campaign)
    if Job.objects.filter(campaign=campaign).exclude(kind__in=JOB_KINDS).exists():
        raise Nonsense("background work", "there is no such kind of job.")
    for table in tables().values():
        if issubclass(table.model, GameRow):
            with _reading(table.model._meta.verbose_name):
                _check_rows(campaign, table.model)
                _check_kinds(campaign, table.model)
    with _reading("set of rows"):
        CROSS_CHECKS(campaign)
    with _reading("page for players"):
        _project_everybody(campaign)


@contextmanager
def _reading(what: object) -> Iterator[None]:
    """The rules take what is stored on trust, and fail in ways of their own on what is not."""
    try:
        yield
    except (Invalid, Illegal) as fault:
        raise Nonsense(what, ": ".join(filter(None, [fault.field, fault.message]))) from fault
    except (
        ArithmeticError,
        AttributeError,
        LookupError,
        StopIteration,
        TypeError,
        ValueError,
    ) as fault:
        raise Nonsense(what, "the rules cannot read it.") from fault


def _check_seats(campaign: Campaign) -> None:
    seats = Seat.objects.filter(campaign=campaign)
    if list(seats.filter(is_owner=True).values_list("role", flat=True)) != [Role.GM]:
        raise Nonsense("list of members", "a campaign has one GM of its own.")
    if seats.filter(name="").exists():
        raise Nonsense("list of members", "somebody has no name.")


def _check_journal(campaign: Campaign) -> None:
    idle_undo = Q(kind=UNDO, undone_by=None, undid=None)
    misdated = ~Q(at__range=REAL_TIME) | Q(act_number__gt=campaign.serial)
    entries = Entry.objects.filter(campaign=campaign)
    its_entry = entries.filter(id=OuterRef("entry"), serial=OuterRef("serial"))
    astray = Touch.objects.filter(~Exists(its_entry), entry__id__startswith=campaign.id)
    if entries.filter(misdated | idle_undo).exists() or astray.exists():
        raise Nonsense("journal", "its entries are out of order.")


def _check_keys(campaign: Campaign) -> None:
    """In the tables and the journal alike. The database does it, as there may be millions."""
    stored = " UNION ALL ".join(
        f"SELECT id, '{label}' FROM {table.model._meta.db_table} WHERE campaign_id = %(campaign)s"
        for label, table in tables().items()
        if issubclass(table.model, GameRow)
    )
    imaged = f"""
        SELECT "row" AS id, model FROM {Touch._meta.db_table}
        WHERE entry_id LIKE %(ids)s AND use = {Use.WROTE.value}
    """
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT 1 FROM ({imaged} UNION ALL {stored}) kinds"
            " GROUP BY id HAVING min(model) <> max(model) LIMIT 1",
            {"campaign": campaign.id, "ids": f"{campaign.id}%"},
        )
        if cursor.fetchone():
            raise Nonsense("list of rows", "one key stands for two kinds of row.")


def _check_rows(campaign: Campaign, model: type[GameRow]) -> None:
    """As any write is checked. That also works out what a row derives, such as its folded name."""
    for batch in _batches(model.objects.filter(campaign=campaign).iterator(BATCH), BATCH):
        as_read = [dict(vars(row)) for row in batch]
        validate(model, batch)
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
    """Once a player is invited back, every write has to work out what they see."""
    project(campaign, Seat.objects.get(campaign=campaign, is_owner=True)).digests()
    characters = Character.objects.filter(campaign=campaign, archived=False)
    sections = [each for each in sections_of(campaign) if isinstance(each, CharacterSection)]
    for batch in _batches(characters.values_list("id", flat=True), TABLEFUL):
        for section in sections:
            orjson.dumps(section.project(campaign, batch))


def _batches(things: Iterable[Any], size: int) -> Iterator[list[Any]]:
    rest = iter(things)
    while batch := list(islice(rest, size)):
        yield batch
