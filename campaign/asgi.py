"""What the web server runs."""

import resource

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from granian.utils.proxies import wrap_asgi_with_proxy_headers

from campaign.core.database.base import limit_lock_waits

_django = get_wsgi_application()

from campaign.ops.front.server import Front  # noqa: E402 (it imports models, so Django must be set up)

# Each connection is an open file, and a Mac starts a program with room for only 256.
_soft, _hard = resource.getrlimit(resource.RLIMIT_NOFILE)
if 0 <= _soft < (_most := settings.MOST_CLIENTS):
    resource.setrlimit(resource.RLIMIT_NOFILE, (_hard if 0 <= _hard < _most else _most, _hard))

limit_lock_waits()
# Behind a proxy, sign-in throttling must see each visitor's address and not the proxy's.
application = wrap_asgi_with_proxy_headers(Front(_django), settings.TRUSTED_PROXIES)
