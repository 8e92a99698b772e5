from campaign.core.characters.models import Character
from campaign.world.requests import services
from campaign.world.requests.models import PlayerRequest
from tests.promises.moves import move


@move(services.make_request)
def ask(pick):
    return {"character": pick.key(Character, npc=False), "text": pick.name()}


@move(services.correct_request)
def correct(pick):
    return {"player_request": pick.key(PlayerRequest, status="open"), "text": pick.name()}


@move(services.withdraw_request)
def withdraw(pick):
    return {"player_request": pick.key(PlayerRequest, status="open")}


@move(services.answer_request)
def answer(pick):
    answer = {"approved": pick.flag(), "reply": pick.name()}
    return {"player_request": pick.key(PlayerRequest, status="open"), **answer}
