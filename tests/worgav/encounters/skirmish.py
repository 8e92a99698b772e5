"""Mara and Dov in an encounter, run through the API."""

from tests.worgav.lives import done


class Skirmish:
    """Mara shoots at BM 21. A foe's abilities are all 5: BM 15 with a rifle, Faith 3.8."""

    def __init__(self, table, champions=None, **how):
        self.table, self.gm = table, table.gm.api
        party = [table.mara, table.dov] if champions is None else champions
        opened = done(self.gm.post("encounters/", name="Ford", champions=party, **how))
        self.path = f"encounters/{opened['id']}/"

    @property
    def state(self):
        return self.gm.get(self.path).json()

    def __getitem__(self, name):
        return next(unit for unit in self.state["units"] if unit["name"] == name)

    def post(self, end, **body):
        return self.gm.post(f"{self.path}{end}/", **body)

    def add(self, name, **more):
        return done(self.post("units", name=name, **more))["ids"]

    def hazard(self, name, **more):
        return done(self.post("hazards", name=name, **more))["id"]

    def step(self, tapes=""):
        return done(self.post("advance", tapes=tapes.split()))

    def until(self, phase):
        while self.state["phase"] != phase:
            self.step(" ".join("5" for _ in self.state["rolls"]))

    def does(self, name, end, by=None, **body):
        api = by.api if by else self.gm
        return api.post(f"units/{self[name]['id']}/{end}/", **body)

    def attack(self, name, target, by=None, **body):
        return self.does(name, "attack", by, target=self[target]["id"], **body)

    def edit(self, name, /, **values):
        response = self.gm.patch(f"units/{self[name]['id']}/", **values)
        assert response.status_code == 200, response.json()

    def call(self, trial, name, tape):
        return done(self.post("trials", trial=trial, units=[self[name]["id"]], tapes=[tape]))

    def harm_of(self, name):
        return self[name]["body"]["harm"]

    def known(self, section="encounter"):
        """As Mara's player has it."""
        return self.table.player.knows()["characters"][0][section]
