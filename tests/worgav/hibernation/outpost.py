"""Two rival domains, and ways to let time pass for them."""

from datetime import timedelta

from django.db.models import F

from campaign.core.journal.models import Entry
from rules.dice import TypedDice
from worgav.domains.holdings import add_holding
from worgav.domains.services import set_quarters
from worgav.hibernation.models import Raid, Vigil
from worgav.hibernation.presence.models import Presence
from worgav.hibernation.queries import TICK
from worgav.hibernation.services import declare_raid
from worgav.hibernation.ticking import tick_now
from worgav.hibernation.vigils import settle

# For a raid: the watch, a defence that breaks, and a retreat in good order.
ROUT, UNSEEN_ROUT = (2, 9, 2), (9, 9, 2)


def garrisoned(table):
    """Mara holds Kestrel, at a fort with a cave to fall back to. Dov holds Heron."""
    gm = table.gm.actor
    table.kestrel = table.add("domains", "Kestrel", champions=[table.mara])
    table.heron = table.add("domains", "Heron", champions=[table.dov])

    def hold(name, kind, **traits):
        return add_holding(gm, domain=table.kestrel, name=name, kind=kind, **traits).result["id"]

    table.fort, table.cave = hold("The fort", "place"), hold("The cave", "place")
    table.rover = hold("The rover", "thing", place=table.fort)
    set_quarters(gm, domain=table.kestrel, base=table.fort, hideouts=[table.cave])
    settle(table.campaign.id)
    return table


def pass_time(**span):
    """The database's clock cannot be moved, so everything else is moved back."""
    for model, column in (
        (Vigil, "since"),
        (Vigil, "changed_at"),
        (Vigil, "failed_at"),
        (Raid, "at"),
        (Presence, "seen_at"),
    ):
        model.objects.update(**{column: F(column) - timedelta(**span)})


def status(table, domain=None):
    row = table.gm.api.get(f"domains/{domain or table.kestrel}/").json()
    return row["hibernating"], row["ticks"]


def raid(table, **more):
    declared = {"domain": table.kestrel, "enemy": "the Wolves", "strength": 7, **more}
    return declare_raid(table.gm.actor, **declared)


def tick(table, *faces):
    return tick_now(table.gm.actor, table.kestrel, TypedDice(faces)).entry


def journalled_ticks():
    return Entry.objects.filter(kind=TICK).count()
