from tests.table import refused
from tests.worgav.lives import Life, done

POOLS = {"core": "Rifle Shot, B, C", "supporting": "D, E, Labor", "optional": "First Aid"}


def test_a_profession_holds_to_the_books_sizes(table):
    post = table.gm.api.post
    assert refused(post("skill-pools/", name="Scout", **{**POOLS, "core": "A, B"})) == "core"
    assert refused(post("skill-pools/", name="Scout", **{**POOLS, "optional": "b"})) == "optional"


def test_the_sheet_shows_the_pools_filled_to_ten_with_the_levels_held(table):
    mara = Life(table)
    scout = done(table.gm.api.post("skill-pools/", name="Scout", **POOLS))["id"]
    table.gm.api.patch(mara.path("guardian"), profession=scout)
    core, *_, universal = mara["guardian"]["pools"]
    assert [skill["level"] for skill in core["skills"]] == [3, None, None]
    names = [skill["name"] for skill in universal["skills"]]
    assert names == ["Communications", "Maintenance", "Search and Recon"]
