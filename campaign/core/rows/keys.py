"""Keys and ids.

URLs, snapshots and exports refer to a row by a random key that is unique in its campaign. Its
id in the database is the campaign's key followed by its own. So either gives the other without a
join, a key can never reach into another campaign, and a copy of a campaign keeps every key.
"""

import secrets
from base64 import b64encode
from hashlib import md5

from django.db.models.functions import Right

KEY_LENGTH = 12
ID_LENGTH = 2 * KEY_LENGTH
_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"
KEY_PATTERN = f"[a-z0-9]{{{KEY_LENGTH}}}"


def new_key() -> str:
    # One random number for the whole key: each takes a system call, and an action can need
    # hundreds.
    base = len(_ALPHABET)
    number = secrets.randbelow(base**KEY_LENGTH)
    return "".join(_ALPHABET[number // base**place % base] for place in range(KEY_LENGTH))


def key_of(row_id: str) -> str:
    return row_id[-KEY_LENGTH:]


def derived_id(row_id: str, name: str) -> str:
    """The id of a row that belongs to this one. It is always the same for the same `name`."""
    digest = md5(f"{key_of(row_id)} {name}".encode(), usedforsecurity=False).digest()
    return row_id[:-KEY_LENGTH] + b64encode(digest, b"01").decode().lower()[:KEY_LENGTH]


def key_column(column: str = "id") -> Right:
    """`key_of`, for a query."""
    return Right(column, KEY_LENGTH)


class KeyConverter:
    regex = KEY_PATTERN

    def to_python(self, value: str) -> str:
        return value

    def to_url(self, value: str) -> str:
        return value
