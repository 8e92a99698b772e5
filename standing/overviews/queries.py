"""Chooses which Friends and Rivals the map shows, so that they fit on one page."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.prepared import prepared_count
from campaign.world.cast.models import Bond, CastMember, Tie
from campaign.world.cast.queries import cast
from standing.overviews.layout import Link
from standing.records.grid import on_the_table

MOST_BOXES = 16
MOST_LINES = 24
# How many ties the overview looks through, to choose whom to show.
_SAMPLED = 300

# Each tie as (owner's id, other's id, bond).
Ties = list[tuple[str, str, str]]


@dataclass(frozen=True)
class Graph:
    members: list[CastMember]
    links: list[Link]
    # Ties among the members that there was no room to draw.
    undrawn: int = 0


def _tied_to(campaign: Campaign, centre: CastMember) -> QuerySet[CastMember]:
    listed = Tie.objects.filter(owner=centre).values("other")
    listing = Tie.objects.filter(other=centre).values("owner")
    return cast(campaign).filter(id__in=listed.union(listing))


count_neighbours = prepared_count(_tied_to)


def neighbours(campaign: Campaign, centre: CastMember) -> QuerySet[CastMember]:
    """The centre's Friends, then its Rivals, then others who list it as either."""
    listed = [Exists(centre.ties.filter(other=OuterRef("id"), bond=bond)).desc() for bond in Bond]
    return _tied_to(campaign, centre).order_by(*listed, "searchable", "serial")


def around(centre: CastMember, shown: Sequence[CastMember]) -> Graph:
    """The centre and its own ties. Ties among its neighbours would make the map unreadable."""
    ties = Tie.objects.filter(Q(owner=centre, other__in=shown) | Q(other=centre, owner__in=shown))
    return Graph([centre, *shown], _links([centre, *shown], _ties(ties)))


def overview(campaign: Campaign) -> Graph:
    """Picks entries from the Table's grid, then their neighbours, then any with many ties."""
    seeds = [holder.id for holder in on_the_table(campaign)][: MOST_BOXES // 2]
    ties = Tie.objects.filter(campaign=campaign, owner__archived=False, other__archived=False)
    ends = ties.order_by("-serial").values_list("owner", "other")
    near = ends.filter(Q(owner__in=seeds) | Q(other__in=seeds))
    ranked = [
        end
        for sample in (near, ends)
        for end, _ in Counter(end for tie in sample[:_SAMPLED] for end in tie).most_common()
    ]
    chosen = list(dict.fromkeys([*(seed for seed in seeds if seed in ranked), *ranked]))
    chosen = chosen[:MOST_BOXES]
    among = _ties(Tie.objects.filter(owner__in=chosen, other__in=chosen))
    drawn = _spread(among)[:MOST_LINES]
    # A box with no line would look as if it had no ties.
    rows = CastMember.objects.in_bulk({end for owner, other, _ in drawn for end in (owner, other)})
    members = [rows[pk] for pk in chosen if pk in rows]
    return Graph(members, _links(members, drawn), len(among) - len(drawn))


def _ties(rows: QuerySet[Tie]) -> Ties:
    return list(rows.order_by("serial").values_list("owner", "other", "bond"))


def _links(members: Sequence[CastMember], ties: Ties) -> list[Link]:
    places = {member.id: place for place, member in enumerate(members)}
    return [Link(places[owner], places[other], bond == Bond.FRIEND) for owner, other, bond in ties]


def _spread(ties: Ties) -> Ties:
    """Sort ties so that each entry gets one line before any gets a second."""
    seen: Counter[str] = Counter()
    turns = {}
    for tie in ties:
        turns[tie] = min(seen[end] for end in tie[:2])
        seen.update(tie[:2])
    return sorted(ties, key=turns.__getitem__)
