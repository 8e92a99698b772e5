from collections import defaultdict
from dataclasses import dataclass

from django.db.models import Q, QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.models import GameRow
from campaign.core.rows.prepared import first, prepared
from campaign.world.cast.models import CastMember
from campaign.world.plans.kinds import Item, ReadyKind, items_of, kinds_of
from campaign.world.plans.models import Plan, PlannedRole, PlannedScene

OFFERED_OF_A_KIND = 6


def unfinished(campaign: Campaign) -> QuerySet[Plan]:
    """The plan in play, then the coming ones by date, and last those with no date."""
    plans = Plan.objects.filter(campaign=campaign, over=False)
    return plans.order_by("game_session", "starts_at", "serial")


@prepared
def _first_two(campaign: Campaign) -> QuerySet[Plan]:
    return unfinished(campaign).defer("gm_notes")[:2]


def plan_at_the_table(campaign: Campaign) -> Plan | None:
    """The plan in play, or else the next one."""
    return first(_first_two(campaign))


def plan_in_play(campaign: Campaign) -> Plan | None:
    return next((plan for plan in _first_two(campaign) if plan.in_play), None)


def next_plan(campaign: Campaign) -> Plan | None:
    """The one that the next game session will take up."""
    return next((plan for plan in _first_two(campaign) if not plan.in_play), None)


def scenes_of(plan: Plan) -> QuerySet[PlannedScene]:
    scenes = PlannedScene.objects.filter(plan=plan).select_related("location")
    return scenes.order_by("position", "serial")


@prepared
def scene_titles(plan: Plan) -> QuerySet[PlannedScene]:
    return scenes_of(plan).only("title", "played", "location__name")


@dataclass(frozen=True)
class SceneSheet:
    scene: PlannedScene
    cast: list[CastMember]
    items: list[Item]


def sheets_of(
    campaign: Campaign, plan: Plan, scenes: list[PlannedScene]
) -> tuple[list[SceneSheet], list[Item]]:
    """These scenes in full, and the plan's clues."""
    casts, items = defaultdict(list), defaultdict(list)
    roles = PlannedRole.objects.filter(scene__in=scenes, member__archived=False)
    for role in roles.select_related("member").order_by("serial"):
        casts[role.scene_id].append(role.member)
    for item in items_of(campaign, plan.ready.filter(Q(scene=None) | Q(scene__in=scenes))):
        items[item.ready.scene_id].append(item)
    return [SceneSheet(each, casts[each.id], items[each.id]) for each in scenes], items[None]


def offers(
    campaign: Campaign, text: str, *, ticked: list[str], without: list[str]
) -> list[tuple[ReadyKind, GameRow, str]]:
    """What could be made ready: the `ticked` keys, and each kind's newest that have these words."""
    kept, held = (list(map(campaign.id_of, keys)) for keys in (ticked, without))
    found = []
    for kind in kinds_of(campaign):
        rows = kind.rows(campaign).exclude(id__in=held).order_by("-serial")
        matches = rows.exclude(id__in=kept)
        for word in set(text.lower().split()[:10]) - {kind.label.lower()}:
            anywhere = ((f"{field}__icontains", word) for field in kind.searched)
            matches = matches.filter(Q(*anywhere, _connector=Q.OR))
        offered = (*rows.filter(id__in=kept), *matches[:OFFERED_OF_A_KIND])
        found += [(kind, row, kind.title(row)) for row in offered]
    # Newest first, so that one made a moment ago is at the top.
    return sorted(found, key=lambda offer: -offer[1].serial)
