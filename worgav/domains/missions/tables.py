from worgav.tables.lost import LostTable, Words

MISSION_TYPES = LostTable(
    slug="mission-types",
    title="Mission types",
    why="The types that are offered when a mission is assigned. A mission needs none.",
    heading="Type",
    rows={str(row): str(row) for row in range(1, 13)},
    columns={"name": Words("Name")},
    book={"1": {"name": "Explorer"}, "2": {"name": "Deep Space"}},
    public=True,
)
