"""A program written against a released OpenAPI schema keeps working."""

import pytest
from django.test import Client

from tests.released.conftest import RELEASES, recorded


class Comparison:
    """Lists what has gone, what a caller must newly send, and what an answer may newly lack."""

    def __init__(self, old, new):
        self.old, self.new, self.breaks, self.seen = old, new, [], set()
        for path, methods in old["paths"].items():
            for method, call in methods.items():
                at = f"{method.upper()} {path}"
                if now := new["paths"].get(path, {}).get(method):
                    self.call(call, now, at)
                else:
                    self.breaks.append(f"{at} has gone")

    def call(self, old, new, at):
        self.shape(self.parameters(old), self.parameters(new), f"{at} query", sent=True)
        self.content(old.get("requestBody", {}), new.get("requestBody", {}), at, sent=True)
        if new.get("requestBody", {}).get("required") and not (
            old.get("requestBody", {}).get("required")
        ):
            self.breaks.append(f"{at} needs a body")
        for status, answer in old["responses"].items():
            if status not in new["responses"]:
                self.breaks.append(f"{at} no longer answers {status}")
            else:
                self.content(answer, new["responses"][status], f"{at} {status}", sent=False)

    def parameters(self, call):
        listed = call.get("parameters", [])
        return {
            "properties": {each["name"]: each["schema"] for each in listed},
            "required": [each["name"] for each in listed if each.get("required")],
        }

    def content(self, old, new, at, *, sent):
        for kind, body in old.get("content", {}).items():
            if now := new.get("content", {}).get(kind):
                self.shape(body["schema"], now["schema"], at, sent=sent)
            else:
                self.breaks.append(f"{at} no longer has {kind}")

    def shape(self, old, new, at, *, sent):
        if "$ref" in old and "$ref" in new:
            if (pair := (old["$ref"], new["$ref"], sent)) in self.seen:
                return
            self.seen.add(pair)
        old, new = flattened(old, self.old), flattened(new, self.new)
        if old.get("type") != new.get("type") and "type" in old:
            self.breaks.append(f"{at} is no longer of type {old['type']}")
        if "enum" in new and (lost := set(old.get("enum", ["any value"])) - set(new["enum"])):
            self.breaks += [f"{at} no longer has {lost}"] if sent or "enum" in old else []
        narrower, wider = (old, new) if sent else (new, old)
        if narrower.get("nullable") and not wider.get("nullable"):
            self.breaks.append(f"{at} has changed whether it may be null")
        for name in set(wider.get("required", [])) - set(narrower.get("required", [])):
            self.breaks.append(f"{at}.{name} has become {'required' if sent else 'optional'}")
        for name, field in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                self.shape(field, new["properties"][name], f"{at}.{name}", sent=sent)
            else:
                self.breaks.append(f"{at}.{name} has gone")
        for part in ("items", "additionalProperties"):
            if isinstance(old.get(part), dict) and isinstance(new.get(part), dict):
                self.shape(old[part], new[part], f"{at}[]", sent=sent)
        for part in ("oneOf", "anyOf"):
            if len(old.get(part, [])) > len(new.get(part, [])):
                self.breaks.append(f"{at} has lost one of its forms")
            for pair in zip(old.get(part, []), new.get(part, []), strict=False):
                self.shape(*pair, at, sent=sent)


def flattened(shape, document):
    """With its reference followed, and the parts of an `allOf` put together."""
    if "$ref" in shape:
        shape = document["components"]["schemas"][shape["$ref"].rpartition("/")[2]]
    whole = dict(shape)
    for part in (flattened(each, document) for each in whole.pop("allOf", [])):
        fields = whole.get("properties", {}) | part.get("properties", {})
        required = [*whole.get("required", []), *part.get("required", [])]
        whole = part | whole | {"properties": fields, "required": required}
    return whole


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_no_call_or_field_has_gone_and_none_has_become_required(release):
    today = Client().get("/api/v1/schema/").json()
    assert Comparison(recorded(release, "openapi"), today).breaks == []


def test_the_comparison_finds_each_kind_of_break():
    old, new = recorded(RELEASES[0], "openapi"), recorded(RELEASES[0], "openapi")
    calls = "/api/v1/campaigns/{campaign}"
    del new["paths"][f"{calls}/me/"]
    body = new["paths"][f"{calls}/invites/"]["post"]["requestBody"]["content"]["application/json"]
    invite = new["components"]["schemas"][body["schema"]["$ref"].rpartition("/")[2]]
    del invite["properties"]["character"]
    invite["properties"]["role"]["enum"] = ["gm", "guest"]
    invite["required"] = ["days"]

    assert sorted(Comparison(old, new).breaks) == [
        f"GET {calls}/me/ has gone",
        f"POST {calls}/invites/.character has gone",
        f"POST {calls}/invites/.days has become required",
        f"POST {calls}/invites/.role no longer has {{'player'}}",
    ]
