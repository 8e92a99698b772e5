from typing import Any

from django.http import HttpResponse
from django.urls import path

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Campaign
from campaign.core.rows.keys import key_of
from campaign.web.access import Context, SeatRequest, at, gm_page, gm_shows
from campaign.web.actions import action_page, tap_view
from campaign.web.paging import page_of
from campaign.web.plugs import (
    LINKS,
    OFFERS,
    SHORTCUTS,
    Chapter,
    Link,
    Place,
    Shortcut,
    panel,
)
from campaign.web.signatures import form_for
from campaign.world.dice import queries, services
from campaign.world.dice.forms import HideForm, RollForm, TableRollForm
from campaign.world.dice.models import DiceRoll, RandomTable
from campaign.world.dice.offers import offers
from rules import random_tables

ROLLS_AT_THE_TABLE = 3
TABLES_AT_THE_TABLE = 4
TABLES_LISTED = 40

LINKS.add(Link(Chapter.TABLE, "Dice", "dice", order=40, words="roll rolls"))
LINKS.add(Link(Chapter.TABLE, "Random tables", "random-tables", order=41, words="roll list"))
OFFERS.add(offers)
SHORTCUTS.add(Shortcut("New random table", "random-tables-add", "add paste list roll"))


def _tables(campaign: Campaign, most: int) -> dict[str, Any]:
    found = queries.newest_tables(campaign, most=most + 1)
    return {"tables": [(key_of(pk), name) for pk, name in found[:most]], "more": len(found) > most}


@panel(Place.MARGIN, "gm/world/dice/at_table.html", order=25)
def at_table(request: SeatRequest, _: Place) -> dict[str, Any]:
    rolls = queries.latest_rolls(request.campaign, most=ROLLS_AT_THE_TABLE)
    return {"rolls": rolls, **(_tables(request.campaign, TABLES_AT_THE_TABLE) if rolls else {})}


@panel(RandomTable, "gm/world/dice/table.html")
def of_table(request: SeatRequest, table: RandomTable) -> dict[str, Any]:
    rolls = queries.rolls_of(request.campaign).filter(table=table)[:ROLLS_AT_THE_TABLE]
    links = queries.links_of(request.campaign, table, table.rows)
    return {"table": table, "read": random_tables.read(table.rows), "rolls": rolls, "links": links}


@gm_shows("gm/world/dice/index.html")
def index(request: SeatRequest) -> Context:
    page = page_of(request, queries.rolls_of(request.campaign), 20)
    return {"title": "Dice", "page": page, **_tables(request.campaign, TABLES_LISTED)}


@gm_page()
def show(request: SeatRequest, roll: str) -> HttpResponse:
    row_in(request.campaign, DiceRoll, roll)
    return action_page(
        request,
        services.show_roll,
        form_for(services.show_roll, "roll", "shown"),
        title="Show this roll to the players",
        submit="Show it",
        previews=True,
        then=at(request.campaign, "dice"),
    )


gm_urls = [
    path("dice/", index, name="dice"),
    path("dice/roll/", tap_view(services.roll_dice, RollForm), name="roll-dice"),
    path("dice/table/", tap_view(services.roll_table, TableRollForm), name="roll-table"),
    path("dice/<key:roll>/show/", show, name="show-roll"),
    path("dice/<key:roll>/hide/", tap_view(services.show_roll, HideForm), name="hide-roll"),
]
