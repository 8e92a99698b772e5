from decimal import Decimal
from typing import Annotated, NamedTuple, TypedDict

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.hooks import Hook
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Key, Name, Omittable
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.services import Saved
from campaign.core.refusals import Denied, Invalid, NotFound
from campaign.core.rows import names
from campaign.core.rows.models import NAME_LENGTH
from rules.steps import Step, listed
from rules.worgav import gear as rule
from rules.worgav.gear import Legality, Variant, in_credits
from rules.worgav.schools import Service
from worgav.champions.house_rules import TRUST
from worgav.champions.models import Champion
from worgav.champions.services import find_champion
from worgav.life.credits.ledger import post
from worgav.life.gear.models import Belonging
from worgav.life.gear.queries import carried, fitted
from worgav.life.gear.tables import AUGMENTS, augmentation_name
from worgav.life.guardians.events import guardian_of, owned

MOST_ITEMS = 200

# Called before an augmentation is fitted, and may refuse it.
BEFORE_FITTING = Hook[[UnitOfWork, Champion]]()


class Price(NamedTuple):
    credits: int
    # What the ledger and the journal add, where a player typed it.
    note: str = ""


class ItemChanges(TypedDict, total=False):
    name: Name
    quantity: int


class Scanned(TypedDict):
    flagged: list[str]


@action("gear.buy", "Gear bought", Game.WORGAV, for_players=True)
def buy_gear(
    work: UnitOfWork,
    *,
    character: str,
    name: Annotated[Name, Ask("What")],
    price: Annotated[int, Ask("Price of each, in credits", "The GM sets the price.")],
    quantity: Annotated[int, Ask("How many", initial=1, needed=True)] = 1,
) -> Saved:
    """Buy gear, or pay a domain's startup cost, at `price` for each. The book lists no prices."""
    who = find_champion(work, character).character
    each = agreed_price(work, None, price)
    item = work.new(Belonging, character=who, name=names.tidy(name), quantity=quantity)
    return _buy(work, who, item, each._replace(credits=each.credits * quantity), [])


@action("gear.augment", "Augmentation fitted", Game.WORGAV, for_players=True)
def fit_augmentation(
    work: UnitOfWork,
    *,
    character: str,
    number: int,
    variant: Variant = Variant.AESTHETIC,
    name: Name = "",
    price: Omittable[int] = None,
    granted: bool = False,
) -> Saved:
    """Fit one of the 15 augmentations. `name` and `price` are used if the table has none.

    Only a GM can fit one that is restricted, with `granted`.
    """
    champion = find_champion(work, character)
    BEFORE_FITTING(work, champion)
    who = champion.character
    tier, service = rule.legality(number), Service(guardian_of(work, who).service)
    already = work.read(fitted([who]))
    rule.check_allowance(service, len(already))
    if twin := next((item for item in already if item.number == number), None):
        raise Invalid(f"{who} already has {twin}.", "number")
    for restriction in rule.restrictions(number, variant, service):
        if work.by_player:
            raise Invalid(f"{restriction} Only the GM can grant it.", "number")
        work.confirm("granted", granted, restriction)

    table = AUGMENTS.read(work)
    if table.text(number, "name") or not name.strip():
        name = augmentation_name(table, number)[:NAME_LENGTH]
    item = work.new(
        Belonging, character=who, name=names.tidy(name), number=number, variant=variant.value
    )
    cost = agreed_price(work, table.number(number, variant), price)
    return _buy(work, who, item, cost, [Step(f"Its legality: {tier.label}.")])


@action("gear.edit", "Gear corrected", Game.WORGAV)
def edit_item(
    work: UnitOfWork,
    *,
    character: str,
    item: str,
    values: ItemChanges,
    version: int | None = None,
) -> Saved:
    """Correct an item's `name` or `quantity`. No credits move."""
    who, row = find_champion(work, character).character, work.find(Belonging, item)
    if row.character_id != who.id:
        raise NotFound()
    work.expect(row, version)
    was = str(row)
    row.name = names.tidy(values.get("name", row.name))
    row.quantity = values.get("quantity", row.quantity)
    if row.number and row.quantity != 1:
        raise Invalid("An augmentation is fitted only once.", "quantity")
    work.save(row)
    work.say(f"{who}’s {was} is now {row}", secret=who.npc)
    return {"id": item}


@action("gear.drop", "Gear given up", Game.WORGAV, for_players=True)
def drop_item(work: UnitOfWork, *, character: str, item: Key) -> None:
    """Take gear or an augmentation off the sheet. No credits come back."""
    champion = find_champion(work, character)
    row = owned(work, Belonging, champion, item, "item", archived=False)
    row.archived = True
    work.save(row)
    work.say(f"{champion} gave up {row}", secret=champion.character.npc, to_player=True)


@action("gear.scan", "Checkpoint scans", Game.WORGAV)
def scan(work: UnitOfWork, *, character: str, allows: Legality, military: bool = False) -> Scanned:
    """Which augmentations trip the scanner, where `allows` is the most that is legal.

    `military` is whether Military variants are. The player is not told the result.
    """
    who = find_champion(work, character).character
    flagged = [
        str(item)
        for item in work.read(fitted([who]))
        if rule.trips_scanner(item.number or 0, Variant(item.variant), allows, military=military)
    ]
    found = f"trips the scanner with {listed(flagged)}" if flagged else "passes the scanner"
    work.explain(f"{who} {found}.")
    work.say(f"{who} {found}", secret=True)
    return {"flagged": flagged}


def agreed_price(work: UnitOfWork, in_table: Decimal | None, typed: int | None) -> Price:
    """A player must pay the table's price. If the table has none, the GM sets one."""
    own = work.by_player and in_table is None
    if own and not TRUST.read(work).own_prices:
        raise Denied("This has no price yet, and only the GM can set one.", "price")
    if typed is None:
        if in_table is None:
            raise Invalid("The book gives no price for this. Type the GM's price.", "price")
        return Price(int(in_table))
    if work.by_player and in_table is not None and typed != in_table:
        raise Invalid(f"The price is {in_credits(int(in_table))}.", "price")
    rule.check_price(typed)
    return Price(typed, ", at a price that the player typed" if own else "")


def _buy(
    work: UnitOfWork, who: Character, item: Belonging, cost: Price, steps: list[Step]
) -> Saved:
    if carried([who]).count() >= MOST_ITEMS:
        raise Invalid(f"A sheet holds at most {MOST_ITEMS} items.", "name")
    work.save(item)
    paid = post(work, who, -cost.credits, f"{item}{cost.note}", "price")
    work.explain(f"{who} gets {item}.", [*steps, paid])
    work.say(
        f"{who} bought {item} for {in_credits(cost.credits)}{cost.note}",
        secret=who.npc,
        to_player=True,
    )
    return {"id": item.key}
