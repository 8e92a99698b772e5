"""Which addresses a webhook may have. Nothing here asks a name server or opens a connection."""

import socket
from urllib.parse import urlsplit

from django.conf import settings
from requests import PreparedRequest
from requests_hardened.ip_filter import InvalidIPAddress, filter_host

from campaign.core.refusals import Invalid

LONGEST_ADDRESS = 2_000
_UNLESS_LISTED = "Whoever runs this server can allow its host in TABLEKEEP_WEBHOOK_HOSTS."
PRIVATE = f"The address is on a private network. {_UNLESS_LISTED}"
NOT_HTTPS = f"The address does not start with https://. {_UNLESS_LISTED}"


def is_listed(url: str) -> bool:
    """Whether the operator allows its host, on every port or on this one."""
    parts = urlsplit(url)
    host, port = parts.hostname or "", parts.port or (443 if parts.scheme == "https" else 80)
    written = f"[{host}]" if ":" in host else host
    return not {host, written, f"{written}:{port}"}.isdisjoint(settings.WEBHOOK_HOSTS)


def checked(typed: str) -> str:
    """The address as it will be called. A host's name is checked each time that it is looked up."""
    url = _tidied(typed)
    if not is_listed(url):
        parts = urlsplit(url)
        if _is_plainly_private(parts.hostname or ""):
            raise Invalid(PRIVATE, "url")
        if parts.scheme != "https":
            raise Invalid(NOT_HTTPS, "url")
    return url


def _tidied(typed: str) -> str:
    """Spelt as `requests` spells it, so that we check the same host that it calls."""
    request = PreparedRequest()
    try:
        request.prepare_url(typed.strip(), None)
        parts = urlsplit(request.url or "")
        if parts.scheme in ("http", "https") and parts.hostname:
            parts.hostname.encode("idna")
            return parts._replace(fragment="").geturl()
    except ValueError:
        pass
    raise Invalid("Paste the whole address, starting with https://.", "url")


def _is_plainly_private(host: str) -> bool:
    try:
        socket.getaddrinfo(host, None, flags=socket.AI_NUMERICHOST)
        filter_host(host, 0, allow_loopback=False)
    except InvalidIPAddress:
        return True
    except OSError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return False
