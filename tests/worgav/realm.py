"""Two rival domains: Pia's Mara commands the Fort, and Raf's Dov the Den."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection

from campaign.core.refusals import Refusal
from rules.worgav.abilities import Ability
from worgav.champions.services import enter_champion
from worgav.domains.holdings import add_holding
from worgav.domains.services import record_finding


def settle(table):
    table.fort = table.add("domains", "Fort", champions=[table.mara])
    table.den = table.add("domains", "Den", champions=[table.dov])
    table.keep, table.cave = hold(table, table.fort, "Keep"), hold(table, table.den, "Cave")
    return table


def hold(table, domain, name, kind="place", **traits):
    return add_holding(table.gm.actor, domain=domain, name=name, kind=kind, **traits).result["id"]


def find(table, domain, **what):
    return record_finding(table.gm.actor, domain=domain, **what).result["id"]


def champion(table, name):
    scores = {ability.value: 5 for ability in Ability}
    return enter_champion(table.gm.actor, name=name, **scores).result["id"]


def comrade(table):
    """Sam, whose Ilse serves in the Fort under Mara."""
    table.ilse = champion(table, "Ilse")
    table.edit("domains", table.fort, champions=[table.mara, table.ilse])
    return table.sit("Sam", table.ilse)


def known(person, section="domains"):
    return person.knows()["characters"][0][section]


def at_once(*deeds):
    """What each comes to, an entry or a refusal, when all start together on their own threads."""
    start = Barrier(len(deeds))

    def attempt(deed):
        try:
            start.wait()
            return deed()
        except Refusal as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(deeds)) as pool:
        return list(pool.map(attempt, deeds))
