"""Builds the AI's `Garrison`s from rows. More domains take no more queries."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet

from campaign.core.house_rules.models import HouseRules
from campaign.core.house_rules.rule_sets import RuleSet
from rules.worgav.abilities import Abilities, Ability
from rules.worgav.domains import Condition, GeneralOrder, HoldingKind
from rules.worgav.garrison import Asset, Garrison, Roller
from rules.worgav.hibernation import FELL, Enemy
from worgav.champions.house_rules import ACTION_RULES
from worgav.champions.models import Champion
from worgav.champions.queries import skills_of
from worgav.domains.models import Domain, Holding
from worgav.hibernation.house_rules import HIBERNATION_RULES
from worgav.hibernation.models import Doubt, Threat
from worgav.life.hosts.models import Host

RULE_SETS: tuple[RuleSet[Any], ...] = (HIBERNATION_RULES, ACTION_RULES)


def house_rules(campaigns: Iterable[str]) -> QuerySet[HouseRules]:
    slugs = [rule_set.slug for rule_set in RULE_SETS]
    return HouseRules.objects.filter(campaign__in=campaigns, slug__in=slugs)


def garrisons(ids: Collection[str], player: str | None = None) -> dict[str, Garrison]:
    """Given a `player`'s seat, only their own Champions count, since they know no other sheet."""
    assets: dict[str, list[Asset]] = defaultdict(list)
    rollers = _champions(ids, player)
    doubts = Doubt.objects.filter(holding=OuterRef("id"), domain=OuterRef("domain"))
    # A group goes on working while the GM decides the fate of one of its people.
    in_doubt = Exists(doubts.exclude(why=FELL, holding__count__gt=1))
    held = Holding.objects.filter(domain__in=ids, archived=False).order_by("serial")
    named = ("domain", "id", "name", "kind", "condition", "portable", "place", "hideout")
    for row in held.values_list(*named, in_doubt, "count", "level", *Ability):
        domain, pk, name, kind, condition, *traits = row[:10]
        assets[domain].append(Asset(pk, name, HoldingKind(kind), Condition(condition), *traits))
        if kind == HoldingKind.PERSON:
            rollers[domain].append(Roller(pk, name, Abilities(*row[11:]), row[10]))

    domains = Domain.objects.filter(id__in=ids)
    rows = list(domains.values_list("id", "campaign", "base", "general_orders"))
    campaigns = {campaign for _, campaign, _, _ in rows}
    changed = {(row.campaign_id, row.slug): row for row in house_rules(campaigns)}
    rules = {
        campaign: [each.value(changed.get((campaign, each.slug))) for each in RULE_SETS]
        for campaign in campaigns
    }
    return {
        pk: Garrison(
            tuple(assets[pk]),
            tuple(rollers[pk]),
            base,
            frozenset(map(GeneralOrder, orders)),
            *rules[campaign],
        )
        for pk, campaign, base, orders in rows
    }


def _champions(ids: Collection[str], player: str | None) -> dict[str, list[Roller]]:
    domain = "character__in_domain__domain"
    sheets = Champion.objects.filter(**{f"{domain}__in": ids}, character__archived=False)
    # A Guardian without a host cannot make these rolls.
    hostless = Host.objects.filter(character=OuterRef("character"), in_mascot=True)
    sheets = sheets.exclude(Exists(hostless))
    sheets = sheets.filter(character__player=player) if player else sheets
    named = (domain, "id", "character", "character__name", "recovered", *Ability)
    rows = list(sheets.order_by("serial").values_list(*named))
    skills = defaultdict(list)
    learned = skills_of([row[2] for row in rows])
    for character, abilities, level in learned.values_list("character", "abilities", "level"):
        skills[character].append((abilities, level))
    rollers: dict[str, list[Roller]] = defaultdict(list)
    for home, pk, character, name, recovered, *scores in rows:
        own = tuple(skills[character])
        rollers[home].append(Roller(pk, name, Abilities(*scores), 0, own, recovered))
    return rollers


def threats_to(ids: Collection[str]) -> dict[str, list[Enemy]]:
    standing = Threat.objects.filter(domain__in=ids, archived=False).order_by("serial")
    return enemies(standing, "chance")


def enemies(foes: QuerySet[Any], *more: str) -> dict[str, list[Enemy]]:
    """Threats or raids, by their domain."""
    found: dict[str, list[Enemy]] = defaultdict(list)
    for domain, *values in foes.values_list("domain", "id", "enemy", "strength", *more):
        found[domain].append(Enemy(*values))
    return found
