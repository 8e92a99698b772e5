"""What each download holds. The cast and the grid are laid out as an import reads them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.characters.queries import party
from campaign.core.journal.actions import ACTIONS
from campaign.core.journal.models import Entry, Outcome
from campaign.core.rows.models import NamedRow
from campaign.core.rows.parts import part_fields, with_parts
from campaign.transfer.spreadsheets.writing import LONGEST_CELL, Sheet, Spreadsheet, Value
from campaign.world.cast.models import Bond, Kind, Tie
from campaign.world.cast.queries import cast, holders
from campaign.world.places.models import Area, Culture, Location
from rules.standing.membership import MemberActs
from standing.awards.lists import season_names
from standing.awards.models import Gift, Quest
from standing.records.queries import Standings
from standing.spreadsheets.vocabulary import Field

_TEXTS = ["description", "gm_notes"]
_REACTIONS = ["detection_range", "social_reactions", "praise_effect", "blowback_effect"]


def _cast(campaign: Campaign) -> Iterator[Sheet]:
    yield _members(campaign)
    places = (row | {"kind": "Location"} for row in _values(_live(Location, campaign), "name"))
    yield _sheet("Locations", ["name", "kind", *_TEXTS], places)
    areas = Area.objects.filter(campaign=campaign, location__archived=False)
    lists = _lists(areas.order_by("serial").values_list("culture", "location__name"))
    cultures = (
        row | {"kind": "Culture", "areas": lists[row["id"]]}
        for row in _values(_live(Culture, campaign), "id", "name")
    )
    yield _sheet("Cultures", ["name", "kind", "areas", *_TEXTS], cultures)
    if campaign.plays(Game.CODEX):
        yield _sheet("Gifts", ["gift", "target", "points"], _awards(Gift, "gift", campaign))
        seasons = season_names(campaign)
        quests = _awards(Quest, "quest", campaign)
        yield _sheet(
            "Quests",
            ["quest", "target", "points", "season", "rewards", *_TEXTS],
            (row | {"season": seasons.get(row["season"])} for row in quests),
        )


def _members(campaign: Campaign) -> Sheet:
    ties = Tie.objects.filter(campaign=campaign, other__archived=False).order_by("serial")
    friends, rivals = (
        _lists(ties.filter(bond=b).values_list("owner", "other__name")) for b in Bond
    )
    references, flags = ["affiliation", "location", "culture"], ["secret_membership", "dead"]
    plain = [*flags, *_REACTIONS, "member_acts", "member_terms"]
    found = cast(campaign).order_by("kind", "searchable", "serial")

    def shown(row: dict[str, Any]) -> dict[str, Any]:
        leads = row["kind"] == Kind.AFFILIATION
        row |= {name: row[f"{name}__name"] for name in references}
        row |= {name: "Yes" if row[name] else "" for name in flags}
        return row | {
            "kind": Kind(row["kind"]).label,
            "friends": friends[row["id"]],
            "rivals": rivals[row["id"]],
            "member_acts": MemberActs(row["member_acts"]).label if leads else "",
        }

    rows = _values(found, "id", "name", "kind", *plain, *(f"{name}__name" for name in references))
    fields = ["name", "kind", "affiliation", "friends", "rivals", "location", "culture"]
    fields += [*_TEXTS, *plain]
    return _sheet("Cast", fields, map(shown, rows))


def _values(rows: QuerySet[Any], *columns: str) -> QuerySet[Any, dict[str, Any]]:
    model: Any = rows.model
    fields = part_fields(model)
    return rows.values(*columns, **{name: fields[name].expression() for name in _TEXTS})


def _live(model: type[NamedRow], campaign: Campaign) -> QuerySet[Any]:
    return model.objects.filter(campaign=campaign, archived=False).order_by("searchable", "serial")


def _awards(model: type[NamedRow], noun: str, campaign: Campaign) -> Iterator[dict[str, Any]]:
    rows = _live(model, campaign).filter(target__archived=False).select_related("target")
    for row in with_parts(rows, _TEXTS).order_by("target__searchable", "searchable"):
        texts = {name: getattr(row, name, "") for name in _TEXTS}
        yield vars(row) | texts | {noun: row.name, "target": row.target.name}


def _lists(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Join names with line breaks, the only separator that cannot be part of a name."""
    found: dict[str, list[str]] = defaultdict(list)
    for owner, name in pairs:
        found[owner].append(name)
    return defaultdict(str, {owner: "\n".join(names) for owner, names in found.items()})


def _sheet(name: str, fields: list[str], rows: Iterable[Mapping[str, Any]]) -> Sheet:
    headings = [Field(field).label for field in fields]
    return Sheet(name, headings, ([row[field] for field in fields] for row in rows))


def _standing(campaign: Campaign) -> Iterator[Sheet]:
    characters = dict(party(campaign).values_list("id", "name"))
    targets = list(
        holders(campaign).order_by("kind", "searchable").values_list("id", "name", "kind")
    )
    standings = Standings(characters, [target for target, _, _ in targets])

    def row(target: str, name: str, kind: str) -> list[Value]:
        cells: list[Value] = [name, Kind(kind).label]
        for character in characters:
            standing = standings[character, target]
            cells += [standing.tier.label, standing.shown_score]
        return cells

    headings = [f"{name}: {part}" for name in characters.values() for part in ("tier", "score")]
    yield Sheet("Standing", ["Name", "Kind", *headings], (row(*target) for target in targets))


def _journal(campaign: Campaign) -> Iterator[Sheet]:
    headings = ["Time (UTC)", "Game date", "Act", "Session", "By", "Kind", "Summary", "Details"]
    yield Sheet("Journal", [*headings, "Secret", "Undone"], _entries(campaign))


def _entries(campaign: Campaign) -> Iterator[list[Value]]:
    entries = Entry.objects.filter(campaign=campaign).order_by("serial")
    rows = entries.values_list(
        *("at", "date", "act_number", "game_session", "seat__name"),
        *("kind", "summary", "outcomes", "secret", "undone_by"),
    )
    for at, date, act, session, by, kind, summary, outcomes, secret, undone in rows.iterator():
        label = ACTIONS[kind].label if kind in ACTIONS else kind
        yield [
            *(f"{at:%Y-%m-%d %H:%M:%S}", date, act, session, by, label),
            *(_fitted(summary), _fitted(_working(outcomes))),
            *("Yes" if flag else "" for flag in (secret, undone)),
        ]


def _working(outcomes: list[Outcome]) -> str:
    return "\n".join(
        line
        for outcome in outcomes
        for line in (outcome["headline"], *(f"  {step['text']}" for step in outcome["steps"]))
    )


def _fitted(text: str) -> str:
    return text if len(text) <= LONGEST_CELL else f"{text[: LONGEST_CELL - 1]}…"


CAST = Spreadsheet("cast", _cast)
STANDING = Spreadsheet("standing", _standing, Game.CODEX)
JOURNAL = Spreadsheet("journal", _journal)
