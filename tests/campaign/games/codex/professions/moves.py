from campaign.core.characters.models import Character
from campaign.games.codex.professions.models import CodexProfession, Introduction, Pursuit
from campaign.games.codex.professions.queries import Network
from campaign.games.codex.professions.services import advance, give_up, introduce, part, pursue
from tests.promises.moves import move


@move(pursue)
def take_up(pick):
    profession = pick.key(CodexProfession, character_category__gt="")
    return {"character": pick.key(Character), "profession": profession}


@move(advance)
def gain(pick):
    gains = {"expertise": pick.number(-1, 3), "talent": pick.number(0, 3)}
    return {"pursuit": pick.key(Pursuit), **gains}


@move(give_up)
def drop(pick):
    return {"pursuit": pick.key(Pursuit)}


@move(introduce)
def meet(pick):
    pursuit = pick.row(Pursuit)
    lead = pick.one(*Network(pursuit.profession).suggestions(pursuit))
    return {
        "pursuit": pursuit.key,
        "individual": lead.individual.key,
        "role": pick.one(*lead.roles),
    }


@move(part)
def end(pick):
    return {"introduction": pick.key(Introduction)}
