"""Builds a test's campaign once, and gives each later test a copy of its rows and objects."""

import pickle
from functools import cache, wraps
from hashlib import sha256
from io import BytesIO

from django.apps import apps
from django.db import connection, transaction
from django.db.models import AutoField
from django.test import Client

from tests.chance import seeded_dice

# Django fills these in itself, and no test changes them.
LEFT_ALONE = {"auth_permission", "django_content_type"}


def planned_once(sql):
    """The rows of a query over many tables, which takes longer to plan than to run."""
    name = f"query_{sha256(sql.encode()).hexdigest()[:16]}"
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM pg_prepared_statements WHERE name = %s", [name])
        if not cursor.fetchone():
            cursor.execute(f"PREPARE {name} AS {sql}")
        cursor.execute(f"EXECUTE {name}")
        return cursor.fetchall()


@cache
def _tables():
    models = apps.get_models(include_auto_created=True)
    return {m._meta.db_table: m for m in models if m._meta.db_table not in LEFT_ALONE}


def every_row():
    """Each row in the database, as its table and its text."""
    return planned_once(" UNION ALL ".join(f"SELECT '{t}', r::text FROM {t} r" for t in _tables()))


def _by_table(rows, but):
    found, left_out = {}, set(but)
    for table, text in rows:
        if (table, text) not in left_out:
            found.setdefault(table, []).append(text)
    return found


def replace_rows(old, new):
    # As a replica, PostgreSQL neither checks foreign keys nor cascades along them.
    statements, values = ["SET LOCAL session_replication_role = replica"], []
    for table, texts in _by_table(old, but=new).items():
        statements.append(f"DELETE FROM {table} r WHERE r::text = ANY(%s)")
        values.append(texts)
    for table, texts in _by_table(new, but=old).items():
        statements.append(f"INSERT INTO {table} SELECT * FROM unnest(%s::text[]::{table}[])")
        values.append(texts)
        # Another process may have numbered these rows.
        if isinstance(pk := _tables()[table]._meta.pk, AutoField):
            sequence = f"pg_get_serial_sequence('{table}', '{pk.column}')"
            highest = f"greatest(max({pk.column}), nextval({sequence}))"
            statements.append(f"SELECT setval({sequence}, {highest}) FROM {table}")
    statements.append("SET LOCAL session_replication_role = origin")
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(";".join(statements), values)


def _client(defaults, cookies):
    client = Client(**defaults)
    client.cookies = cookies
    return client


class Template:
    """What `build(*given)` leaves: the rows, its result, and the attributes of what it is given."""

    def __init__(self, build, *given):
        class Pickler(pickle.Pickler):
            def persistent_id(self, thing):
                return next((place for place, each in enumerate(given) if each is thing), None)

            def reducer_override(self, thing):
                if isinstance(thing, Client):
                    return _client, (thing.defaults, thing.cookies)
                return NotImplemented

        # With dice of its own, or the first test would roll differently from the later ones.
        with transaction.atomic(), seeded_dice():
            result = build(*given)
        file = BytesIO()
        Pickler(file).dump((result, [vars(each) for each in given]))
        self.rows, self.pickled = every_row(), file.getvalue()

    def copy(self, *given):
        """Replace what is in the database with these rows, and give a copy of the result."""
        replace_rows(every_row(), self.rows)
        unpickler = pickle.Unpickler(BytesIO(self.pickled))
        unpickler.persistent_load = given.__getitem__
        result, attributes = unpickler.load()
        for each, own in zip(given, attributes, strict=True):
            vars(each).update(own)
        return result


def built_once(build):
    """For a fixture that only adds to the database and to the objects that it is given.

    It runs once for each state of the database that it starts from. So the times in its rows may
    be minutes old.
    """
    templates = {}

    @wraps(build)
    def fixture(**fixtures):
        # `db` is None, and a row's key is a string.
        given = [each for each in fixtures.values() if hasattr(each, "__dict__")]
        start = frozenset(every_row())
        if start not in templates:
            templates[start] = Template(lambda *_: build(**fixtures), *given)
        return templates[start].copy(*given)

    return fixture
