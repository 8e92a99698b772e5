"""The spreadsheet that a GM can start from."""

from collections.abc import Iterator

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.characters.queries import party
from campaign.transfer.spreadsheets.writing import Sheet, Spreadsheet, Value
from standing.spreadsheets.vocabulary import Field

_GUILD, _WARDEN, _THIEF, _TOWN = "Example Guild", "Example Warden", "Example Thief", "Example Town"


def _sheets(campaign: Campaign) -> Iterator[Sheet]:
    yield _sheet(
        "Cast",
        "name kind affiliation friends rivals location culture description gm_notes",
        [_GUILD, "Affiliation", "", "", _THIEF, _TOWN, "", "What you would read aloud."],
        [_WARDEN, "Individual", _GUILD, "", "", _TOWN, "", "", "What only you know."],
        [_THIEF, "Individual", "", "", f"{_GUILD}; {_WARDEN}"],
    )
    if campaign.plays(Game.CODEX):
        yield _sheet("Gifts", "gift target points", ["A jar of honey", _WARDEN, 325])
        yield _sheet(
            "Quests",
            "quest target points season rewards description gm_notes",
            ["Gather lamp oil", _GUILD, 650, "Autumn", "A lantern"],
        )
        names = list(party(campaign).values_list("name", flat=True))
        if names:
            yield Sheet("Standing", [Field.NAME.label, *names], [[_GUILD, "Liked 1,625"]])


def _sheet(name: str, fields: str, *rows: list[Value]) -> Sheet:
    return Sheet(name, [Field(field).label for field in fields.split()], rows)


TEMPLATE = Spreadsheet("template", _sheets)
