from tests.promises.moves import move
from worgav.domains.models import Member
from worgav.domains.tablet import services


def champion(pick):
    return pick.row(Member).champion.key


@move(services.jack_in)
def focus(pick):
    foci = [pick.number(1, 42) for _ in range(pick.number(0, 6))]
    return {"character": champion(pick), "spawn": pick.number(7, 13), "foci": foci}


@move(services.jack_out)
def let_go(pick):
    return {"character": champion(pick)}


@move(services.record_resonance)
def resonate(pick):
    return {"character": champion(pick), "node": pick.number(1, 42), "change": pick.one(-1, 2)}
