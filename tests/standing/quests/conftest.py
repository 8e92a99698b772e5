import pytest


@pytest.fixture
def ferry(table):
    rewards = {"points": 650, "reputation": 1, "xp": 3, "coins": 40, "rewards": "A mule"}
    return table.add("quests", "The ferry", target=table.pike, **rewards)
