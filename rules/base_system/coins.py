"""The standard coins and bars. They weigh the same whatever the metal."""

from dataclasses import dataclass

from rules.steps import Illegal, Ruling, Step, counted, listed

COIN_GRAMS, COINS_IN_A_BAR = 10, 100
MOST = 10**9
METALS = ("metal", "gold", "silver", "copper", "bronze", "iron", "steel", "electrum", "platinum")


@dataclass(frozen=True)
class Mint:
    metal: str = METALS[0]


@dataclass(frozen=True)
class Money:
    coins: int = 0
    bars: int = 0

    def __str__(self) -> str:
        parts = {"bar": self.bars, "coin": self.coins}
        return listed([counted(many, noun) for noun, many in parts.items() if many]) or "nothing"

    def __add__(self, other: Money) -> Money:
        return Money(self.coins + other.coins, self.bars + other.bars)

    @property
    def worth(self) -> int:
        return self.coins + self.bars * COINS_IN_A_BAR

    @property
    def grams(self) -> int:
        return self.worth * COIN_GRAMS

    @property
    def weight(self) -> str:
        if self.grams < 1_000:
            return f"{self.grams} g"
        return f"{self.grams / 1_000:,.2f}".rstrip("0").rstrip(".") + " kg"


def amount(coins: int, bars: int) -> Money:
    for field, many in {"coins": coins, "bars": bars}.items():
        if not 0 <= many <= MOST:
            raise Illegal(f"Enter a number from 0 to {MOST:,}.", field)
    if not (coins or bars):
        raise Illegal("Give a number of coins or of bars.", "coins")
    return Money(coins, bars)


def pay(purse: Money, price: Money) -> Ruling[Money]:
    """What is left after paying. Bars are changed for coins, or coins for bars, as needed."""
    if price.worth > purse.worth:
        short = counted(price.worth - purse.worth, "coin")
        field = "coins" if price.coins else "bars"
        raise Illegal(f"The purse holds {purse}, which is {short} short.", field)
    coins, bars = purse.coins - price.coins, purse.bars - price.bars
    gained = min(0, coins // COINS_IN_A_BAR) or max(0, -bars)
    left = Money(coins - gained * COINS_IN_A_BAR, bars + gained)
    in_bars, in_coins = Money(bars=abs(gained)), Money(coins=abs(gained) * COINS_IN_A_BAR)
    old, new = (in_bars, in_coins) if gained < 0 else (in_coins, in_bars)
    return Ruling(left, (Step(f"They change {old} for {new}."),) if gained else ())
