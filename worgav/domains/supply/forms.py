from typing import Any

from campaign.web.forms import CampaignForm, WholeNumber
from campaign.web.pickers import RowChoice
from rules.worgav.supply import Provision
from worgav.domains.supply.models import Hub


class AmountsForm(CampaignForm):
    def __init__(self, data: Any, *, hub: Hub, **kwargs: Any) -> None:
        self.hub = hub
        super().__init__(data, **kwargs)

    def build(self) -> None:
        for provision, amount in self.hub.stock.items():
            self.fields[provision.value] = WholeNumber(
                label=provision.label, required=False, help_text=f"{amount:,} in stock"
            )

    def amounts(self) -> list[Any]:
        return [self[provision.value] for provision in Provision]


class AllocationForm(AmountsForm):
    def build(self) -> None:
        super().build()
        others = Hub.objects.filter(archived=False).exclude(id=self.hub.id)
        self.fields["source"] = RowChoice(
            others, "Operating Base Command", label="From", required=False
        )
