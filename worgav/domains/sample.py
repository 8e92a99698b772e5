from typing import Any

from campaign.world.sample.story import Story
from rules.worgav.domains import GeneralOrder, HoldingKind
from worgav.domains import services
from worgav.domains.holdings import add_holding, recruit
from worgav.domains.lists import DOMAINS
from worgav.domains.models import Holding
from worgav.tables.services import fill_table

KESTREL, RELAY, WATCH = "Kestrel Company", "Relay Nine", "The Warden's Watch"
# Each domain's side and Champions; then its base, and its hideouts.
REALM = {
    KESTREL: ("Federation", ["Vesna", "Lio"], ["The ridge fort", "The ice caves", "Shaft Four"]),
    RELAY: ("Federation", ["Okoro"], ["The relay station", "The wrecked freighter", "Dry Gulch"]),
    WATCH: ("Confederacy", ["Warden Thale"], ["The listening mast", "The salt cellars"]),
}
# What is kept at each base.
PEOPLE: dict[str, dict[str, dict[str, Any]]] = {
    KESTREL: {
        "Sergeant Brandt": {"dexterity": 7, "endurance": 8, "power": 7, "level": 2},
        "Doc Imani": {"duty": "staff", "intelligence": 8, "endurance": 6, "level": 2},
        "Mule drivers": {"duty": "straggler", "count": 3},
    },
    RELAY: {
        "Tinker Sol": {"dexterity": 8, "intelligence": 8, "level": 2},
        "Lookout Wren": {"dexterity": 7, "luck": 8, "level": 1},
        "Dock hands": {"count": 4, "endurance": 6, "power": 6},
    },
    WATCH: {"The Warden's trackers": {"count": 9, "luck": 7, "level": 2}},
}
THINGS: dict[str, dict[str, dict[str, Any]]] = {
    KESTREL: {"The rover": {"condition": "damaged"}, "Water still": {"portable": False}},
    RELAY: {"The shuttle": {}, "Relay dish": {"portable": False, "condition": "damaged"}},
    WATCH: {"Survey drones": {"count": 5}},
}


def holding(story: Story, name: str) -> str:
    return Holding.objects.get(campaign=story.campaign, name=name).key


def prepare(story: Story) -> None:
    units = {"3": {"unit": "Squad", "plot": "A"}, "4": {"unit": "Platoon", "plot": "B"}}
    fill_table(story.gm, table="unit-scale", cells=units)
    for name, (side, champions, places) in REALM.items():
        domain = story.add(DOMAINS, name, side=side, champions=story.keys(*champions))
        base, *hideouts = (_add(story, domain, "place", place) for place in places)
        services.set_quarters(story.gm, domain=domain, base=base, depot=base, hideouts=hideouts)
        for kind, held in (("person", PEOPLE), ("thing", THINGS)):
            for what, traits in held[name].items():
                _add(story, domain, kind, what, place=base, **traits)
    _add(story, None, "place", "The old pump house")


def play(story: Story) -> None:
    gm, kestrel, relay = story.gm, story[KESTREL], story[RELAY]
    recruit(gm, domain=kestrel, name="Miners from Shaft Four", count=6)
    orders = {
        kestrel: [GeneralOrder.KEEP_WATCH, GeneralOrder.FORTIFY, GeneralOrder.RECRUIT],
        relay: [GeneralOrder.LIE_LOW, GeneralOrder.KEEP_WATCH, GeneralOrder.MAKE_REPAIRS],
    }
    for domain, given in orders.items():
        services.give_general_orders(gm, domain=domain, orders=given)
    services.give_special_order(gm, domain=kestrel, text="Nobody transmits before moonset.")
    services.record_finding(
        gm,
        domain=kestrel,
        rival=story[WATCH],
        holding=holding(story, "The listening mast"),
        note="The drones all fly home to it.",
    )
    for domain in (kestrel, story[WATCH]):
        pump = holding(story, "The old pump house")
        services.record_finding(gm, domain=domain, holding=pump, note="Empty, and it still works.")


def _add(story: Story, domain: str | None, kind: str, name: str, **traits: Any) -> str:
    added = add_holding(story.gm, domain=domain, kind=HoldingKind(kind), name=name, **traits)
    return str(added.result["id"])
