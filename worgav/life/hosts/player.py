from collections.abc import Sequence
from typing import TypedDict

from campaign.core.campaigns.lookups import rows_for
from campaign.core.campaigns.models import Campaign
from campaign.world.calendar.models import Clock, Era
from campaign.world.calendar.queries import today
from rules.calendar import GameDate
from rules.worgav.hosts import Body, Memory, fate
from worgav.champions.models import LearnedSkill
from worgav.life.hosts.models import Clone, Echo, Host
from worgav.life.hosts.queries import clones_of, echoes_of, marks_of, memories
from worgav.life.hosts.tables import HOST_TYPES
from worgav.sections import section
from worgav.tables.models import FilledTable


class Deadline(TypedDict):
    date: str
    days_left: int


class KnownEcho(TypedDict):
    skill: str
    level: int
    fades: Deadline | None


class KnownHost(TypedDict):
    # If so, the body is the last one.
    in_mascot: bool
    body: str
    name: str
    age: int | None
    traits: str
    # Percentages: what has come back, and what will.
    skill: float
    ceiling: float
    recovering: bool
    condition: str
    dies: Deadline | None
    # The skills that the mascot carries, and when the first of them fades.
    echoes: list[KnownEcho]
    fades: Deadline | None


class KnownClone(TypedDict):
    id: str
    age: int | None
    city: str
    at_hand: bool
    on_its_way: bool
    owed: int


class Prospect(TypedDict):
    id: str
    skill: str
    memory: Memory
    fate: str


@section(
    "host",
    "life/hosts/host.html",
    watches=(Host, Echo, LearnedSkill, FilledTable, Clock, Era),
    order=3,
)
def hosts(campaign: Campaign, characters: Sequence[str]) -> dict[str, KnownHost | None]:
    known: dict[str, KnownHost | None] = dict.fromkeys(characters)
    now, types, echoes = today(campaign), HOST_TYPES.of(campaign), echoes_of(characters)
    for row in rows_for(Host, characters):
        own = [echo for echo in echoes if echo.character_id == row.character_id]
        known[row.character_id] = {
            "in_mascot": row.in_mascot,
            "body": Body(row.body).label if row.body else "",
            "name": row.name,
            "age": row.age,
            "traits": types.text(row.body, "traits"),
            "skill": float(row.skill),
            "ceiling": float(row.ceiling),
            "recovering": row.recovering,
            "condition": row.condition,
            "dies": _deadline(now, row.dies),
            "echoes": [
                {"skill": e.skill.name, "level": e.skill.level, "fades": _deadline(now, e.fades)}
                for e in own
            ],
            "fades": _deadline(now, min((e.fades for e in own if e.fades), default=None)),
        }
    return known


@section("clones", "life/hosts/clones.html", watches=(Clone,), order=12)
def clones(campaign: Campaign, characters: Sequence[str]) -> dict[str, list[KnownClone]]:
    known: dict[str, list[KnownClone]] = {character: [] for character in characters}
    for row in clones_of(characters):
        known[row.character_id].append(
            {
                "id": row.key,
                "age": row.age,
                "city": row.city,
                "at_hand": row.at_hand,
                "on_its_way": row.arrives is not None,
                "owed": row.owed,
            }
        )
    return known


def prospects(campaign: Campaign, characters: Sequence[str]) -> dict[str, list[Prospect]]:
    """What would become of each skill on the sheet, if the host died."""
    known: dict[str, list[Prospect]] = {character: [] for character in characters}
    for row, memory in memories(characters, marks_of(characters)).items():
        known[row.character_id].append(
            {"id": row.key, "skill": row.name, "memory": memory, "fate": fate(row.skill, memory)}
        )
    return known


def _deadline(now: GameDate, day: int | None) -> Deadline | None:
    return None if day is None else {"date": now.on(day).label, "days_left": day - now.number}
