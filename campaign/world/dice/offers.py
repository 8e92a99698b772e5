"""What the Ctrl-K box can roll. The secret roll comes first, so that Enter shows nothing."""

from collections.abc import Iterator

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.keys import key_of
from campaign.core.rows.models import search
from campaign.web.plugs import Offer
from campaign.world.dice import queries

TABLES_OFFERED = 2


def offers(campaign: Campaign, typed: str) -> Iterator[Offer]:
    asked = typed.lower().startswith("roll ")
    what = typed.partition(" ")[2] if asked else typed
    if queries.is_roll(what):
        yield from _secret_or_shown(what, "roll-dice", {"dice": what})
    elif len(name := what.removeprefix("on ").strip()) >= 3:
        found = search(queries.live_tables(campaign), name).values_list("id", "name")
        for pk, called in found[:TABLES_OFFERED]:
            table = {"random_table": key_of(pk)}
            yield from _secret_or_shown(f"on “{called}”", "roll-table", table, not asked)


def _secret_or_shown(
    what: str, route: str, fields: dict[str, str], after_names: bool = False
) -> Iterator[Offer]:
    yield Offer(f"Roll {what} in secret", route, {**fields, "secret": "true"}, after_names)
    yield Offer(f"Roll {what} and show it", route, {**fields, "secret": "false"}, after_names)
