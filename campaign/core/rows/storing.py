"""Writing many rows at once."""

import json
from collections.abc import Sequence

from django.db import connection
from django.db.models import Model

_STORE = """
    INSERT INTO {table} ({columns})
    SELECT {columns} FROM json_populate_recordset(NULL::{table}, %s)
    ON CONFLICT (id) DO UPDATE SET ({columns}) = ({excluded})
"""


def store(model: type[Model], rows: Sequence[Model]) -> None:
    """Insert or overwrite whole rows, in one query.

    The rows are sent as one JSON value, because `bulk_create` takes longer to prepare them in
    Python than the database takes to store them.
    """
    if not rows:
        return
    fields = [field for field in model._meta.fields if not field.auto_created]
    names = [connection.ops.quote_name(str(field.column)) for field in fields]
    query = _STORE.format(
        table=model._meta.db_table,
        columns=", ".join(names),
        excluded=", ".join(f"EXCLUDED.{name}" for name in names),
    )
    values = [{field.column: getattr(row, field.attname) for field in fields} for row in rows]
    with connection.cursor() as cursor:
        cursor.execute(query, [json.dumps(values, default=str)])
