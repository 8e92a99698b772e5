from campaign.core.jobs.tasks import sweep
from standing.reputation.services import record_event


class Sheet:
    """Ends the act, and has the sheet prepared."""

    def __init__(self, table):
        self.api = table.gm.api
        ended = self.api.post("acts/current/end/")
        assert ended.status_code == 202
        self.key, self.entry = ended.json()["review"], ended.json()["entry"]
        assert self.read()["status"] == "preparing"
        sweep()

    def read(self):
        return self.api.get(f"reviews/{self.key}/").json()

    def items(self):
        return {item["target_name"]: item for item in self.read()["items"]}

    def post(self, verb, **body):
        return self.api.post(f"reviews/{self.key}/{verb}/", **body)

    def decide(self, name, decision, **body):
        path = f"review-items/{self.items()[name]['id']}/decide/"
        return self.api.post(path, decision=decision, **body)

    def finish(self, decision="accept"):
        self.post("decide-rest", decision=decision)
        done = self.post("commit")
        assert done.status_code == 201, done.json()
        return done.json()["entry"]


def event(table, name, effect="helped", **more):
    return record_event(
        table.gm.actor, character=table.mara, target_name=name, effect=effect, **more
    )


def save(table, name, effect="helped", **more):
    return event(table, name, effect, save_for_act_end=True, **more)


def ratings(table):
    rows = table.gm.api.rows("reputation/")
    return {row["target_name"]: f"{row['type']} {row['rating']}" for row in rows}
