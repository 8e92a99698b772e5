from collections import defaultdict
from collections.abc import Collection

from django.db.models import Q

from campaign.core.campaigns.lookups import rows_with
from campaign.core.campaigns.models import Campaign
from campaign.core.rows import names
from campaign.core.rows.keys import key_of
from campaign.core.rows.wikilinks import WikiLink, address
from campaign.core.subjects.models import Profile, Subject
from campaign.world.links.models import WikiTarget


def targets_in(campaign: Campaign, sources: Collection[str]) -> dict[str, dict[str, str]]:
    """The ids that these rows' links lead to: by the row's id, and then by what was typed."""
    targets: dict[str, dict[str, str]] = defaultdict(dict)
    for link in rows_with(WikiTarget, "source", list(map(key_of, sources)), campaign):
        if link.target_id:
            targets[campaign.id_of(link.source)][link.typed] = link.target_id
    return targets


def resolve(campaign: Campaign, links: Collection[WikiLink]) -> dict[str, str]:
    """The id that each would be bound to today. A true name wins over a known one, then age."""
    wanted = {names.fold(link.name) for link in links}
    if not wanted:
        return {}
    named = sorted(rows_with(Subject, "folded", wanted, campaign), key=lambda each: each.serial)
    found = [(each.name, each.kind, each.id) for each in named if not each.archived]
    if not {link.typed for link in links} <= _by_address(found).keys():
        disguised = Profile.objects.filter(
            ~Q(known_as=""), campaign=campaign, subject__archived=False
        )
        found += disguised.order_by("serial").values_list("known_as", "subject__kind", "subject")
    return _by_address(found)


def _by_address(subjects: list[tuple[str, str, str]]) -> dict[str, str]:
    return {
        typed: subject
        for name, kind, subject in reversed(subjects)
        for typed in (address(name), address(name, kind))
    }
