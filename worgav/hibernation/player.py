"""What a domain's own players and allies learn of its hibernation. No rival gets any of it."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any, TypedDict

from django.db.models import Count, F, Max, QuerySet, Window
from django.db.models.functions import Coalesce, RowNumber

from campaign.core.campaigns.models import Campaign
from campaign.core.players.sections import Tab
from campaign.core.rows.keys import key_of
from campaign.core.rows.prepared import Columns, prepared
from worgav.domains.managers import domains_of
from worgav.domains.models import Ally, Domain, Member
from worgav.hibernation.models import Account, Bookmark, State, Vigil
from worgav.sections import section

MOST_EVENTS = 6


class Event(TypedDict):
    tick: int
    at: datetime
    story: str
    attacked: bool


class WhileAway(TypedDict):
    # Oldest first. Where there are many, attacks are kept before anything else.
    events: list[Event]
    more_events: int
    quiet_ticks: int
    # The last tick that this covers.
    through: int


class Watched(TypedDict):
    domain: str
    name: str
    state: State
    # Null for an ally, and when there is nothing unread.
    while_away: WhileAway | None


def event(account: Account) -> Event:
    told = account.story
    return {"tick": account.number, "at": account.at, "story": told, "attacked": account.attacked}


@prepared
def _states(domains: Collection[str]) -> Columns:
    return Domain.objects.filter(id__in=domains).values_list("id", "name", "vigil__state")


@section(
    "hibernation",
    "hibernation/away.html",
    watches=(Domain, Member, Ally, Account, Vigil, Bookmark),
    order=1,
    tab=Tab.NOW,
)
def watched(campaign: Campaign, characters: Sequence[str]) -> dict[str, list[Watched]]:
    managed = domains_of(characters)
    ids = {domain for domains in managed.values() for domain in domains}
    known = {pk: (name, State(state or State.COMMANDED)) for pk, name, state in _states(ids)}
    unread = _unread(characters) if ids else {}
    return {
        character: [
            {
                "domain": key_of(pk),
                "name": known[pk][0],
                "state": known[pk][1],
                "while_away": unread.get((character, pk)),
            }
            for pk in domains
        ]
        for character, domains in managed.items()
    }


@prepared
def _unread_accounts(characters: Sequence[str]) -> QuerySet[Any]:
    reader = F("domain__members__champion")
    theirs = Account.objects.filter(domain__members__champion__in=characters)
    # Not in the filter itself, whose join would drop a reader with no bookmark.
    marked = theirs.alias(read=Coalesce("domain__members__bookmark__ticks", 0))
    accounts = marked.filter(number__gt=F("read")).annotate(
        reader=reader,
        rank=Window(RowNumber(), reader, order_by=["-attacked", "-number"]),
        total=Window(Count("id"), reader),
        last=Window(Max("number"), reader),
    )
    return accounts.filter(rank__lte=MOST_EVENTS).order_by("number")


@prepared
def _bookmarks(characters: Sequence[str]) -> Columns:
    marks = Coalesce("bookmark__ticks", 0), Coalesce("domain__vigil__told", 0)
    return Member.objects.filter(champion__in=characters).values_list("champion", "domain", *marks)


def _unread(characters: Sequence[str]) -> dict[tuple[str, str], WhileAway]:
    shown: dict[str, list[Any]] = defaultdict(list)
    for account in _unread_accounts(characters):
        shown[account.reader].append(account)

    unread: dict[tuple[str, str], WhileAway] = {}
    for character, domain, read, told in _bookmarks(characters):
        own = shown[character]
        total, through = (own[0].total, max(own[0].last, told)) if own else (0, told)
        if through > read:
            unread[character, domain] = {
                "events": [event(account) for account in own],
                "more_events": total - len(own),
                "quiet_ticks": through - read - total,
                "through": through,
            }
    return unread
