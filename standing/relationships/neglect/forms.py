from typing import Any

from campaign.web.forms import CampaignForm, Ticked, WholeNumber
from standing.relationships.neglect.house_rules import NEGLECT
from standing.relationships.neglect.queries import long_untouched
from standing.relationships.neglect.services import MOST_RECORDS


class LossForm(CampaignForm):
    points = WholeNumber(
        label="Points lost", help_text="Enter 0 to take nothing and restart the wait."
    )

    def build(self) -> None:
        self.fields["points"].initial = NEGLECT.of(self.campaign).points


class NeglectForm(LossForm):
    """Offers the records that have gone unchanged the longest."""

    def build(self) -> None:
        super().build()
        due = long_untouched(self.campaign).select_related("character", "target")
        rows: Any = due.order_by("day", "serial")[:MOST_RECORDS]
        self.offered = {
            f"{row.character.key}-{row.target.key}": (
                f"{row.character} with {row.target}: {row.standing}, unused for {row.days:,} days"
            )
            for row in rows
        }
        wait = f"Unchanged for {NEGLECT.of(self.campaign).days:,} game days or more (a house rule)."
        records = Ticked(self.offered, label="Left untouched", help_text=wait)
        self.fields = {"records": records, **self.fields}

    def arguments(self) -> dict[str, Any]:
        pairs = (value.partition("-") for value in self.cleaned_data["records"])
        records = [{"character": character, "target": target} for character, _, target in pairs]
        return {**self.cleaned_data, "records": records}
