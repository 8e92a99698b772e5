"""Every change to a Champion's credits goes through here."""

from collections.abc import Iterable

from campaign.core.characters.models import Character
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid
from rules.steps import Step
from rules.worgav.gear import MOST_CREDITS, in_credits
from worgav.life.credits.models import Payment, Purse


class Ledger:
    """The purses of some characters, for any number of payments that are then saved together."""

    def __init__(self, work: UnitOfWork, characters: Iterable[Character]) -> None:
        self._work = work
        purses = work.read(Purse.objects.filter(character__in=list(characters)))
        self._purses = {purse.character_id: purse for purse in purses}
        self._payments: list[Payment] = []

    def balance(self, who: Character) -> int:
        return self._purses[who.id].credits if who.id in self._purses else 0

    def post(self, who: Character, amount: int, reason: str, field: str | None = None) -> Step:
        """Pay a positive `amount` in, or a negative one out. `field` is named in a refusal."""
        before = self.balance(who)
        if (after := before + amount) < 0:
            short = f"That takes {in_credits(-amount)}, and {who} has {in_credits(before)}."
            raise Invalid(f"{short} Nobody can spend credits that they do not have.", field)
        if after > MOST_CREDITS:
            raise Invalid(f"A purse holds at most {in_credits(MOST_CREDITS)}.", field)
        if not amount:
            return Step(f"{reason}: free.")
        if who.id not in self._purses:
            self._purses[who.id] = self._work.new(Purse, character=who)
        self._purses[who.id].credits = after
        line = {"amount": amount, "balance": after, "reason": reason, "date": self._work.entry.date}
        self._payments.append(self._work.new(Payment, character=who, **line))
        return Step(f"{reason}: {'+' * (amount > 0)}{in_credits(amount)}, leaving {after:,}.")

    def save(self) -> None:
        self._work.save(*self._purses.values(), *self._payments)


def post(
    work: UnitOfWork, who: Character, amount: int, reason: str, field: str | None = None
) -> Step:
    """A single payment, saved at once."""
    ledger = Ledger(work, [who])
    step = ledger.post(who, amount, reason, field)
    ledger.save()
    return step
