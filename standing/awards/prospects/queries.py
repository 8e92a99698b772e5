from collections.abc import Collection
from dataclasses import dataclass
from functools import reduce
from itertools import product
from operator import or_

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import OuterRef, Q, QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.characters.queries import the_party
from campaign.core.rows.prepared import Columns, prepared
from campaign.world.cast.models import CastMember
from campaign.world.cast.queries import holders
from rules.standing import prospects as rule
from rules.standing.prospects import Fall, Leg, Means
from rules.standing.tiers import Standing, Tier
from standing.awards.gifts.models import Gift
from standing.awards.quests.models import Quest
from standing.awards.quests.queries import on_offer, postings
from standing.records.defaults import all_defaults
from standing.records.house_rules import CAPS
from standing.records.models import Record
from standing.records.queries import Cell, Pair, in_play


@dataclass(frozen=True)
class Prospect:
    # None where there is no way up: at Hated and at Exalted.
    goal: Tier | None
    legs: list[Leg]
    # The rows that the legs' means stand for, by key.
    sources: dict[str, Gift | Quest]
    to_next: int | None
    to_goal: int | None
    hostile: Fall | None
    hated: Fall | None


def prospect(campaign: Campaign, cell: Cell, goal: Tier | None = None) -> Prospect:
    """The way to `goal`, or to the next tier."""
    now, caps = cell.standing, cell.caps
    following = next(iter(rule.tiers_above(now)), None)
    goal = goal or following
    sources = _open_now(campaign, cell) if goal in rule.tiers_above(now) else {}
    means = [Means(key, row.points, isinstance(row, Gift)) for key, row in sources.items()]
    return Prospect(
        goal,
        rule.plan(now, goal, caps, means) if goal else [],
        sources,
        to_next=rule.points_to(now, following, caps) if following else None,
        to_goal=rule.points_to(now, goal, caps) if goal else None,
        hostile=rule.fall(now, Tier.DISLIKED, caps),
        hated=rule.fall(now, Tier.HATED, caps),
    )


def _open_now(campaign: Campaign, cell: Cell) -> dict[str, Gift | Quest]:
    """What would move the record today. An act toward a secret member would only be held."""
    quests = postings(campaign, _quests_for(campaign, cell.holder.id), [cell.character])
    rows: list[Gift | Quest] = [*_best_gift(cell.holder.id)]
    rows += [each.quest for each in quests if each.open_to]
    return {row.key: row for row in rows}


def _counting_toward(holder: str) -> QuerySet[CastMember]:
    members = Q(affiliation=holder, secret_membership=False)
    return CastMember.objects.filter(Q(id=holder) | members, archived=False, dead=False)


@prepared
def _best_gift(holder: str) -> QuerySet[Gift]:
    gifts = Gift.objects.filter(target__in=_counting_toward(holder), archived=False)
    return gifts.select_related("target").order_by("-points", "serial")[:1]


@prepared
def _quests_for(campaign: Campaign, holder: str) -> QuerySet[Quest]:
    return on_offer(campaign).filter(target__in=_counting_toward(holder)).order_by("serial")


def on_the_brink(campaign: Campaign) -> dict[Pair, Standing]:
    """The records that one Negligent act would make Hated, untouched Culture defaults included."""
    characters = [character.id for character in the_party(campaign)]
    if not characters:
        return {}
    highest = rule.brink(CAPS.of(campaign))
    stored = _no_higher(campaign, characters, *highest.values(), tiers=tuple(highest))
    found = {(c, holder): Standing(Tier(tier), score) for c, holder, tier, score in stored}
    starts = {pair: d.ruling.result for pair, d in all_defaults(characters).items()}
    if Tier.NEUTRAL in highest:
        # Caps this small put even strangers on the brink.
        everyone = holders(campaign).values_list("id", flat=True)
        starts = dict.fromkeys(product(characters, everyone), Standing()) | starts
    if low := {pair: start for pair, start in starts.items() if start.tier in highest}:
        moved = dict(_with_records({holder for _, holder in low}))
        found |= {
            (c, h): start for (c, h), start in low.items() if h in moved and c not in moved[h]
        }
    return found


@prepared
def _no_higher(
    campaign: Campaign, characters: Collection[str], *scores: int, tiers: tuple[Tier, ...]
) -> Columns:
    """Records with the living that are in one of these tiers, at or below its score."""
    near = (Q(tier=tier, score__lte=score) for tier, score in zip(tiers, scores, strict=True))
    stored = in_play(campaign).filter(character__in=characters, target__dead=False)
    return stored.filter(reduce(or_, near)).values_list("character", "target", "tier", "score")


@prepared
def _with_records(ids: Collection[str]) -> Columns:
    """Those of these holders who live, each with the characters whose record has ever changed."""
    touched = Record.objects.filter(target=OuterRef("id")).values("character")
    living = CastMember.objects.filter(id__in=ids, dead=False)
    return living.values_list("id", ArraySubquery(touched))
