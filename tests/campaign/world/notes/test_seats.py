"""Notes are a person's, and not their character's."""

from campaign.core.campaigns.models import Seat
from campaign.people.invites.models import Invite
from campaign.people.invites.services import accept, create_invite
from campaign.people.members.services import remove_member
from campaign.transfer.exports.exporting import export
from tests.campaign.world.notes.writers import show, texts, write
from tests.exports import restored
from tests.table import Person, account


def join(table, user, character):
    key = create_invite(table.gm.actor, character=character).result["id"]
    seat = accept(user, Invite.objects.get(id=table.campaign.id_of(key)).code)
    return Person(user, table.campaign, seat)


def test_after_a_restore_they_come_back_to_whoever_takes_the_seat(table):
    show(table, table.oda, table.mara)
    write(table.player, "Mine", subject=table.oda)
    copy = restored(export(table.campaign))
    assert texts(copy.gm) == texts(join(copy, account("raf"), table.dov)) == []
    assert texts(join(copy, account("pia"), table.mara), subject=table.oda) == ["Mine"]


def test_they_stay_with_their_author_when_a_character_is_handed_on(table):
    write(table.player, "Mine")
    table.edit("characters", table.mara, player=table.other_player.seat.key)
    assert (texts(table.player), texts(table.other_player)) == (["Mine"], [])


def test_somebody_who_leaves_gets_them_back_by_joining_again(table):
    write(table.player, "Mine")
    write(table.player, "Ours", shared=True)
    remove_member(table.gm.actor, key=table.player.seat.key)
    assert texts(join(table, account("new"), table.mara)) == ["Ours"]
    assert texts(join(table, table.player.user, None)) == ["Ours", "Mine"]


def test_nobody_else_gets_them_by_sitting_in_the_seat_that_was_left(table):
    write(table.player, "Mine")
    remove_member(table.player.actor, key=table.player.seat.key)
    newcomer = account("new")
    Seat.objects.filter(id=table.player.seat.id).update(user=newcomer)
    assert texts(Person(newcomer, table.campaign)) == []
