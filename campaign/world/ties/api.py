from collections.abc import Iterable
from typing import Any, TypedDict

from django.db.models import Q
from django.urls import path

from campaign.api.endpoints import CampaignEndpoint
from campaign.api.paging import ModelPages, Paged, PageQuery
from campaign.api.parsing import Key
from campaign.world.cast.models import Bond, Membership, Tie
from campaign.world.ties.player import TieKind
from campaign.world.ties.queries import AnyTie, KnownTies, ends_of
from campaign.world.wiki.api import FURTHEST, KnownName, named
from campaign.world.wiki.readers import reader_of


class FriendOrRival(TypedDict):
    id: str
    owner: str
    other: str
    bond: Bond


class FriendsAndRivals(ModelPages):
    """Each Friend and Rival, with the id that reveals it. Change them on the owner's entry."""

    model = Tie
    shape = FriendOrRival


class MembershipRow(TypedDict):
    id: str
    member: str
    affiliation: str
    role: str


class Memberships(ModelPages):
    """Each membership, with the id that reveals it. Change them on the member's entry."""

    model = Membership
    shape = MembershipRow


class KnownTie(TypedDict):
    id: str
    kind: TieKind
    subject: KnownName
    label: str
    other: KnownName
    mutual: bool


class KnownTieQuery(PageQuery):
    subject = Key(required=False, help_text="Only ties with this at either end.")


class KnownTieList(Paged, CampaignEndpoint):
    """Each tie that the caller's characters know. Read it as `subject`, `label`, `other`."""

    for_players = True
    query = KnownTieQuery
    shape = KnownTie

    def page(self, cursor: int | None, count: int, **filters: Any) -> Iterable[tuple[int, Any]]:
        known, start = KnownTies(reader_of(self.seat)), min(cursor or 0, FURTHEST)
        facts = known.facts.order_by("thing").distinct("thing")
        if "subject" in filters:
            subject = self.campaign.id_of(filters["subject"])
            facts = facts.filter(Q(subject=subject) | Q(other=subject))
        ties = list(map(AnyTie.of_fact, facts[start : start + count]))
        subjects = known.subjects(ends_of(ties))
        rows = (
            KnownTie(
                id=tie.key,
                kind=tie.kind,
                subject=named(subjects[tie.start]),
                label=tie.label,
                other=named(subjects[tie.end]),
                mutual=tie.mutual,
            )
            for tie in ties
        )
        return enumerate(rows, start + 1)


campaign_urls = [
    path("friends-and-rivals/", FriendsAndRivals.as_view(), name="friends-and-rivals"),
    path("memberships/", Memberships.as_view(), name="memberships"),
    path("me/ties/", KnownTieList.as_view(), name="known-ties"),
]
