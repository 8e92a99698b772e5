from collections.abc import Collection
from dataclasses import dataclass
from functools import reduce
from itertools import product
from operator import or_

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import OuterRef, Q

from campaign.core.campaigns.models import Campaign
from campaign.core.characters.queries import the_party
from campaign.core.rows.prepared import Columns, prepared
from campaign.world.cast.models import CastMember
from campaign.world.cast.queries import holders
from rules.standing import prospects as rule
from rules.standing.prospects import Fall, Leg, Means
from rules.standing.tiers import Standing, Tier
from standing.awards.models import Gift, Quest
from standing.awards.queries import on_offer, postings
from standing.records.defaults import all_defaults
from standing.records.house_rules import CAPS
from standing.records.models import Record
from standing.records.queries import Cell, Pair, in_play


@dataclass(frozen=True)
class Prospect:
    # None at Hated and at Exalted, which cannot rise.
    goal: Tier | None
    legs: list[Leg]
    # The gifts and quests that the plan uses, by key.
    sources: dict[str, Gift | Quest]
    to_next: int | None
    to_goal: int | None
    hostile: Fall | None
    hated: Fall | None


def prospect(campaign: Campaign, cell: Cell, goal: Tier | None = None) -> Prospect:
    """A plan for reaching `goal`, or else the next tier."""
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
    """The best gift and the open quests. Skips secret members, since acts toward them are held."""
    holder_or_member = Q(id=cell.holder.id) | Q(affiliation=cell.holder, secret_membership=False)
    targets = CastMember.objects.filter(holder_or_member, archived=False, dead=False)
    gifts = Gift.objects.filter(target__in=targets, archived=False).select_related("target")
    quests = on_offer(campaign).filter(target__in=targets).order_by("serial")
    rows: list[Gift | Quest] = [*gifts.order_by("-points", "serial")[:1]]
    rows += [each.quest for each in postings(campaign, quests, [cell.character]) if each.open_to]
    return {row.key: row for row in rows}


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
        # With caps this small, even a record at Neutral 0 is one act from Hated.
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
    """Records in one of `tiers`, with at most the matching one of `scores`. Skips the dead."""
    near = (Q(tier=tier, score__lte=score) for tier, score in zip(tiers, scores, strict=True))
    stored = in_play(campaign).filter(character__in=characters, target__dead=False)
    return stored.filter(reduce(or_, near)).values_list("character", "target", "tier", "score")


@prepared
def _with_records(ids: Collection[str]) -> Columns:
    """Each of these holders who is alive, with the characters that have a stored record."""
    touched = Record.objects.filter(target=OuterRef("id")).values("character")
    living = CastMember.objects.filter(id__in=ids, dead=False)
    return living.values_list("id", ArraySubquery(touched))
