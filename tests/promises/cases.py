"""Requests for one operation of the schema: some that make sense, and some of schemathesis's."""

import json
from contextlib import suppress
from random import Random
from urllib.parse import parse_qsl, urlsplit

from django.urls import resolve
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode

from campaign.api.parsing import Key, Keys
from campaign.core.journal.actions import Actor
from campaign.core.refusals import Refusal
from tests.promises.moves import moves
from tests.promises.reach import writes_of


class Requests:
    def __init__(self, world, person, route, path, operation):
        self.world, self.person, self.route, self.operation = world, person, route, operation
        self.method, url = operation.method.upper(), urlsplit(path)
        self.keys, self.query = resolve(url.path).kwargs, dict(parse_qsl(url.query))
        call = route.view.cls(**route.view.initkwargs)
        taken = call.query if self.method == "GET" else call.body_for(self.method)
        self.fields = taken().fields if taken and self.method != "DELETE" else {}
        self.meant = {}

    def sensible(self):
        """A plain one, or one from a move that the call can make, so that a success is seen."""
        kinds = writes_of(self.route.view) if self.method in ("POST", "PATCH") else ()
        chosen = next((move for move in moves(self.world) if move.action.kind in kinds), None)
        if chosen and not hasattr(self.route.view.cls, "listing"):
            chosen.given(self.world)
            drawn = self._arguments(chosen)
            self.meant = {name: drawn[name] for name in self.fields if drawn.get(name) is not None}
            self.keys = {name: drawn.get(name, key) for name, key in self.keys.items()}
        body = {"body": self.meant, "media_type": "application/json"} if self.operation.body else {}
        return self.operation.Case(path_parameters=self.keys, query=self.query, **body)

    def _arguments(self, chosen):
        """The first of a few draws that this person may make."""
        actor, random = Actor.of(self.person.seat, preview=True), Random(0)
        for _ in range(8):
            arguments = chosen.arguments(self.world, random) or {}
            with suppress(Refusal):
                if not arguments or chosen.action(actor, **arguments):
                    break
        return json.loads(json.dumps(arguments, default=str))

    def generated(self, examples):
        """So many that keep to the schema, with real ids, and half as many that do not."""
        # A preview parses as its action does, so only a longer run draws for it as well.
        if not self.fields or (self.route.name.endswith("-preview") and examples <= 2):
            return []
        valid = self._draw(GenerationMode.POSITIVE, examples)
        for case in valid:
            for values in (case.body, case.query):
                if isinstance(values, dict):
                    values |= {name: self._id(name) for name in values if self._is_id(name)}
        return valid + self._draw(GenerationMode.NEGATIVE, examples // 2)

    def _draw(self, mode, examples):
        cases = []
        plain = {"If-None-Match": '"none"'} if self.method == "GET" else {"Idempotency-Key": "one"}

        @settings(
            max_examples=examples, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
        )
        @given(self.operation.as_strategy(mode, path_parameters=self.keys, headers=plain))
        def collect(case):
            cases.append(case)

        collect()
        return cases

    def _is_id(self, name):
        return isinstance(self.fields.get(name), Key | Keys)

    def _id(self, name):
        if known := self.meant.get(name) or self.query.get(name):
            return known
        key = self.route.keys(self.world, name)[0]
        return [key] if isinstance(self.fields[name], Keys) else key
