from decimal import Decimal
from typing import Any, ClassVar

from django.urls import URLPattern, path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import CampaignEndpoint, Written
from campaign.api.parsing import parse, serializer_of
from campaign.core.house_rules import services
from campaign.core.house_rules.rule_sets import RULE_SETS, Choice, RuleSet, Switch


class Numbers(CampaignEndpoint):
    rule_set: ClassVar[RuleSet[Any]]

    def get(self, request: Request, campaign: str) -> Response:
        self.parsed_query()
        return Response(self._numbers())

    def patch(self, request: Request, campaign: str) -> Response:
        values = parse(self.body, request.data)
        version = values.pop("version", None)
        slug = self.rule_set.slug
        entry = services.set_house_rules(self.actor, slug=slug, values=values, version=version)
        return Response({**self._numbers(), "entry": entry.key})

    def answers(self, method: str) -> dict[int, Any]:
        return {200: self.shape if method == "GET" else (self.shape, Written)}

    def _numbers(self) -> dict[str, float | str]:
        row = self.rule_set.row(self.campaign)
        written = self.rule_set.as_numbers(row).items()
        numbers = {name: float(n) if isinstance(n, Decimal) else n for name, n in written}
        return {**numbers, "version": row.version if row else 0}


def _fields(rule_set: RuleSet[Any], *, required: bool) -> dict[str, Any]:
    fields: dict[str, Any] = {"version": serializers.IntegerField(required=required)}
    for name, number in rule_set.numbers.items():
        told: Any = {"required": required, "help_text": f"{number.label}. {number.why}".strip()}
        if isinstance(number, Choice):
            fields[name] = serializers.ChoiceField(number.options, **told)
        elif isinstance(number, Switch):
            told["help_text"] += " 1 is yes, and 0 is no."
            fields[name] = serializers.IntegerField(**told)
        elif rule_set.is_whole(name):
            fields[name] = serializers.IntegerField(**told)
        else:
            fields[name] = serializers.DecimalField(12, 2, coerce_to_string=False, **told)
    return fields


def _route(rule_set: RuleSet[Any]) -> URLPattern:
    noun = f"{rule_set.slug.title().replace('-', '')}Rules"
    declared = {
        "__doc__": f"{rule_set.title}. {rule_set.why}",
        "rule_set": rule_set,
        "game": rule_set.game,
        "shape": serializer_of(noun, _fields(rule_set, required=True)),
        "body": serializer_of(f"{noun}Edit", _fields(rule_set, required=False)),
    }
    endpoint: type[Numbers] = type(noun, (Numbers,), declared)
    return path(
        f"house-rules/{rule_set.slug}/", endpoint.as_view(), name=f"house-rules-{rule_set.slug}"
    )


campaign_urls = [_route(rule_set) for rule_set in RULE_SETS.values()]
