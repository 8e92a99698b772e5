"""What `[[` offers, and what each offer writes."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.db.models import F, Q
from django.db.models.functions import Lower

from campaign.core.campaigns.models import Campaign
from campaign.core.rows import names
from campaign.core.rows.models import search
from campaign.core.rows.wikilinks import FOLDERS, WikiLink, address
from campaign.core.subjects.models import Profile, Subject
from campaign.world.knowledge.models import KnownSubject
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
    old_names = _old_names(written) if known else {}
    sharing = _called(campaign, set(written.values()))
    leads = resolve(campaign, [WikiLink(name, row.kind, "", "") for row, name in written.items()])
    offered = []
    for row, name in written.items():
        path, label = f"{FOLDERS[row.kind]}/", old_names.get(row.id, "")
        if RESERVED.search(name) or leads.get(address(name, row.kind)) != row.id:
            # Even the path leads to somebody else. Players get the label, and no link.
            name, label = row.name, label or name
        elif not sharing[names.fold(name)] - {row.id}:
            path = ""
        if not RESERVED.search(name):
            link = "|".join(filter(None, [path + name, RESERVED.sub(" ", label).strip()]))
            offered.append(Offer(row, old_names.get(row.id) or row.known_as or "", link))
    return offered


def _old_names(written: Mapping[Any, str]) -> dict[str, str]:
    """By id, what players still call a subject whose present name none of them has been told."""
    called = defaultdict(list)
    known = KnownSubject.objects.filter(subject__in=written).order_by("id")
    for subject, name in known.values_list("subject", "name"):
        called[subject].append(name)
    return {
        row.id: called[row.id][0]
        for row, name in written.items()
        if called[row.id] and {name, row.name}.isdisjoint(called[row.id])
    }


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
