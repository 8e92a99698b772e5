"""Mara as a Champion, for the tests of her life."""

from campaign.world.calendar.services import advance
from rules.worgav.abilities import Ability
from worgav.champions.services import add_skill, enter_champion
from worgav.life.credits.services import adjust_credits
from worgav.life.hosts.services import edit_host

# Two that fade, one that is for combat but above Tier 3, and three that need no host.
SKILLS = {
    "Rifle Shot": {"level": 3},
    "Vehicle Familiarization": {},
    "Gun Kata": {"abilities": "DEIL", "attack": True},
    "Fighter Pilot": {},
    "First Aid": {"level": 4},
    "Hand Signs": {"abilities": "DIP", "occult": True},
}


class Life:
    """Her abilities are all 6, and her host is 30. Calls go through her player's token."""

    def __init__(self, table, xp=0, money=0):
        self.table, self.gm = table, table.gm.actor
        enter_champion(self.gm, character=table.mara, xp=xp, **dict.fromkeys(Ability, 6))
        edit_host(self.gm, character=table.mara, values={"age": 30})
        self.ids = {
            name: add_skill(self.gm, character=table.mara, name=name, **more).result["id"]
            for name, more in SKILLS.items()
        }
        if money:
            adjust_credits(self.gm, character=table.mara, amount=money, reason="Savings")

    def path(self, end):
        return f"champions/{self.table.mara}/{end}/"

    def does(self, end, **body):
        return self.table.player.api.post(self.path(end), **body)

    def gm_does(self, end, **body):
        return self.table.gm.api.post(self.path(end), **body)

    def wait(self, days):
        return advance(self.gm, days=days)

    def __getitem__(self, section):
        return self.table.player.knows()["characters"][0][section]

    def skills(self, showing="level"):
        return {s["name"]: s[showing] for tier in self["sheet"]["tiers"] for s in tier["skills"]}

    def loose_ends(self):
        return self.table.gm.web.get(self.table.url("table")).text


def done(response):
    assert response.status_code == 201, response.json()
    return response.json()
