from campaign.core.campaigns.models import Campaign
from campaign.core.rows.models import GameRow
from campaign.core.rows.names import fold
from campaign.games.base_system.downtime.house_rules import YEARLY_XP
from campaign.games.base_system.downtime.models import ChartRow
from rules.steps import Step


class Chart:
    """XP per year: from the GM's chart if it has the Race, and otherwise from the house rule."""

    def __init__(self, campaign: Campaign) -> None:
        races = ChartRow.objects.filter(campaign=campaign, archived=False)
        self._races = {row.folded: row for row in races}
        house = YEARLY_XP.row(campaign)
        self._usual = YEARLY_XP.value(house)
        # The rows that were used, for a service to pass to `UnitOfWork.read`.
        self.rows: list[GameRow] = [*self._races.values(), *([house] if house else [])]

    def yearly(self, race: str, ambition: str) -> int:
        row = self._races.get(fold(race))
        return (row.yearly if row else self._usual).at(ambition) if ambition else 0

    def working(self, race: str, ambition: str) -> Step:
        row = self._races.get(fold(race))
        whose = f", by your chart's row for {row}" if row else ""
        rate = (
            f"{ambition.title()} Ambition earns {self.yearly(race, ambition):,} XP a year{whose}."
        )
        return Step(rate, house=not row)
