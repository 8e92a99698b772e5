"""Which part of the web of Friends and Rivals a map shows. It is never more than a page holds."""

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

# Each as its owner's id, the other's, and the bond.
Ties = list[tuple[str, str, str]]


@dataclass(frozen=True)
class Web:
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
    """Its Friends, its Rivals, and then those who only have it on their own lists."""
    listed = [Exists(centre.ties.filter(other=OuterRef("id"), bond=bond)).desc() for bond in Bond]
    return _tied_to(campaign, centre).order_by(*listed, "searchable", "serial")


def around(centre: CastMember, shown: Sequence[CastMember]) -> Web:
    """The centre first, and only its own ties: in a feud, the rest would bury them."""
    ties = Tie.objects.filter(Q(owner=centre, other__in=shown) | Q(other=centre, owner__in=shown))
    return Web([centre, *shown], _links([centre, *shown], _ties(ties)))


def overview(campaign: Campaign) -> Web:
    """Those on the Table who have any tie, then those most tied to them, then to anybody."""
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
    return Web(members, _links(members, drawn), len(among) - len(drawn))


def _ties(rows: QuerySet[Tie]) -> Ties:
    return list(rows.order_by("serial").values_list("owner", "other", "bond"))


def _links(members: Sequence[CastMember], ties: Ties) -> list[Link]:
    places = {member.id: place for place, member in enumerate(members)}
    return [Link(places[owner], places[other], bond == Bond.FRIEND) for owner, other, bond in ties]


def _spread(ties: Ties) -> Ties:
    """Everybody's first tie before anybody's second."""
    seen: Counter[str] = Counter()
    turns = {}
    for tie in ties:
        turns[tie] = min(seen[end] for end in tie[:2])
        seen.update(tie[:2])
    return sorted(ties, key=turns.__getitem__)
