from rules.worgav.bodies import HarmKind
from tests.promises.moves import move
from worgav.champions.models import Champion
from worgav.life.bodies import services


def anybody(pick, npc=False):
    return {"character": pick.row(Champion, character__npc=npc).character.key}


def scratch(world):
    free = {"campaign": world.campaign, "character__name__in": ["Lio", "Warden Thale"]}
    for sheet in Champion.objects.filter(**free):
        services.harm_champion(world.gm.actor, character=sheet.character.key, grams=7)


for npc in (False, True):

    @move(services.harm_champion, secret=npc)
    def harm(pick, npc=npc):
        blow = {"grams": pick.one(2, 30, 90), "kind": pick.one(*HarmKind)}
        return {**anybody(pick, npc), **blow}

    @move(services.rest_champion, secret=npc, given=scratch)
    def rest(pick, npc=npc):
        return {**anybody(pick, npc), "hours": pick.number(1, 30), "treated": pick.flag()}

    @move(services.edit_body, secret=npc)
    def weigh(pick, npc=npc):
        return {**anybody(pick, npc), "mass": pick.number(50, 120)}
