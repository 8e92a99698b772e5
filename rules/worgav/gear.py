"""Credits, and who may have which augmentation."""

from enum import StrEnum

from rules.labels import Labelled
from rules.steps import Illegal
from rules.worgav.schools import Service

AUGMENTATIONS = range(1, 16)
MOST_CREDITS = 10**12


class Variant(Labelled):
    AESTHETIC = "aesthetic"
    MILITARY = "military"


class Legality(StrEnum):
    """Least restricted first."""

    OPEN = "open"
    LICENSED = "licensed"
    BLACK_MARKET = "black_market"
    GOVERNMENT = "government"

    @property
    def label(self) -> str:
        return ("Open market", "Licensed", "Black market", "Government issue")[self.rank]

    @property
    def rank(self) -> int:
        return list(Legality).index(self)


def in_credits(amount: int) -> str:
    return f"{amount:,} Cr".replace("-", "−")


def check_price(price: int, field: str = "price") -> None:
    if not 0 <= price <= MOST_CREDITS:
        raise Illegal(f"A price is from 0 to {in_credits(MOST_CREDITS)}.", field)


def legality(number: int) -> Legality:
    if number not in AUGMENTATIONS:
        raise Illegal(f"The augmentations are numbered 1 to {AUGMENTATIONS[-1]}.", "number")
    return list(Legality)[sum(number > last for last in (6, 11, 13))]


def check_allowance(service: Service, fitted: int) -> None:
    if service is Service.NONE:
        raise Illegal("No augmentation is allowed before enlistment or commission.", "number")
    if service is Service.CIVILIAN and fitted:
        raise Illegal("A civilian may have only one augmentation, and already has it.", "number")


def restrictions(number: int, variant: Variant, service: Service) -> list[str]:
    """What the GM must grant first. A soldier is taken to have a government ID."""
    soldier = service is Service.MILITARY
    needs = {
        Legality.LICENSED: "" if soldier else "7 to 11 need a licensed clinic or a government ID.",
        Legality.BLACK_MARKET: "12 and 13 are sold only on the black market.",
        Legality.GOVERNMENT: "14 and 15 are government issue, or need special clearance.",
    }.get(legality(number))
    found = [f"Augmentations {needs}"] if needs else []
    if variant is Variant.MILITARY and not soldier:
        found.append("The Military variant is restricted.")
    return found


def trips_scanner(number: int, variant: Variant, allows: Legality, *, military: bool) -> bool:
    """At a checkpoint that `allows` this much, and Military variants or not."""
    return legality(number).rank > allows.rank or (variant is Variant.MILITARY and not military)
