import pytest


@pytest.fixture
def town(table):
    """The table, with two places, and a short way to record Mara's theft at the first."""
    table.market, table.docks = table.add("locations", "Market"), table.add("locations", "Docks")

    def deed(path="deeds/", **more):
        usual = {"character": table.mara, "location": table.market, "deed_type": "Theft"}
        return table.gm.api.post(path, **{**usual, "scenario": "sparse", **more})

    table.deed = deed
    return table
