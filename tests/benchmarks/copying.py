"""Copies of a campaign's own rows: thousands through Python, and millions inside PostgreSQL."""

from contextlib import contextmanager
from copy import copy
from itertools import batched
from random import Random

from django.db import connection, transaction

from campaign.core.campaigns.models import Campaign, Seat
from campaign.core.characters.queries import party
from campaign.core.journal.models import Entry, Touch, Use
from campaign.core.players.projection import refresh_digests
from campaign.core.rebuilding import REBUILD, REBUILD_FIRST
from campaign.core.rows.keys import KEY_LENGTH
from campaign.core.rows.snapshots import snapshot_fields
from campaign.core.rows.storing import store
from campaign.world.search.models import SearchEntry
from tests.benchmarks.sizes import LARGE, PARTY, SHAPES

SYLLABLES = [start + end for start in "bdfgklmnrst" for end in ("al", "en", "or")]


def sql(query, values=None):
    with connection.cursor() as cursor:
        cursor.execute(query, values)
        return cursor.rowcount


def store_all(rows):
    for some in batched(rows, 5_000, strict=False):
        store(type(some[0]), some)


class Copier:
    """Grows a sample campaign. A subclass says how, in `add`; a copy's key comes of its serial."""

    def __init__(self, world, seed, shape=SHAPES["usual"]):
        self.world, self.campaign, self.shape = world, world.campaign, shape
        self.random, self.names = Random(seed), set()
        while party(self.campaign).count() < PARTY:
            world.sit(self.name(), self.recruit())
        self.party = list(party(self.campaign))
        self.campaign.refresh_from_db()
        # Rows up to this serial are the sample's own.
        self.sample_ends = self.campaign.serial

    def recruit(self):
        return self.world.add("characters", self.name())

    def grow(self, size=LARGE):
        """Add what it lacks of this size. It may then be grown further."""
        with self.adding():
            self.add(size)
            REBUILD_FIRST(self.campaign)
        with self.adding():
            self.index()
        # As on a server that has been running. It cannot be done inside a transaction.
        sql("ANALYZE" if connection.in_atomic_block else "VACUUM ANALYZE")
        Seat.objects.filter(campaign=self.campaign).update(digests={})
        refresh_digests(self.campaign, [])
        return self

    def index(self):
        """The copies went round the write path, so nothing has been worked out from them yet."""
        sql("ANALYZE")
        # Building a GIN index at the end is several times as quick as adding each row to it.
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT indexname, indexdef FROM pg_indexes"
                " WHERE tablename = %s AND indexdef LIKE '%%USING gin%%'",
                [SearchEntry._meta.db_table],
            )
            indexes = dict(cursor.fetchall())
        sql(f"DROP INDEX {', '.join(indexes)}")
        REBUILD(self.campaign)
        sql(f"SET LOCAL maintenance_work_mem = '1GB'; {'; '.join(indexes.values())}")

    @contextmanager
    def adding(self):
        with transaction.atomic():
            self.campaign.refresh_from_db()
            # Checking each reference would double the time. A restore of the result checks them.
            sql("SET LOCAL session_replication_role = replica; SET LOCAL work_mem = '256MB'")
            sql("SET LOCAL jit = off")
            yield
            sql("RESET session_replication_role; RESET work_mem; RESET jit")
            Campaign.objects.filter(id=self.campaign.id).update(serial=self.campaign.serial)

    def name(self):
        words = ("".join(self.random.sample(SYLLABLES, 3)).title() for _ in range(2))
        name = " ".join(words)
        if name in self.names:
            return self.name()
        self.names.add(name)
        return name

    def notes(self):
        """The texts of a described row, if the shape has long ones."""
        if not self.shape.notes:
            return {}
        words = self.random.choices(SYLLABLES, k=self.shape.notes // 4)
        return {"description": " ".join(words), "gm_notes": " ".join(reversed(words))}

    def rows(self, model, **filters):
        return model.objects.filter(campaign=self.campaign, **filters).order_by("serial")

    def samples(self, model, **filters):
        return list(self.rows(model, serial__lte=self.sample_ends, **filters))

    def lacking(self, model, wanted):
        return max(0, wanted - self.rows(model).count())

    def like(self, row, **fields):
        made = copy(row)
        self.campaign.serial += 1
        made.serial = self.campaign.serial
        made.id = self.campaign.id_of(f"{made.serial:0{KEY_LENGTH}x}")
        for name, value in fields.items():
            setattr(made, name, value)
        made.clean()
        return made

    def new(self, model, **fields):
        return self.like(model(campaign=self.campaign), **fields)

    def part_of(self, subject, part, **values):
        """A subject's description, GM notes or profile, which is a row of its own."""
        own = {"id": part.id_for(subject.id), "subject_id": subject.id}
        return self.new(part.model, **own, **part.fixed, **values)

    def reserve(self, count):
        """So many serials, as a range."""
        self.campaign.serial += count
        return range(self.campaign.serial - count + 1, self.campaign.serial + 1)

    def id_in_sql(self, serial):
        return f"'{self.campaign.id}' || lpad(to_hex({serial}), {KEY_LENGTH}, '0')"

    def pick_in_sql(self, count):
        """A seeded choice among 0 to `count - 1`, for the copy whose serial is `n`."""
        return f"abs(mod(hashint8extended(n, {self.random.randrange(2**31)}), {count}))"

    def anyone_in_sql(self):
        ids = ", ".join(f"'{character.id}'" for character in self.party)
        return f"(ARRAY[{ids}])[1 + {self.pick_in_sql(len(self.party))}]"

    def multiply(self, rows, count, **columns):
        """Copies of a few rows. `columns` are SQL, of the original `t` and the new serial `n`."""
        meta, serials = rows[0]._meta, self.reserve(count)
        values = {field.column: f't."{field.column}"' for field in meta.fields}
        values |= {"id": self.id_in_sql("n"), "serial": "n", **columns}
        sql(
            f"""INSERT INTO {meta.db_table} ({", ".join(f'"{name}"' for name in values)})
            WITH t AS MATERIALIZED (
                SELECT row_number() OVER (ORDER BY serial) - 1 AS choice, * FROM {meta.db_table}
                WHERE id = ANY(%s))
            SELECT {", ".join(values.values())}
            FROM generate_series({serials.start}::bigint, {serials.stop - 1}) n
            JOIN t ON choice = {self.pick_in_sql(len(rows))}""",
            [[row.id for row in rows]],
        )
        return serials

    def touch(self, first, model):
        """Each entry from this serial on wrote a row of the model, and read what that refers to."""
        fields = snapshot_fields(model)
        image = ", ".join(
            f"'{field.name}', "
            + (f"right({field.column}, {KEY_LENGTH})" if field.is_relation else f'"{field.column}"')
            for field in fields
        )
        read = [field.column for field in fields if field.is_relation and not field.null]
        choices = sql(
            f"""CREATE TEMPORARY TABLE touched AS
            SELECT row_number() OVER (ORDER BY serial) - 1 AS choice, id, {", ".join(read)},
                jsonb_build_object({image}) AS image
            FROM {model._meta.db_table} WHERE campaign_id = %s""",
            [self.campaign.id],
        )
        # A record names the entry that last acted on it.
        after = "jsonb_set(image, '{touched}', to_jsonb(n), false)"
        touches = [f"(id, {Use.WROTE}, '{model._meta.label_lower}', image, {after})"]
        touches += [f"({column}, {Use.READ}, '', NULL, NULL)" for column in read]
        sql(
            f"""ANALYZE touched;
            INSERT INTO {Touch._meta.db_table} (entry_id, serial, "row", use, model, before, after)
            SELECT {self.id_in_sql("n")}, n, touch.* FROM (
                SELECT serial AS n FROM {Entry._meta.db_table}
                WHERE campaign_id = '{self.campaign.id}' AND serial >= {first}) entries
            JOIN touched ON choice = {self.pick_in_sql(choices)},
            LATERAL (VALUES {", ".join(touches)}) touch;
            DROP TABLE touched"""
        )

    def entries_that_wrote(self, model, **filters):
        """The sample's entries that stand, and wrote a row of this model."""
        stand = self.samples(Entry, undone_by=None, request_key="", **filters)
        touches = Touch.objects.filter(entry__in=stand, model=model._meta.label_lower)
        wrote = set(touches.values_list("entry", flat=True))
        return [entry for entry in stand if entry.id in wrote]
