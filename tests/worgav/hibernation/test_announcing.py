from campaign.core.characters.models import Character
from tests.campaign.world.announcements.feed import feed
from tests.worgav.hibernation.outpost import raid
from worgav.domains.models import Member
from worgav.hibernation.models import Account
from worgav.hibernation.ticking import tick_now


def test_a_tick_is_announced_only_if_the_whole_party_may_read_of_it(outpost):
    outpost.add("characters", "An outsider")
    raid(outpost)
    tick_now(outpost.gm.actor, outpost.kestrel)
    assert feed(outpost.gm) == []

    members = Member.objects.filter(domain=outpost.campaign.id_of(outpost.kestrel))
    for other in Character.objects.filter(npc=False).exclude(id__in=members.values("champion")):
        outpost.edit("characters", other.key, archived=True)
    raid(outpost)
    tick_now(outpost.gm.actor, outpost.kestrel)
    story = Account.objects.latest("serial").story
    assert feed(outpost.player) == [f"While you were away from Kestrel: {story}"]
