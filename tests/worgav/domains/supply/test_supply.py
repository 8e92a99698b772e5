from functools import partial

import pytest

from campaign.core.journal.models import Entry
from campaign.core.refusals import Conflict
from tests.table import refused
from tests.worgav.realm import at_once, known
from worgav.domains.supply.services import draw


def stock(realm, hub):
    row = realm.gm.api.get(f"hubs/{hub}/").json()
    return row["life_support"], row["combat_gear"]


def test_what_is_drawn_leaves_the_hub_and_piles_up_at_the_depot(realm, hub):
    realm.player.api.post(f"domains/{realm.fort}/quarters/", depot=realm.keep)
    for amount in (3, 4):
        realm.player.api.post(f"domains/{realm.fort}/hubs/{hub}/draws/", life_support=amount)
    assert stock(realm, hub) == (3, 10)
    (pile,) = known(realm.player)[0]["things"]
    assert (pile["name"], pile["count"], pile["place_name"]) == ("Life support", 7, "Keep")


def test_a_draw_is_met_in_full_or_not_at_all(realm, hub):
    post = partial(realm.player.api.post, f"domains/{realm.fort}/hubs/{hub}/draws/")
    assert refused(post(life_support=1, combat_gear=11), 409) == "combat_gear"
    assert refused(post(life_support=-1)) == "life_support"
    assert post().status_code == 400
    assert stock(realm, hub) == (10, 10)


def test_a_hub_does_not_exist_for_a_domain_that_it_has_not_authorized(realm, hub):
    path = f"domains/{realm.den}/hubs/{hub}/draws/"
    assert realm.other_player.api.post(path, life_support=1).status_code == 404
    assert known(realm.other_player, "supply") == []


@pytest.mark.django_db(transaction=True)
def test_two_draws_at_once_never_take_stock_below_zero(realm, hub):
    realm.edit("hubs", hub, authorized=[realm.fort, realm.den])
    results = at_once(
        partial(draw, realm.player.actor, domain=realm.fort, hub=hub, life_support=6),
        partial(draw, realm.other_player.actor, domain=realm.den, hub=hub, life_support=6),
    )
    assert {type(result) for result in results} == {Entry, Conflict}
    assert stock(realm, hub) == (4, 10)


def test_command_moves_stock_between_hubs_and_takes_it_back(realm, hub):
    far = realm.add("hubs", "Far Point")
    allocate = partial(realm.gm.api.post, f"hubs/{far}/allocations/")
    allocate(source=hub, life_support=4)
    allocate(life_support=-1, combat_gear=2)
    assert (stock(realm, hub), stock(realm, far)) == ((6, 10), (3, 2))
    assert refused(allocate(source=hub, life_support=7), 409) == "life_support"
    assert refused(allocate(source=far, life_support=1)) == "source"


def test_a_directive_reaches_its_domains_once_it_is_issued(realm):
    def read(person):
        return [d["name"] for each in known(person, "supply") for d in each["directives"]]

    realm.add("directives", "To all", issued=True)
    draft = realm.add("directives", "Attack", to=[realm.fort])
    assert read(realm.player) == ["To all"]
    realm.edit("directives", draft, issued=True)
    assert (read(realm.player), read(realm.other_player)) == (["Attack", "To all"], ["To all"])
