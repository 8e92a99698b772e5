"""The requests that post a message on Discord, and that delete it."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from requests import Request

from campaign.ops.webhooks.models import Delivery
from campaign.ops.webhooks.transport import Answer
from campaign.world.pictures.models import PDF, RENDITION, Blob, Picture

LONGEST_MESSAGE = 2_000
LARGEST_FILE = 8_000_000
UNKNOWN_WEBHOOK = 10_015

_PATH = re.compile(r"/api(/v\d+)?/webhooks/\d+/[\w-]+/?")
# Styles, mentions and links anywhere, and the start of a list.
_MARKUP = re.compile(r"[\\*_~`|<>\[\]#@]|:(?=//)")
_LIST = re.compile(r"^(\s*)(?:(?=[-+])|(\d+)(?=\.\s))", re.MULTILINE)


def is_its_address(url: str) -> bool:
    return bool(_PATH.fullmatch(urlsplit(url).path))


def escaped(text: str) -> str:
    return _LIST.sub(r"\1\2\\", _MARKUP.sub(r"\\\g<0>", text))


def pieces(text: str) -> Iterator[str]:
    """Messages that each fit, cut at a line's end or a space where there is one near."""
    while text := text.strip():
        end = _most_that_fits(text)
        if end < len(text):
            gaps = (text.rfind(gap, end // 2, end + 1) for gap in "\n ")
            end = next((found for found in gaps if found > 0), end)
        yield escaped(text[:end].rstrip())
        text = text[end:]


def _most_that_fits(text: str) -> int:
    def size(end: int) -> int:
        # An emoji may count as two characters.
        return len(escaped(text[:end]).encode("utf-16-le")) // 2

    ends = range(1, min(len(text), LONGEST_MESSAGE) + 1)
    return bisect_right(ends, LONGEST_MESSAGE, key=size)


def requests_for(delivery: Delivery) -> list[Request]:
    url = delivery.webhook.url
    if delivery.undoes:
        posted = delivery.undoes.posted
        return [Request("DELETE", _address(url, f"/messages/{each}")) for each in posted]
    # Without `wait`, Discord gives no id, and reports no error.
    url = _address(url, wait="true")
    *earlier, last = [*pieces(delivery.text)] or [""]
    return [*(_post(url, text, None) for text in earlier), _post(url, last, _file(delivery))]


def _address(url: str, below: str = "", **more: str) -> str:
    """Keeps the query, which may name a thread."""
    parts = urlsplit(url)
    query = urlencode(dict(parse_qsl(parts.query)) | more)
    return parts._replace(path=parts.path.rstrip("/") + below, query=query).geturl()


def _post(url: str, content: str, file: tuple[str, bytes, str] | None) -> Request:
    message: dict[str, Any] = {"content": content, "allowed_mentions": {"parse": []}}
    if file is None:
        return Request("POST", url, json=message)
    payload = json.dumps(message | {"attachments": [{"id": 0, "filename": file[0]}]})
    return Request("POST", url, data={"payload_json": payload}, files={"files[0]": file})


def _file(delivery: Delivery) -> tuple[str, bytes, str] | None:
    """Its own file name is the GM's alone. One that was removed meanwhile is left out."""
    pictures = Picture.objects.filter(id=delivery.webhook.campaign_id + delivery.picture)
    picture = pictures.filter(archived=False).first() if delivery.picture else None
    if picture is None:
        return None
    name, column, media_type = (
        ("handout.pdf", "full", PDF) if picture.pdf else ("picture.webp", "page", RENDITION)
    )
    content = Blob.objects.filter(id=picture.blob_id).values_list(column, flat=True).first()
    return (name, bytes(content), media_type) if content and len(content) <= LARGEST_FILE else None


def field_of(answer: Answer, name: str) -> Any:
    """One value from an answer that should be a JSON object, and may be anything."""
    try:
        return json.loads(answer.body)[name]
    except ValueError, LookupError, TypeError, RecursionError:
        return None


def message_id(answer: Answer) -> str:
    found = str(field_of(answer, "id"))
    return found if re.fullmatch("[0-9]{1,30}", found) else ""
