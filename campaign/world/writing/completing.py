"""What `[[` offers, and what each offer writes."""

import re
from collections import defaultdict
from dataclasses import dataclass

from django.db.models import F, Q
from django.db.models.functions import Lower

from campaign.core.campaigns.models import Campaign
from campaign.core.rows import names
from campaign.core.rows.models import search
from campaign.core.rows.wikilinks import FOLDERS, WikiLink
from campaign.core.subjects.models import Profile, Subject
from campaign.world.links.queries import resolve

MOST_OFFERS = 8
# What a link cannot hold in a name.
RESERVED = re.compile(r"[\[\]|#]")


@dataclass(frozen=True)
class Offer:
    subject: Subject
    known_as: str
    # What goes between the brackets.
    link: str


def offers(campaign: Campaign, typed: str, *, known: bool) -> list[Offer]:
    """With `known`, each link is written with the name that players are given."""
    live = Subject.objects.filter(campaign=campaign, archived=False)
    rows = live.annotate(known_as=F("profile__known_as"))
    found = list((search(rows, typed) if typed else rows.order_by("-serial"))[:MOST_OFFERS])
    if typed:
        disguised = rows.filter(profile__known_as__icontains=typed).order_by("serial")
        found = list(dict.fromkeys([*found, *disguised[:3]]))
    written = {row: (known and row.known_as) or row.name for row in found}
    sharing = _called(campaign, set(written.values()))
    leads = resolve(campaign, [WikiLink(name, row.kind, "", "") for row, name in written.items()])
    offered = []
    for row, name in written.items():
        path = f"{FOLDERS[row.kind]}/"
        if RESERVED.search(name) or leads.get(WikiLink(name, row.kind, "", "").typed) != row.id:
            # Even the path leads to somebody else. Players get the label, and no link.
            link = "" if RESERVED.search(row.name) else f"{path}{row.name}|{RESERVED.sub('', name)}"
        else:
            link = path + name if sharing[names.fold(name)] - {row.id} else name
        offered += [Offer(row, row.known_as or "", link)] if link else []
    return offered


def _called(campaign: Campaign, wanted: set[str]) -> dict[str, set[str]]:
    """By folded name, the subjects that have it as their true name or their known one."""
    live = Subject.objects.filter(campaign=campaign, archived=False)
    named = live.filter(folded__in=list(map(names.fold, wanted))).values_list("name", "id")
    disguised = Profile.objects.alias(lower=Lower("known_as")).filter(
        Q(known_as__in=wanted) | Q(lower__in=[name.lower() for name in wanted]),
        campaign=campaign,
        subject__archived=False,
    )
    called = defaultdict(set)
    for name, subject in [*named, *disguised.values_list("known_as", "subject")]:
        called[names.fold(name)].add(subject)
    return called
