"""Plain JSON messages, signed as the Standard Webhooks specification says."""

import hmac
import json
import secrets
from base64 import b64decode, b64encode
from typing import Any

from django.utils import timezone
from requests import Request

from campaign.ops.webhooks.models import Delivery, Kind

PREFIX = "whsec_"
TYPES: dict[str, str] = {
    Kind.ANNOUNCEMENT: "announcement.made",
    Kind.UNDO: "announcement.undone",
    Kind.TEST: "webhook.test",
}


def new_secret() -> str:
    return PREFIX + b64encode(secrets.token_bytes(32)).decode()


def signature(secret: str, message_id: str, timestamp: str, body: bytes) -> str:
    signed = f"{message_id}.{timestamp}.".encode() + body
    digest = hmac.digest(b64decode(secret.removeprefix(PREFIX)), signed, "sha256")
    return f"v1,{b64encode(digest).decode()}"


def requests_for(delivery: Delivery) -> list[Request]:
    data = {"campaign": delivery.webhook.campaign_id, **_data(delivery)}
    event = {"type": TYPES[delivery.kind], "timestamp": delivery.at.isoformat(), "data": data}
    body, now = json.dumps(event, ensure_ascii=False).encode(), f"{timezone.now().timestamp():.0f}"
    headers = {
        "Content-Type": "application/json",
        "webhook-id": delivery.key,
        "webhook-timestamp": now,
        "webhook-signature": signature(delivery.webhook.secret, delivery.key, now, body),
    }
    return [Request("POST", delivery.webhook.url, headers, data=body)]


def _data(delivery: Delivery) -> dict[str, Any]:
    if delivery.undoes:
        return {"id": delivery.undoes.key}
    return {
        "id": delivery.key,
        "topic": delivery.topic or None,
        "text": delivery.text,
        "date": delivery.date or None,
        "picture": delivery.picture or None,
    }
