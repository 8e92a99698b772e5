"""What the Ctrl-K box can roll. The secret roll comes first, so that Enter shows nothing."""

from collections.abc import Iterator

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.keys import key_of
from campaign.core.rows.models import search
from campaign.web.plugs import Offer
from campaign.world.dice import queries

TABLES_OFFERED = 2


def offers(campaign: Campaign, typed: str) -> Iterator[Offer]:
    dice = typed[5:] if typed.lower().startswith("roll ") else typed
    if queries.is_roll(dice):
        yield from _secret_or_shown(dice, "roll-dice", dice=dice)
    elif len(name := dice.removeprefix("on ").strip()) >= 3:
        found = search(queries.live_tables(campaign), name).values_list("id", "name")
        for pk, called in found[:TABLES_OFFERED]:
            yield from _secret_or_shown(f"on {called}", "roll-table", random_table=key_of(pk))


def _secret_or_shown(what: str, route: str, **fields: str) -> Iterator[Offer]:
    yield Offer(f"Roll {what} in secret", route, {**fields, "secret": "true"})
    yield Offer(f"Roll {what} and show it", route, {**fields, "secret": "false"})
