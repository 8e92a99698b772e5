from collections.abc import Iterator
from typing import Any

from django.urls import path

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.characters.models import Character
from campaign.core.characters.queries import the_party
from campaign.web.access import Context, SeatRequest, at, gm_shows
from campaign.web.forms import CampaignForm, OneOf
from campaign.web.paging import filters, page_of
from campaign.web.plugs import SHORTCUTS, LooseEnd, Opens, Shortcut, finds_loose_ends, panel
from campaign.world.cast.models import CastMember
from rules.standing.prospects import tiers_above
from rules.standing.tiers import Tier
from standing.awards.prospects import queries
from standing.records.queries import Outlook

SHORTCUTS.add(Shortcut("One act from Hated", "brink", "standing", Game.CODEX, opens=Opens.SCREEN))

MOST_LOOSE = 2


class GoalForm(CampaignForm):
    goal = OneOf(Tier, required=False)


@panel(Outlook, "gm/standing/awards/prospects/of_record.html", Game.CODEX)
def of_record(request: SeatRequest, outlook: Outlook) -> dict[str, Any]:
    cell = outlook.cell
    goals, wanted = tiers_above(cell.standing), filters(request, GoalForm)[1].get("goal")
    found = queries.prospect(request.campaign, cell, wanted if wanted in goals else None)
    legs = [
        (leg, [(found.sources[means.key], means.repeats, times) for means, times in leg.acts])
        for leg in found.legs
    ]
    return {"prospect": found, "goals": goals, "legs": legs}


@gm_shows("gm/standing/awards/prospects/brink.html", Game.CODEX)
def brink(request: SeatRequest) -> Context:
    records, characters = queries.on_the_brink(request.campaign), the_party(request.campaign)
    holders = CastMember.objects.filter(id__in={holder for _, holder in records})
    page = page_of(request, holders.order_by("searchable"))
    lines = [
        (
            holder,
            [(c, records[c.id, holder.id]) for c in characters if (c.id, holder.id) in records],
        )
        for holder in page.rows
    ]
    return {"page": page, "lines": lines}


@finds_loose_ends(Game.CODEX)
def near_hated(campaign: Campaign) -> Iterator[LooseEnd]:
    records = queries.on_the_brink(campaign)
    if len(records) > MOST_LOOSE:
        text = f"{len(records):,} records are one Negligent act from Hated"
        yield LooseEnd(text, at(campaign, "brink"))
    elif records:
        holders = CastMember.objects.in_bulk({holder for _, holder in records})
        characters = Character.objects.in_bulk({character for character, _ in records})
        for character, holder in sorted(records):
            who, whom = characters[character], holders[holder]
            text = f"{who} is one Negligent act from Hated by {whom}"
            yield LooseEnd(text, at(campaign, "record", who.key, whom.key))


gm_urls = [path("standing/brink/", brink, name="brink")]
