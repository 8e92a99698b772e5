"""A receiver on loopback. It answers as Discord's documentation says, or as a test tells it to."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from threading import Event, Thread
from time import monotonic, sleep

TOKEN = "s3cret-t0ken"
CHANNEL = f"/api/webhooks/123/{TOKEN}"


@dataclass
class Received:
    method: str
    path: str
    headers: dict
    body: bytes

    @property
    def parts(self):
        head = f"Content-Type: {self.headers['Content-Type']}\r\n\r\n".encode()
        whole = message_from_bytes(head + self.body, policy=policy.HTTP)
        return {p.get_param("name", header="content-disposition"): p for p in whole.iter_parts()}

    @property
    def json(self):
        part = self.parts.get("payload_json")
        return json.loads(part.get_payload(decode=True) if part else self.body)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.received = Received(self.command, self.path, dict(self.headers), body)
        reply = self.server.replies.pop(0) if self.server.replies else as_usual
        self.server.received.append(self.received)
        with suppress(OSError):
            reply(self)

    do_DELETE = do_GET = do_POST  # noqa: N815

    def answer(self, status, body=None, headers=()):
        content = b"" if body is None else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(content), **dict(headers)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


def as_usual(handler):
    got, channel = handler.received, handler.server.channel
    if not got.path.startswith(CHANNEL):
        return handler.answer(204)
    if got.method == "DELETE":
        found = channel.pop(re.search(r"/messages/(\d+)", got.path)[1], None)
        return handler.answer(404, {"code": 10008}) if found is None else handler.answer(204)
    if not 0 < len(got.json["content"].encode("utf-16-le")) <= 4_000:
        return handler.answer(400, {"code": 50035})
    made = str(next(handler.server.ids))
    channel[made] = got.json["content"]
    return handler.answer(200, {"id": made}) if "wait=true" in got.path else handler.answer(204)


def status(code, body=None, headers=()):
    return lambda handler: handler.answer(code, body, headers)


def hang(handler):
    handler.server.released.wait(60)


def endless(start, chunk, pause=0):
    def reply(handler):
        handler.wfile.write(start)
        while not handler.server.released.wait(pause):
            handler.wfile.write(chunk)

    return reply


class StandIn(ThreadingHTTPServer):
    """`replies` answer the next requests. `channel` has the Discord messages that now stand."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.received, self.replies, self.channel = [], [], {}
        self.ids, self.released = count(1_000), Event()
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.discord, self.plain = self.origin + CHANNEL, f"{self.origin}/in/{TOKEN}"

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.released.set()
        self.shutdown()
        self.server_close()

    @property
    def messages(self):
        return list(self.channel.values())


def until(condition, seconds=60):
    deadline = monotonic() + seconds
    while not condition():
        assert monotonic() < deadline
        sleep(0.05)
