from campaign.world.story.models import GameSession, WriteUp
from campaign.world.story.queries import current_act
from campaign.world.story.services import (
    close_game_session,
    end_act,
    open_game_session,
    title_act,
    write_up,
)
from tests.promises.moves import move


@move(end_act)
def end(pick):
    return {}


@move(title_act)
def title(pick):
    return {"number": pick.number(1, current_act(pick.campaign).number), "title": pick.name()}


@move(title_act, secret=True)
def title_the_act_under_way(pick):
    return {"number": current_act(pick.campaign).number, "title": pick.name()}


# Players see this when it takes up a plan with a date: the next date moves on.
@move(open_game_session, given=lambda world: close_game_session(world.gm.actor))
def open_the_next(pick):
    return {}


@move(close_game_session, secret=True)
def close(pick):
    return {}


@move(write_up, secret=True)
def notes(pick):
    return {"game_session": pick.key(GameSession), "gm_notes": pick.name()}


@move(write_up, secret=True)
def draft(pick):
    unshared = pick.row(WriteUp, shared=False)
    return {"game_session": unshared.game_session.key, "title": pick.name(), "recap": pick.name()}


@move(write_up)
def share(pick):
    return {"game_session": pick.key(GameSession), "recap": pick.name(), "shared": pick.flag()}
