from standing.records.models import Record
from standing.relationships.neglect.services import apply_neglect
from tests.promises.moves import move


@move(apply_neglect)
def neglect(pick):
    rows = [pick.row(Record) for _ in range(pick.number(1, 3))]
    records = [{"character": row.character.key, "target": row.target.key} for row in rows]
    return {"records": records, "points": pick.one(None, 0, pick.number(1, 70_000))}
