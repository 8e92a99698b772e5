"""Reads the operator's environment variables."""

import hashlib
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured


class Environment(environ.Env):  # type: ignore[misc]
    """Reads values literally. django-environ would treat `$x` as the name of another variable."""

    def get_value(self, var: str, cast: Any = None, default: Any = None, **_: Any) -> Any:
        if var not in self.ENVIRON:
            return default
        try:
            return self.parse_value(self.ENVIRON[var], cast)
        except ValueError:
            raise ImproperlyConfigured(f"{var} must be a number.") from None


def cookie_name(purpose: str, secret_key: str) -> str:
    """Name cookies per installation, because a browser shares them among a host's ports."""
    mark = hashlib.sha256(f"cookie names {secret_key}".encode(errors="replace")).hexdigest()[:8]
    return f"tablekeep_{purpose}_{mark}"
