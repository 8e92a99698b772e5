from rules.worgav.supply import Provision
from tests.promises.moves import move
from worgav.domains.supply import services
from worgav.domains.supply.models import Clearance, Hub


@move(services.draw)
def draw_a_little(pick):
    cleared = pick.row(Clearance)
    return {"domain": cleared.domain.key, "hub": cleared.hub.key, pick.one(*Provision).value: 1}


@move(services.allocate)
def send(pick):
    return {"hub": pick.key(Hub), pick.one(*Provision).value: pick.number(-3, 9)}
