from campaign.core.campaigns.models import Campaign
from campaign.world.turn_order.lineup import Lineup
from campaign.world.turn_order.models import Fight
from campaign.world.turn_order.player import on_screen


class Brawl:
    """A running fight, worked through the API. `caller` is anything with the GM's `post`."""

    def __init__(self, table, lines="", caller=None, **joining):
        self.table, self._post = table, caller.post if caller else self._must_work
        self.key = self._post("fights/start/", party=True, lines=lines, **joining)["id"]

    def _must_work(self, path, **body):
        response = self.table.gm.api.post(path, **body)
        assert response.status_code == 201, response.json()
        return response.json()

    @property
    def lineup(self):
        return Lineup(Fight.objects.get(id=self.table.campaign.id_of(self.key)))

    def __getitem__(self, name):
        return next(each for each in self.lineup.order if str(each) == name)

    def do(self, what, **body):
        return self._post(f"fights/{self.key}/{what}/", **body)

    def to(self, who, what, **body):
        return self._post(f"combatants/{self[who].key}/{what}/", **body)

    def order(self, *names):
        typed = [{"combatant": self[n].key, "initiative": 20 - i} for i, n in enumerate(names)]
        self.do("initiative", initiatives=typed)

    def turns(self, count, way="next"):
        """Whose turn each one is."""
        whose = []
        for _ in range(count):
            self.do(way)
            lineup = self.lineup
            whose.append((lineup.fight.round, str(lineup.at(lineup.now))))
        return whose

    def seen(self, player=None):
        return (player or self.table.player).api.get("me/").json()["characters"][0]["fight"]

    def names(self, player=None):
        return [each["name"] for each in self.seen(player)["order"]]

    def screen(self):
        return on_screen(Campaign.objects.get(id=self.table.campaign.id))
