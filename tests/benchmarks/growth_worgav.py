"""Grows Outpost Kestrel: its rolls and their entries, its domains, and their accounts of ticks."""

from django.db.models import F

from campaign.core.rows.storing import store
from rules.worgav.abilities import Ability
from tests.benchmarks.copying import Copier
from worgav.champions.services import enter_champion
from worgav.domains.models import Domain, Holding
from worgav.hibernation.models import Account, State, Vigil
from worgav.rolls.models import Roll

HOLDINGS = ACCOUNTS = 40  # for each domain


class WorgavGrowth(Copier):
    def recruit(self):
        key = super().recruit()
        enter_champion(self.world.gm.actor, character=key, **dict.fromkeys(Ability, 6))
        return key

    def add(self, size):
        self.domains(size.domains)
        self.accounts(ACCOUNTS * size.domains)
        self.rolls(size.rolls)

    def domains(self, wanted):
        pick, sample = self.random.choice, self.samples(Domain)
        empty = {"commander_id": None, "base_id": None, "depot_id": None}
        made = [
            self.like(pick(sample), name=self.name(), **empty, **self.notes())
            for _ in range(self.lacking(Domain, wanted))
        ]
        store(Domain, made)
        Vigil.objects.bulk_create(
            Vigil(domain=domain, campaign=self.campaign, state=State.HIBERNATING) for domain in made
        )
        first = not self.rows(Holding, serial__gt=self.sample_ends).exists()
        kinds, holdings = self.samples(Holding), []
        for domain in (made + sample if first else made) * HOLDINGS:
            holder = sample[0] if self.random.random() < self.shape.giant else domain
            held = {"domain_id": holder.id, "place_id": None}
            holdings.append(self.like(pick(kinds), name=self.name(), **held))
        store(Holding, holdings)

    def accounts(self, wanted):
        """All are of the sample's own domains, which have the longest past."""
        sample = self.samples(Account)
        serials = self.multiply(sample, self.lacking(Account, wanted), number="n")
        vigils = Vigil.objects.filter(domain__in=[account.domain_id for account in sample])
        vigils.update(ticks=serials.stop, told=serials.stop)

    def rolls(self, wanted):
        """They come before the sample's in each log, so that tonight's are still the latest."""
        count = self.lacking(Roll, wanted)
        self.rows(Roll).update(place=F("place") + count)
        settled = {"chain_owed": False, "repair_factor": None, "repairs": None}
        entries, first = self.entries_that_wrote(Roll), self.campaign.serial + 1
        self.multiply(
            self.samples(Roll, place__isnull=False, **settled),
            count,
            character_id=self.anyone_in_sql(),
            place=f"n - {first - 1}",
            at=f"t.at - interval '1 day' - ({first + count} - n) * interval '1 hour'",
            banked="true",
            may_reroll="false",
        )
        self.multiply(entries, count, game_session="NULL")
        self.touch(first, Roll)
