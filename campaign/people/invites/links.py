"""An invite's link, and its QR code."""

from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

from campaign.people.invites.models import Invite


def link_to(request: HttpRequest, invite: Invite) -> str:
    return request.build_absolute_uri(settings.PUBLIC_URL + reverse("join", args=[invite.code]))


def is_loopback(link: str) -> bool:
    return urlsplit(link).hostname in ("localhost", "127.0.0.1", "::1")


def qr_code(link: str) -> SafeString:
    # Dark on white in either theme, since not every camera reads the reverse.
    code = segno.make_qr(link, error="m")
    drawn = code.svg_inline(light="#fff", omitsize=True, svgclass="qr", title="QR code of the link")
    return mark_safe(drawn)
