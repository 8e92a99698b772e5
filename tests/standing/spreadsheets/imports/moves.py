from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.world.cast.models import CastMember
from standing.spreadsheets.imports.services import import_spreadsheet
from standing.spreadsheets.imports.source import Source
from tests.promises.moves import move


def pasted(*rows):
    return {"source": Source("a pasted table", "\n".join(map("\t".join, rows)), separator="tab")}


@move(import_spreadsheet, secret=True)
def newcomers(pick):
    guild, spy, hermit = pick.name(), pick.name(), pick.name()
    return pasted(
        ["Name", "Affiliation", "Secret membership", "Rivals", "Location", "Gifts", "Age"],
        [spy, guild, "yes", hermit, pick.name(), "", "40"],
        [hermit, "", "", guild, "", "Tea: 325", ""],
    )


@move(import_spreadsheet, game=Game.CODEX)
def changes(pick):
    guild, loner = pick.row(CastMember, kind="affiliation"), pick.row(CastMember, kind="individual")
    return pasted(
        ["Name", "Affiliation", "Rivals", f"{pick.row(Character, npc=False)}: tier"],
        [guild.name, "", pick.name(), pick.one("Liked 650", "Tolerable", "Adored")],
        [loner.name, guild.name, "", ""],
    )
