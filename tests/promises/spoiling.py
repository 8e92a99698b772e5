"""Each action's valid API call, and that call with one field spoiled."""

import json
from dataclasses import dataclass, replace
from functools import cache
from random import Random
from urllib.parse import urlsplit

from django.db import connection
from django.urls import resolve
from rest_framework import serializers

from campaign.api.endpoints import Endpoint
from campaign.api.parsing import Key, parse
from campaign.core.characters.models import Character
from campaign.core.house_rules.rule_sets import RULE_SETS
from campaign.core.house_rules.services import set_house_rules
from campaign.core.journal.models import Entry
from campaign.core.journal.services import redo, undo
from campaign.core.refusals import Refusal
from campaign.core.rows.models import TEXT_LENGTH, ListedRow
from campaign.world.cast.models import CastMember
from standing.spreadsheets.imports.source import Source
from tests.promises.moves import Move
from tests.promises.reach import writes_of
from tests.promises.routes import PARAMETER, ROUTES
from tests.promises.world import CAMPAIGN_MODELS

LEFT_OUT = object()
# No serializer should take all of these, and any that one takes is sent on.
MISFITS = [LEFT_OUT, None, "a\0b", "\ud800", "x" * 30_000, [None], [[]], {"a": 1}]
# The third fits a column until something is added to it.
WHOLE_NUMBERS = [0, -1, 2**31 - 1, "9" * 31]
MORE_WHOLE_NUMBERS = [1, 99, 1_000, 32_767, 10**6, 10**9, 2**63 - 1, -(2**31), "-" + "9" * 400]
FRACTIONS = [0, -1, "NaN", "Infinity", "1e308", "1e-320", "9999999999.99"]


@dataclass(frozen=True)
class Archived:
    """The same key, once its row has been archived."""

    model: type
    key: str


@dataclass(frozen=True)
class ApiCall:
    route: object
    method: str
    keys: dict
    body: dict
    # What is archived before it is sent.
    archived: Archived | None = None
    # Whether it holds a huge or a tiny number.
    extreme: bool = False

    @property
    def path(self):
        return PARAMETER.sub(lambda found: str(self.keys[found[1]]), self.route.pattern)

    @property
    def parser(self):
        return _parser(self.route.name, self.method)

    def parses(self):
        try:
            parse(self.parser, self.body)
        except serializers.ValidationError, Refusal:
            return False
        return True

    def send(self, world):
        if self.archived:
            row = world.campaign.id_of(self.archived.key)
            self.archived.model.objects.filter(id=row).update(archived=True)
        body = json.dumps(self.body)
        return world.gm.api.client.generic(self.method, self.path, body, "application/json")


@cache
def _writing_calls():
    calls = [r for r in ROUTES if issubclass(getattr(r.view, "cls", object), Endpoint)]
    calls = [r for r in calls if r.in_campaign and not r.name.endswith("-preview")]
    return {route.name: (route, writes_of(route.view)) for route in calls}


@cache
def _parser(name, method):
    view = _writing_calls()[name][0].view
    call = view.cls(**view.initkwargs)
    return (method != "DELETE" and call.body_for(method)) or Endpoint.body


def more_moves():
    """Undo and redo have no moves of their own, and every set of house rules has its own call."""

    def last_entry(pick):
        return {"entry": Entry.objects.filter(campaign=pick.campaign).latest("serial").key}

    def add(world):
        world.add("locations", "Somewhere new")

    def add_and_undo(world):
        add(world)
        undo(world.gm.actor, **last_entry(world))

    def house_rules(rule_set):
        def draw(pick):
            return {"slug": rule_set.slug, "values": rule_set.as_numbers()}

        draw.__name__ = f"change {rule_set.slug}"
        return Move(set_house_rules, draw, False, rule_set.game, lambda world: None)

    yield Move(undo, last_entry, False, None, add)
    yield Move(redo, last_entry, False, None, add_and_undo)
    yield from map(house_rules, RULE_SETS.values())


def drafts(world, chosen, draws=12):
    """Calls that might make this move. Only sending one shows whether it does."""
    random = Random(0)
    for _ in range(draws):
        if (drawn := chosen.arguments(world, random)) is None:
            continue
        if isinstance(source := drawn.get("source"), Source):
            drawn |= {"text": source.content, "commit": True, "confirm_hated": True}
        drawn = json.loads(json.dumps(drawn | drawn.pop("values", {}), default=str))
        for route, kinds in _writing_calls().values():
            if chosen.action.kind in kinds and _is_for(route, drawn.get("slug")):
                yield from _drafts_for(world, route, drawn)


def _is_for(route, slug):
    """Every list shares two actions, and every set of house rules one."""
    return slug is None or f"/{slug}/" in route.pattern


def _drafts_for(world, route, drawn):
    names = PARAMETER.findall(route.pattern)
    keys = {name: drawn.get(name) for name in names} | {"campaign": world.campaign.id}
    if None in keys.values():
        # The action takes other arguments than its call does.
        if not (path := route.path(world)):
            return
        keys = resolve(urlsplit(path).path).kwargs
    for method in ("POST", "PATCH", "DELETE"):
        if hasattr(route.view.cls, method.lower()):
            fields = _parser(route.name, method)().fields
            body = {name: drawn[name] for name in fields if drawn.get(name) is not None}
            yield ApiCall(route, method, keys, body)


class Spoiler:
    """Knows the campaign's rows, so that it can offer real keys of the wrong kind."""

    def __init__(self, world, thorough):
        self.campaign, self.models, self.kinds = world.campaign, {}, {}
        self.thorough = thorough

    def spoiled(self, call):
        """Each field's place, whether the valid call fills it, and the calls that spoil it."""
        for name, key in call.keys.items():
            if name != "campaign":
                wrong = self._wrong_keys(key, call) if self._model_of(key) else [0, 2**31, 10**30]
                yield f"<{name}>", True, [self._with_key(call, name, each) for each in wrong]
        for place, field, value in _places(call.parser(), call.body):
            values = [*self._bad_values(field, value, call), *MISFITS]
            calls = [self._with_value(call, place, each) for each in values if each != value]
            yield ".".join(map(str, place)), value is not LEFT_OUT, calls

    def _bad_values(self, field, value, call):
        match field:
            case Key():
                return self._wrong_keys(value, call)
            case serializers.BooleanField():
                return [value is not True]
            case serializers.ChoiceField():
                return [each for each in field.choices if each != value][
                    -(20 if self.thorough else 1) :
                ]
            case serializers.IntegerField():
                ends = {field.min_value, field.max_value} - {None}
                return list(
                    dict.fromkeys([*WHOLE_NUMBERS, *ends, *MORE_WHOLE_NUMBERS * self.thorough])
                )
            case serializers.FloatField() | serializers.DecimalField():
                return FRACTIONS
            case serializers.CharField():
                # The second grows eighteenfold when a name is folded.
                longest = min(field.max_length or TEXT_LENGTH, TEXT_LENGTH)
                return ["", "9" * longest, "ﷺ" * min(longest, 120)]
            case serializers.ListField() | serializers.ListSerializer():
                some = value if isinstance(value, list) else []
                return [[], *([some * 2, some[:1] * 300] if some else [])]
            case serializers.DictField():
                some = next(iter(value.values()), "") if isinstance(value, dict) else ""
                return [{}, {"a\0b": some}, {"x" * 30_000: some}]
            case serializers.Serializer():
                return [{}]
        return ["", "9" * 31, -1, 1.5, True, [], {}]

    def _wrong_keys(self, key, call):
        """No row's, another model's, another kind's of the same model, and another field's."""
        if not (model := self._model_of(key)):
            return ["", *self._one_of_each_kind(Character), *self._one_of_each_kind(CastMember)]
        stranger = self._one_of_each_kind(CastMember if model is Character else Character)[0]
        beside = [k for k in (*call.keys.values(), *call.body.values()) if self._model_of(k)]
        others = dict.fromkeys([stranger, *self._one_of_each_kind(model), *beside[:2]])
        archived = [Archived(model, key)] if issubclass(model, ListedRow) else []
        return ["", *(other for other in others if other != key), *archived]

    def _model_of(self, key):
        if not isinstance(key, str) or len(key) != len(self.campaign.id):
            return None
        if key not in self.models:
            self.models[key] = _model_with(self.campaign.id_of(key))
        return self.models[key]

    def _one_of_each_kind(self, model):
        if model not in self.kinds:
            rows = model.objects.filter(campaign=self.campaign).order_by("serial")[:200]
            kinds = {(getattr(r, "kind", 0), getattr(r, "npc", 0)): r.key for r in rows}
            self.kinds[model] = list(kinds.values())[:3]
            if self.thorough:
                self.kinds[model] = list(
                    dict.fromkeys([*kinds.values(), *(r.key for r in rows[:6])])
                )
        return self.kinds[model]

    def _with_key(self, call, name, key):
        if isinstance(key, Archived):
            return replace(call, archived=key)
        return replace(call, keys=call.keys | {name: "z" * 12 if key == "" else key})

    def _with_value(self, call, place, value):
        if isinstance(value, Archived):
            return replace(call, archived=value)
        extreme = value in [*WHOLE_NUMBERS[2:], *FRACTIONS[2:]]
        return replace(call, body=_put(call.body, place, value), extreme=extreme)


def _model_with(row_id):
    tables = {model._meta.db_table: model for model in CAMPAIGN_MODELS}
    each = (f"SELECT '{table}' FROM {table} WHERE id = %(id)s" for table in tables)
    with connection.cursor() as cursor:
        cursor.execute(" UNION ALL ".join(each), {"id": row_id})
        found = cursor.fetchone()
    return found and tables[found[0]]


def _places(field, value, place=()):
    """Every field at every depth. Of a list or a mapping, that is its first item."""
    if place:
        yield place, field, value
    given = value if isinstance(value, dict | list) else {}
    if isinstance(field, serializers.Serializer):
        inner = {name: each for name, each in field.fields.items() if not each.read_only}
        for name, each in inner.items():
            yield from _places(each, given.get(name, LEFT_OUT), (*place, name))
    elif isinstance(field, serializers.ListField | serializers.ListSerializer):
        yield from _places(field.child, given[0] if given else LEFT_OUT, (*place, 0))
    elif isinstance(field, serializers.DictField):
        for name in list(given)[:1]:
            yield from _places(field.child, given[name], (*place, name))


def _put(whole, place, value):
    """A copy of `whole` with `value` at that place."""
    if not place:
        return value
    step, *rest = place
    if isinstance(step, int):
        first, *others = whole if isinstance(whole, list) and whole else [None]
        return [each for each in (_put(first, rest, value), *others) if each is not LEFT_OUT]
    whole = whole if isinstance(whole, dict) else {}
    whole = whole | {step: _put(whole.get(step), rest, value)}
    return {name: each for name, each in whole.items() if each is not LEFT_OUT}
